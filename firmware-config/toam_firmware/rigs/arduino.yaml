# Any computer and one Arduino Uno or Nano, which has the keypad, three buzzers and six lamps.

controller:
  port: auto         # or a name from `toam doctor`, such as COM3 or /dev/serial/by-id/usb-Arduino...
  buzzers: true
  lamps: true
  active-low: false  # true for a relay board that is on when its input is low, or a list of lamps
