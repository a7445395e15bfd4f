"""How the audience is answering, in one row."""

from toam.rules.views import View
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import pill, plate
from toam.screens.box import Box
from toam.show.views import PollView, RoomView

LABEL = 210
LEAST_SHARE = 0.3  # of the row, so that the smaller side's words still fit
LONGEST_CHOICE = 14


def address(room: RoomView) -> str:
    return room.url.removeprefix("http://").removesuffix("/")


def percentages(poll: PollView) -> list[int]:
    """They add up to 100."""
    rest = [round(100 * count / sum(poll.split)) for count in poll.split[1:]]
    return [100 - sum(rest), *rest]


def _note(shot: Shot[View], box: Box, text: str) -> None:
    if text:
        box = box.middle(70 + 38 * shot.canvas.width(text))
        room = plate(shot, box, shot.colours.deep, shot.colours.dull)
        shot.canvas.text(text, room, 38, shot.colours.text, lines=1)


def split(shot: Shot[View], row: Box, poll: PollView) -> None:
    """A bar for each choice, as long as its share."""
    label, row = row.cut_left(LABEL, 8)
    _note(shot, label, "The room")
    shares = [max(LEAST_SHARE, count / sum(poll.split)) for count in poll.split]
    unit = (row.w - 8 * (len(shares) - 1)) / sum(shares)
    for choice, percent, share in zip(poll.choices, percentages(poll), shares, strict=True):
        box, row = row.cut_left(unit * share, 8)
        name = choice.label
        name = name if len(name) <= LONGEST_CHOICE else f"{name[: LONGEST_CHOICE - 1]}…"
        pill(shot, box, f"{name} {percent}%", getattr(shot.colours, choice.colour), 64)


def poll_ribbon(shot: Shot[View], row: Box, room: RoomView) -> None:
    asking = next((each for each in room.polls if each.open), None)
    told = next((each for each in reversed(room.polls) if any(each.split)), None)
    if asking and (asking.answered or not told):
        count = f"{asking.answered:,} in" if asking.answered else address(room)
        words = f"On your phones: {asking.heading.rstrip('?').lower()}  ·  {count}"
        _note(shot, row, words if room.url else "")
    elif told:
        split(shot, row, told)
    elif room.url:
        _note(shot, row, f"Play along at {address(room)}")
