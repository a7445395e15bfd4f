# A Raspberry Pi with buttons and lamps on its header, and the host's keypad on an Arduino.

gpio:
  # These are GPIO numbers, not positions on the header. Each button joins its pin to ground.
  buttons:
    buzzer1: 17
    buzzer2: 27
    buzzer3: 22
    yes1: 5
    no1: 6
    yes2: 7
    no2: 8
    yes3: 9
    no3: 10
    spare1: 11
  # Each pin switches a transistor or a relay board, never the lamp itself.
  lamps:
    podium1: 23
    podium2: 24
    podium3: 25
    header1: 16      # $20
    header2: 20      # $30
    header3: 21      # $40
  active-low: false  # true for a relay board that is on when its input is low, or a list of lamps

# With a USB number pad instead of the Arduino, replace this section with the one in numpad.yaml.
controller:
  port: auto         # or a name from `toam doctor`, such as /dev/serial/by-id/usb-Arduino...
