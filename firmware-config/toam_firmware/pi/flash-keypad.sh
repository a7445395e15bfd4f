#!/bin/sh
# Build the keypad firmware and put it on an Arduino Uno or Nano, from Debian or Raspberry Pi OS.
#
#     sh flash-keypad.sh PORT [BAUD]
#
# A Nano with the old boot loader needs 57600 as its BAUD.
set -eu

stop() {
    echo "flash-keypad: $1" >&2
    exit 2
}

[ $# -gt 0 ] || stop "name the Arduino's port, such as /dev/ttyACM0. toam doctor lists them."
[ -c "$1" ] || stop "$1 is not a serial port. toam doctor lists them."
for program in arduino-builder avrdude; do
    command -v $program >/dev/null ||
        stop "there is no $program: sudo apt install arduino-builder arduino-core-avr avrdude"
done

build=$(mktemp -d)
afterwards=true
trap 'rm -rf "$build"; $afterwards' EXIT
trap 'exit 130' INT TERM
arduino-builder -compile -quiet -fqbn arduino:avr:uno -tools /usr/bin \
    -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
    -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
    -build-path "$build" "$(cd "$(dirname "$0")/../keypad" && pwd)/keypad.ino"

# A console would talk over avrdude, and reset the board each time that it opened the port.
case $(systemctl --user is-active toam 2>/dev/null) in
active | activating)
    echo "Stopping the show until the board is flashed"
    afterwards="systemctl --user start --no-block toam"
    systemctl --user stop toam
    ;;
esac

# avrdude takes no lock, so take the console's for it.
flock --nonblock --conflict-exit-code 75 "$1" \
    avrdude -p atmega328p -c arduino -P "$1" -b "${2:-115200}" -U "flash:w:$build/keypad.ino.hex:i" ||
    case $? in
    75) stop "another program has $1. Close the console or toam test-rig, and try again." ;;
    *) stop "avrdude failed. For a Nano with the old boot loader, add 57600 after the port." ;;
    esac
