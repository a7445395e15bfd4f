#!/bin/sh
# Make the disk of a Debian guest that stands in for a Pi, with this checkout installed as the
# service. Run it as root. Debian and the libraries are kept in FOLDER for the next time.
#
#     sh guest.sh FOLDER PYTHON
set -eu

here=$(cd "$(dirname "$0")" && pwd)
folder=$1
python=$2
root=$folder/root
packages=linux-image-arm64,systemd-sysv,libpam-systemd,udev,dbus,udisks2,polkitd,python3-venv
packages=$packages,python3-evdev,xserver-xorg-core,x11-xserver-utils,libgl1,libegl1,libgles2
packages=$packages,libglu1-mesa,libgl1-mesa-dri,libfontconfig1,libxrandr2,libpulse0
packages=$packages,fonts-noto-core,fonts-noto-cjk,fonts-noto-color-emoji

if [ "$(cat "$folder/packages" 2>/dev/null)" != "$packages" ]; then
    echo "Building the guest's Debian, once"
    rm -rf "$root"
    mkdir -p "$folder"
    mmdebstrap --quiet --arch=arm64 --variant=apt --include="$packages" \
        --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
        bookworm "$root"
    chroot "$root" sh -c 'groupadd gpio && useradd -m -G gpio,input pi'
    chroot "$root" python3 -m venv --system-site-packages /opt/toam
    echo "$packages" >"$folder/packages"
fi

echo "Installing toam in the guest"
rm -f "$root"/wheels/toam-*.whl
"$python" -m pip wheel --quiet --no-deps --wheel-dir "$root/wheels" "$here/../.."
wheel=$(cd "$root" && echo wheels/toam-*.whl)
"$python" -m pip download --quiet --dest "$root/wheels" --only-binary :all: --python-version 3.11 \
    --platform manylinux2014_aarch64 --platform manylinux_2_28_aarch64 "$root/$wheel"
chroot "$root" env -i /opt/toam/bin/pip uninstall --quiet --yes toam
chroot "$root" env -i /opt/toam/bin/pip install --quiet --no-index --find-links /wheels "/$wheel"

# What setup-pi.sh does, and in the other files what the Pi's desktop does.
cp -r "$here/files/." "$root"
chroot "$root" sh -eu <<'GUEST'
pi=$(/opt/toam/bin/python -c "import toam_firmware as f; print(f.FOLDER / 'pi')")
units=/home/pi/.config/systemd/user
mkdir -p "$units/default.target.wants" /home/pi/.local/bin /var/lib/systemd/linger
cp "$pi/50-toam-poweroff.rules" /etc/polkit-1/rules.d/
cp "$pi/toam.service" "$units"
ln -sf ../toam.service "$units/default.target.wants/"
ln -sf /opt/toam/bin/toam /home/pi/.local/bin/toam
chown -R pi: /home/pi
touch /var/lib/systemd/linger/pi
systemctl --quiet enable desktop.service
GUEST

rm -f "$folder/card.img"
mke2fs -q -t ext4 -d "$root" "$folder/card.img" 4G
