#!/bin/sh
# Make a Raspberry Pi 4 or 5 start the show at boot. For Raspberry Pi OS Bookworm or Trixie, with
# the desktop. Run it as the desktop's user; it is safe to run again.
#
#     sh setup-pi.sh [TOAM]
#
# TOAM is the toam program of an installed copy. In a checkout, leave it out.
set -eu

stop() {
    echo "setup-pi: $1" >&2
    exit 2
}

here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../../.." && pwd)
config=$HOME/.config/toam

[ "$(id -u)" != 0 ] || stop "run this as the desktop's user, without sudo."
command -v raspi-config >/dev/null || stop "this is not Raspberry Pi OS: there is no raspi-config."
if [ $# -gt 0 ]; then
    [ -x "$1" ] || stop "$1 is not a program."
    toam=$(readlink -f "$1")
elif [ -f "$checkout/Makefile" ]; then
    make -C "$checkout" setup
    toam=$checkout/.venv/bin/toam
else
    stop "name the toam program: sh $0 \"\$(command -v toam)\""
fi

echo "Installing the fonts and the GPIO and number pad libraries, and giving access to the devices"
sudo apt-get update
sudo apt-get install -y python3-lgpio python3-evdev x11-xserver-utils \
    fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
sudo usermod -aG gpio,dialout,input "$(id -un)"
sudo install -m 644 "$here/70-toam-keypad.rules" /etc/udev/rules.d/
sudo install -m 644 "$here/70-toam-buzz.rules" /etc/udev/rules.d/
sudo install -D -m 644 "$here/50-toam-poweroff.rules" /etc/polkit-1/rules.d/50-toam-poweroff.rules

echo "Choosing X11, which puts each window on its own monitor, with automatic login and no blanking"
sudo raspi-config nonint do_wayland W1
sudo raspi-config nonint do_boot_behaviour B4
sudo raspi-config nonint do_blanking 1

echo "Turning off the desktop's pop-ups"
sh "$here/quiet-desktop.sh"

echo "Making the lamps go dark if the console crashes"
# The Pi's kernel otherwise keeps driving a pin after its program has gone. One driver is the
# Pi 4's and the other the Pi 5's.
sudo sed -i -E -e 's/ pinctrl_(bcm2835|rp1)\.persist_gpio_outputs=[^ ]*//g' \
    -e '1s/\r?$/ pinctrl_bcm2835.persist_gpio_outputs=n pinctrl_rp1.persist_gpio_outputs=n/' \
    /boot/firmware/cmdline.txt

echo "Starting the show at boot"
mkdir -p "$config" "$HOME/.local/bin" "$HOME/.config/systemd/user"
[ "$toam" = "$(readlink -f "$HOME/.local/bin/toam")" ] || ln -sf "$toam" "$HOME/.local/bin/toam"
[ -e "$config/rig.yaml" ] || cp "$here/../rigs/pi.yaml" "$config/rig.yaml"
[ -e "$config/options" ] || cat >"$config/options" <<'OPTIONS'
# What toam start is given at boot. Paths start from your home folder.
TOAM_OPTIONS=--rig .config/toam/rig.yaml
OPTIONS
install -m 644 "$here/toam.service" "$HOME/.config/systemd/user/"
systemctl --user daemon-reload
systemctl --user enable toam.service

echo "Done. The rig is $config/rig.yaml, and the show's options are in $config/options."
echo "Restart the Pi to begin: sudo reboot"
