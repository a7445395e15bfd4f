"""A rig file: which devices there are, and how they are wired."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from toam_hardware.interface import HEADER_LAMPS, KEYS, PODIUM_LAMPS

BUZZERS = ("buzzer1", "buzzer2", "buzzer3")
PODIUM_BUTTONS = (*BUZZERS, "yes1", "yes2", "yes3", "no1", "no2", "no3")
LAMPS = PODIUM_LAMPS + HEADER_LAMPS

# GPIO 0 and 1 are on the header too, but the Pi keeps them for identifying add-on boards.
GPIO_PINS = range(2, 28)
PULLED_UP_PINS = (2, 3)

Monitor = Annotated[int, Meta(ge=1, le=16)]
Path = Annotated[str, Meta(min_length=1, max_length=500)]


class Section(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """A part of the file, in which an unknown key is an error."""


class Contacts(Section, frozen=True):
    """What makes a press out of a contact's edges."""

    closed_ms: Annotated[float, Meta(ge=0.1, le=20)] = 1.0
    forget_ms: Annotated[float, Meta(ge=1, le=50)] = 10.0
    release_ms: Annotated[float, Meta(ge=1, le=500)] = 25.0
    stuck_s: Annotated[float, Meta(ge=0.1, le=600)] = 5.0


class Screens(Section, frozen=True):
    """Monitors are numbered from 1, counted from the left. None leaves it to the console."""

    audience: Monitor | None = None
    host: Monitor | Literal["terminal"] | None = None
    fullscreen: bool | None = None

    def __post_init__(self) -> None:
        if self.fullscreen and self.audience is not None and self.audience == self.host:
            raise ValueError(
                f"a full-screen audience window cannot share monitor {self.host} with the host; "
                "choose another monitor, or write host: terminal"
            )


class Gpio(Section, frozen=True):
    """Buttons and lamps on a Raspberry Pi's header, by GPIO number."""

    pins: Literal["header", "mock"] = "header"
    buttons: dict[str, int] = {}
    lamps: dict[str, int] = {}
    active_low: bool | tuple[str, ...] = False

    def __post_init__(self) -> None:
        for name in self.buttons:
            if name not in PODIUM_BUTTONS and not re.fullmatch(r"spare[1-9][0-9]?", name):
                raise ValueError(
                    f"there is no button called {name!r}; the buttons are buzzer1-3, yes1-3, "
                    "no1-3 and spare1, spare2 and so on"
                )
        for name in self.lamps:
            if name not in LAMPS:
                raise ValueError(
                    f"there is no lamp called {name!r}; the lamps are podium1-3 and header1-3"
                )
        if not self.buttons and not self.lamps:
            raise ValueError("there are no buttons and no lamps; list some, or leave gpio out")
        self._check_pins()
        self._check_polarity()

    def is_active_low(self, lamp: str) -> bool:
        return self.active_low if isinstance(self.active_low, bool) else lamp in self.active_low

    def _check_pins(self) -> None:
        users: dict[int, str] = {}
        for name, pin in (self.buttons | self.lamps).items():
            if pin not in GPIO_PINS:
                raise ValueError(
                    f"{name} is on GPIO {pin}, but only GPIO 2 to 27 can be used; "
                    "give the GPIO number, not the pin's position on the header"
                )
            if users.setdefault(pin, name) != name:
                raise ValueError(f"{name} is on GPIO {pin}, which {users[pin]} already uses")

    def _check_polarity(self) -> None:
        for name in () if isinstance(self.active_low, bool) else self.active_low:
            if name not in self.lamps:
                raise ValueError(f"active-low names {name!r}, which is not among these lamps")
        for name, pin in self.lamps.items():
            if pin in PULLED_UP_PINS and not self.is_active_low(name):
                raise ValueError(
                    f"{name} is on GPIO {pin}, whose built-in pull-up would light it whenever the "
                    "console is off; use another pin, or an active-low relay board"
                )


class Controller(Section, frozen=True):
    """The Arduino that scans the host's keypad, and may have buzzers and lamps too."""

    port: Path = "auto"
    buzzers: bool = False
    lamps: bool = False
    active_low: bool | tuple[str, ...] = False

    def __post_init__(self) -> None:
        if self.active_low and not self.lamps:
            raise ValueError("active-low is set, but the controller has no lamps; add lamps: true")
        for name in () if isinstance(self.active_low, bool) else self.active_low:
            if name not in LAMPS:
                raise ValueError(f"active-low names {name!r}, which is not podium1-3 or header1-3")


class Numpad(Section, frozen=True):
    """A USB number pad. `keys` maps Linux key names to the host's keys, over the usual map."""

    device: Path = "auto"
    keys: dict[str, str | int] = {}

    def __post_init__(self) -> None:
        for name, key in self.keys.items():
            if str(key) not in set(KEYS):
                raise ValueError(
                    f"{name} is mapped to {key!r}, but the host's keys are {' '.join(KEYS)}"
                )


class Rig(Section, frozen=True):
    """With no arguments: a laptop with no devices."""

    gpio: Gpio | None = None
    controller: Controller | None = None
    numpad: Numpad | None = None
    contacts: Contacts = Contacts()
    lockout_ms: Annotated[float, Meta(ge=0, le=5000)] = 250.0
    screens: Screens = Screens()

    def __post_init__(self) -> None:
        wired = [name for name in BUZZERS if self.gpio and name in self.gpio.buttons]
        if wired and self.controller and self.controller.buzzers:
            raise ValueError(
                f"gpio has {wired[0]} and the controller has buzzers too; a race timed by two "
                "clocks cannot be judged, so put all three buzzers on one of them"
            )
