#!/bin/sh
# Runs a command beside OLA in a network namespace of its own, and records what OLA receives.
# Usage: unshare -rn ola.sh FOLDER PLUGIN-NAME UNIVERSE COMMAND...
set -eu
folder=$1 plugin=$2 universe=$3
shift 3
ip link set lo up
ip link add stage type veth peer name spare
ip address add 10.7.0.1/24 broadcast + dev stage
ip link set stage up
ip link set spare up

# olad will not run as root, even a namespace's.
unshare --map-user=1000 --map-group=1000 \
    olad --config-dir "$folder" --no-http --no-register-with-dns-sd >"$folder/olad.log" 2>&1 &
daemon=$!
recorder=
trap 'kill $recorder $daemon' EXIT
tries=0
until ss -ltn | grep -q ':9010 ' && ola_dev_info | grep -q "$plugin"; do
    [ $((tries += 1)) -lt 600 ] || exit 1
    sleep 0.1
done
device=$(ola_dev_info | sed -n "s/^Device \([0-9]*\): $plugin.*/\1/p")
ola_patch --device "$device" --port 0 --input --universe "$universe"
ola_recorder --record "$folder/received" --universes "$universe" >/dev/null 2>&1 &
recorder=$!
"$@"
kill -INT $recorder
wait $recorder || true
recorder=
