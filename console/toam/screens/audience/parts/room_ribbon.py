"""How the audience is answering, in one row."""

from toam.rules.messages import joined, message
from toam.rules.views import View
from toam.screens.audience.parts.lengths import shortened
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import pill, plate
from toam.screens.box import Box
from toam.show.views import RoomQuestionView, RoomView

LABEL = 210
WIDE = 1500  # the safe area of a 16:9 screen is wider, and that of a 4:3 one is not
LEAST_SHARE = 0.3  # of the row, so that the smaller side's words still fit


def address(room: RoomView) -> str:
    return room.url.removeprefix("http://").removesuffix("/")


def percentages(question: RoomQuestionView) -> list[int]:
    """They add up to 100."""
    rest = [round(100 * count / sum(question.split)) for count in question.split[1:]]
    return [100 - sum(rest), *rest]


def _note(shot: Shot[View], box: Box, text: str) -> None:
    if text:
        box = box.middle(70 + 38 * shot.canvas.width(text))
        room = plate(shot, box, shot.colours.deep, shot.colours.dull)
        shot.canvas.text(text, room, 38, shot.colours.text, lines=1)


def split(shot: Shot[View], row: Box, question: RoomQuestionView) -> None:
    """Draws a bar for each choice, as long as its share."""
    label, row = row.cut_start(LABEL, 8)
    _note(shot, label, shot.say("the-room"))
    shares = [max(LEAST_SHARE, count / sum(question.split)) for count in question.split]
    unit = (row.w - 8 * (len(shares) - 1)) / sum(shares)
    for choice, percent, share in zip(
        question.form.choices, percentages(question), shares, strict=True
    ):
        box, row = row.cut_start(unit * share, 8)
        name = shortened(shot, shot.text(choice.shown_as or choice.label), box.w - 150)
        words = shot.say("share-of-room", choice=name, percent=percent)
        pill(shot, box, words, getattr(shot.colours, choice.colour), 64)


def room_ribbon(shot: Shot[View], row: Box, room: RoomView) -> None:
    asking = next((each for each in room.questions if each.open), None)
    told = next((each for each in reversed(room.questions) if any(each.split)), None)
    if asking and (asking.answered or not told):
        count = shot.say("answers-in", count=asking.answered) if asking.answered else address(room)
        words = shot.say("on-your-phones", question=shot.text(asking.form.heading), status=count)
        _note(shot, row, words if room.url else "")
    elif told:
        split(shot, row, told)
    elif room.url:
        words, best = shot.say("play-along-at", address=address(room)), room.leaders[:1]
        if best and row.w > WIDE:
            leader = joined(": ", message("best-in-the-room"), best[0].name)
            words = shot.text(joined(" · ", words, leader))
        _note(shot, row, words)
