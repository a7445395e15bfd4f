"""How a live show is put before its audience."""

from dataclasses import dataclass, field

from toam.rules.named_sounds import STOCK_SOUNDS
from toam.rules.telling import PictureNames
from toam.show.cues import CueName


@dataclass(frozen=True)
class Presentation:
    audience_screen: bool = False  # without one, nothing is turned over slowly
    reduced_motion: bool = False
    lockout: float = 0.25
    pictures: PictureNames = field(default_factory=dict)
    sounds: tuple[str, ...] = STOCK_SOUNDS  # that can be asked for by name
    lasting: frozenset[CueName] = frozenset()  # cues whose effect an undo or a resume restores
    paced: bool = False  # computer players say when a round's minutes are up
    scripted: bool = False  # only moves by name count: no buttons, and no clocks
