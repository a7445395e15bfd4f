# No devices. The keyboard is the keypad and the buzzers, and the lamps are drawn on the host
# monitor. Every setting here is the default, and may be added to any other rig file.

lockout-ms: 250      # how long a press before the buzzers open locks that podium out

contacts:
  closed-ms: 1       # a press counts once the contact has been closed this long without a break
  forget-ms: 10      # a press is dated from a first touch up to this long before it
  release-ms: 25     # after a press ends, this long must pass before the next
  stuck-s: 5         # a button or key held this long is reported to the host

# The console places its windows itself. To choose, number the monitors from the left:
#
# screens:
#   audience: 2
#   host: 1          # or: terminal
#   fullscreen: true

# Sound follows the system's default output. To choose, give part of a name that `toam doctor` lists:
#
# sound:
#   output: USB
