"""A USB number pad as the host's keypad, through evdev."""

import errno
import re
import select
from contextlib import closing
from math import inf
from pathlib import Path
from typing import Any

from toam_hardware.backend import Clock, Wake
from toam_hardware.interface import KeyPress, RigError
from toam_hardware.pluggable import PluggableKeypad, Unusable
from toam_hardware.rig import Numpad

LASTING_NAMES = Path("/dev/input/by-id")
PAD_WORDS = re.compile(r"key ?pad|num ?pad|number|numeric|ten ?key", re.IGNORECASE)
PRESSED = 1  # 0 is a release, and 2 is auto-repeat
SAME_PRESS = 0.05  # a worn switch, or a "000" key, sends one key again sooner than this

# By position, so that the pad's 7 8 9 are the grid's top row. With NumLock off, some pads send
# the navigation key that is printed under each digit.
USUAL_KEYS = {
    "1": "KP7 HOME", "2": "KP8 UP", "3": "KP9 PAGEUP",
    "4": "KP4 LEFT", "5": "KP5 CLEAR", "6": "KP6 RIGHT",
    "7": "KP1 END", "8": "KP2 DOWN", "9": "KP3 PAGEDOWN",
    "*": "KPASTERISK", "0": "KP0 INSERT", "#": "KPDOT KPCOMMA DELETE",
    "A": "KPPLUS", "B": "KPMINUS BACKSPACE", "C": "KPENTER ENTER", "D": "KPSLASH",
}  # fmt: skip


def keyboards() -> list[str]:
    """Every USB device with keys, by a name that survives replugging."""
    return [str(path) for path in sorted(LASTING_NAMES.glob("*-event-kbd"))]


class NumpadDevice(PluggableKeypad):
    def __init__(self, config: Numpad, wake: Wake, clock: Clock) -> None:
        super().__init__("number pad", wake, clock)
        try:
            import evdev
        except ImportError as error:
            raise RigError(
                "The rig asks for a number pad, which needs Linux and evdev. Run sudo apt install "
                "python3-evdev and use an environment made with --system-site-packages, "
                "or pip install evdev."
            ) from error
        self._evdev: Any = evdev
        self._path = config.device
        usual = {f"KEY_{name}": key for key, names in USUAL_KEYS.items() for name in names.split()}
        self._map = {self._code(name): key for name, key in (usual | config.keys).items()}
        self._start(self._keep_connected)

    def _code(self, name: str) -> int:
        code = self._evdev.ecodes.ecodes.get(name.upper())
        if code is None or not name.upper().startswith("KEY_"):
            raise RigError(
                f"The rig's numpad keys include {name!r}, which is not a Linux key name such as "
                "KEY_KP7 or KEY_TAB. The evtest program shows what each key is called."
            )
        return int(code)

    def _serve(self) -> None:
        path = self._path
        try:
            path = self._only_pad() if path.lower() == "auto" else path
            with closing(self._evdev.InputDevice(path)) as pad:
                pad.grab()  # or each key would also reach the focused window, and count twice
                self._report(True, pad.name)
                self._listen(pad)
        except OSError as error:
            reasons = {
                errno.ENOENT: f"not plugged in ({path})",
                errno.ENODEV: "unplugged",
                errno.EACCES: "no permission: run sudo usermod -aG input $USER, and log in again",
                errno.EBUSY: f"another program has {path}",
            }
            raise Unusable(reasons.get(error.errno or 0, f"cannot use {path} ({error})")) from error

    def _only_pad(self) -> str:
        """Never a guess: to take the real keyboard would leave the host with no way to type."""
        pads = [path for path in keyboards() if self._is_pad(path)]
        if len(pads) > 1:
            raise Unusable(f"could be {' or '.join(pads)}: name its device in the rig file")
        if not pads:
            raise Unusable("not found: plug it in, or name its device in the rig file")
        return pads[0]

    def _is_pad(self, path: str) -> bool:
        codes = self._evdev.ecodes
        with closing(self._evdev.InputDevice(path)) as device:
            keys = device.capabilities().get(codes.EV_KEY, ())
            named = bool(PAD_WORDS.search(device.name))
        return codes.KEY_KP5 in keys and (named or codes.KEY_Q not in keys)

    def _listen(self, pad: Any) -> None:
        last_key, last_time = "", -inf
        while not self._stop.is_set():
            if not select.select([pad], [], [], 0.1)[0]:
                continue
            for event in pad.read():
                pressed = event.type == self._evdev.ecodes.EV_KEY and event.value == PRESSED
                if pressed and (key := self._map.get(event.code)):
                    if key != last_key or abs(event.timestamp() - last_time) > SAME_PRESS:
                        # The event's own time is the wall clock's, which jumps when it is set.
                        self._keys.append(KeyPress(key, self._clock()))
                        self._wake()
                    last_key, last_time = key, event.timestamp()
