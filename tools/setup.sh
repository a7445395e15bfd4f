#!/bin/sh
# Install what `make play`, `make test` or `make test-boot` needs: Debian packages, and toam in .venv.
# Once that is done, this uses neither the network nor sudo until the requirements change.
set -eu
cd "$(dirname "$0")/.."

purpose=$1
packages="python3 python3-venv python3-dev gcc libc6-dev linux-libc-dev swig
    libgl1 libegl1 libgles2 libglu1-mesa libgl1-mesa-dri libfontconfig1 libxrandr2 libpulse0
    x11-xserver-utils fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji"
extras=gpio,numpad
if [ "$purpose" = test ]; then
    packages="$packages git xvfb xdotool openbox xserver-xorg-core xserver-xorg-video-dummy
        x11-utils tmux chromium firefox-esr poppler-utils systemd udev shellcheck
        pipewire pipewire-pulse wireplumber pulseaudio-utils dbus-daemon procps x11-xkb-utils
        gcc-avr avr-libc arduino-core-avr arduino-builder libsimavr-dev libelf-dev
        pango1.0-tools liblo-tools tshark iproute2 libola1 libncurses6"
    command -v npm >/dev/null || packages="$packages npm"
    extras=$extras,test
elif [ "$purpose" = boot ]; then
    packages="$packages qemu-system-arm mmdebstrap e2fsprogs dosfstools mtools"
fi

# By content and not by date, since a Pi with no network does not know the time.
wanted="$(pwd -P) $(cat pyproject.toml package-lock.json tools/setup.sh | cksum)"
covered_by='test'
[ "$purpose" != boot ] || covered_by=boot
for stamp in ".venv/ready-to-$purpose" ".venv/ready-to-$covered_by"; do
    if [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$wanted" ]; then
        exit 0
    fi
done

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so the system's own OpenGL and sound libraries will be used."
        return
    fi
    missing=
    for package in $packages; do
        state=$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) || true
        [ "$state" = installed ] || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing Debian packages:$missing"
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    $as_root apt-get update -qq || return
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing
}

install_toam() {
    echo "Installing toam in .venv"
    "${PYTHON:-python3}" -m venv .venv || return
    # lgpio has no wheel for Python 3.13. PYPI=1 makes its source build bring its own C library.
    PYPI=1 .venv/bin/python -m pip install --quiet --editable ".[$extras]"
}

install_checkers() {
    [ "$purpose" != test ] || npm ci --silent --no-audit --no-fund --ignore-scripts
}

# Unpacked and not installed, since its package would start a daemon that broadcasts on the network.
unpack_ola() (
    [ "$purpose" = test ] && [ ! -d .venv/ola ] && command -v apt-get >/dev/null || exit 0
    cd .venv && apt-get download -qq ola &&
        dpkg-deb --extract ola_*.deb ola && rm ola_*.deb
)

if install_packages && install_toam && unpack_ola && install_checkers; then
    echo "$wanted" >".venv/ready-to-$purpose"
elif [ "$purpose" = play ] && .venv/bin/toam --version >/dev/null 2>&1; then
    echo "The update did not finish, so the show goes on with what is already installed." >&2
else
    echo "Set-up did not finish. It needs the network, once, and Python 3.11 or later." >&2
    exit 1
fi
