#!/bin/sh
# Turn off this user's desktop pop-ups, which would cover the show and take its keyboard.
# setup-pi.sh runs this. Other settings are kept, and sticks are still mounted.
set -eu

system=${XDG_CONFIG_DIRS:-/etc/xdg}
system=${system##*:}
user=$HOME/.config

# Make the user's own copy of a settings file, from the system's if there is one.
own() {
    mkdir -p "$(dirname "$user/$1")"
    [ -e "$user/$1" ] || [ ! -e "$system/$1" ] || cp "$system/$1" "$user/$1"
    touch "$user/$1"
}

# The file manager asks what to do with each USB stick. Bookworm uses the first profile.
for profile in LXDE-pi default; do
    file=pcmanfm/$profile/pcmanfm.conf
    own "$file"
    grep -q '^\[volume\]' "$user/$file" || printf '\n[volume]\n' >>"$user/$file"
    sed -i -e '/^autorun *=/d' -e '/^\[volume\]/a autorun=0' "$user/$file"
done

# The panel announces updates, networks, and sticks that were pulled out.
for file in lxpanel/LXDE-pi/panels/panel lxpanel-pi/panels/panel; do
    [ -e "$user/$file" ] || [ -e "$system/$file" ] || continue
    own "$file"
    sed -i -e '/^ *notifications *=/d' -e '/^Global *{/a \  notifications=0' "$user/$file"
done

# The desktop starts XScreenSaver if it is installed, and that ignores X's own blanking setting.
touch "$HOME/.xscreensaver"
sed -i -e '/^mode:/d' -e '/^dpmsEnabled:/d' "$HOME/.xscreensaver"
printf 'mode: off\ndpmsEnabled: False\n' >>"$HOME/.xscreensaver"
