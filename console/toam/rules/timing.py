"""What a game asks of the show's longer clocks. The rules themselves never read the time."""

from msgspec import Struct

from toam.rules.moves import Move


class Timer(Struct, frozen=True):
    """With a `move`, it counts only play: no pause or downtime. Without, it is a countdown in
    real time, which the audience sees.
    """

    seconds: float
    began: int  # the step
    move: Move | None = None


class Agenda(Struct, frozen=True):
    """Where a show stands in its running order."""

    next: str
    payout: str
    starts: int | None  # minutes after midnight
    began: int  # the step that left the opening screen
    item_began: int  # the step
    item: int  # its place in the order
    lengths: tuple[int, ...]  # the seconds that each item should take, if the show holds them


class StepTime(Struct, frozen=True, array_like=True):
    wall: float  # seconds since 1970
    played: float  # seconds for which a timer with a move has been running, over the whole show
