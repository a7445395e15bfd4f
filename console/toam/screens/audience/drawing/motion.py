"""Movements. The vertex shader works them out from the time, so they cost Python nothing."""

from enum import IntEnum
from typing import NamedTuple


class Once(IntEnum):
    NONE = 0

    POP = 1
    RISE = 2  # from `amount` below its place
    TURN_AWAY = 3  # until it is edge on
    TURN_UP = 4  # from edge on
    STRETCH = 5  # along its own length, from the pivot
    LAND = 6  # drops `amount` into a reel's window, and bounces
    GLIDE = 7  # from `amount` to the right of its place
    BURST = 8  # confetti, thrown `amount` high from the pivot


class Loop(IntEnum):
    NONE = 0
    GLOW = 1  # its opacity dips by `amount`
    THROB = 2  # grows by `amount`
    SPIN = 3
    SWAY = 4  # by `amount` radians
    CHASE = 5  # a bulb
    FLUTTER = 6  # confetti, falling by `amount`
    ROLL = 7  # down by `amount` through a reel's window
    SWEEP = 8  # `amount` to either side


class Motion(NamedTuple):
    kind: Once
    start: float  # seconds after the reveal
    length: float
    amount: float = 0.0


class Cycle(NamedTuple):
    kind: Loop
    period: float  # must divide CYCLE_WRAP
    phase: float = 0.0
    amount: float = 0.0


# Cycles run on the clock modulo this, which keeps it exact in a 32-bit float all evening.
CYCLE_WRAP = 360.0
AT_REST = Motion(Once.NONE, 0.0, 1.0)
STEADY = Cycle(Loop.NONE, 1.0)
