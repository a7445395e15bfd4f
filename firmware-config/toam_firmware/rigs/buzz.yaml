# PlayStation Buzz! handsets, wired or wireless, on Linux. The keyboard is the host's keypad.
# Red buzzes and lights up, green is yes, and orange is no. The fourth handset is the spare.
# For an arcade encoder or a gamepad instead, `toam test-rig --learn` writes this section.

usb:
  device: auto       # or a name from `toam doctor`
  lights: true       # they need 70-toam-buzz.rules, which the Pi's set-up script installs
