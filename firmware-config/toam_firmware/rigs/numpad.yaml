# A USB number pad as the host's keypad, on Linux. The keyboard is the buzzers.
# Keys go by position, so the pad's 7 8 9 are the grid's top row, 1 2 3.

numpad:
  device: auto       # or a name from `toam doctor`, such as /dev/input/by-id/usb-...-event-if00
  # keys:            # changes to the usual map
  #   KEY_TAB: D
