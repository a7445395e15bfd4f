"""The sign that a question is one to listen to."""

from toam.rules.views import View
from toam.screens.audience.drawing.motion import STEADY, Cycle, Loop
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import bar, plate
from toam.screens.box import Box

# Each bar's height, and the seconds that it takes to swell and shrink.
BARS = ((0.3, 0.9), (0.62, 0.72), (1, 1.2), (0.55, 0.8), (0.85, 1.0), (0.45, 0.75), (0.25, 1.125))
SWELL = 0.4
LABELLED_FROM = 200


def sound_bars(shot: Shot[View], box: Box, playing: bool) -> None:
    colours, box = shot.colours, box.middle(box.h * 1.5, box.w)
    places = box.from_left(len(BARS))
    for n, (place, (height, period)) in enumerate(zip(places, BARS, strict=True)):
        width = place.w * 0.55
        place = place.middle(width, max(width, place.h * height / (1 + SWELL)))
        cycle = Cycle(Loop.THROB, period, n * 0.37 % 1, SWELL) if playing else STEADY
        with shot.entering(place, when=False, cycle=cycle):
            bar(shot, place, colours.gold if playing else colours.dull)


def clip_sign(shot: Shot[View], box: Box) -> None:
    """Its bars are gold and moving while the clip sounds, and dull and still otherwise."""
    colours, playing = shot.colours, shot.frame.clip_is_playing
    room = plate(shot, box, colours.deep).inset(0, 8)
    if playing and min(box.w, box.h) >= LABELLED_FROM:
        label, room = room.inset(0, room.h * 0.06).cut_bottom(min(84, room.h * 0.25), 4)
        shot.canvas.text(shot.say("listen"), label, 72, colours.text, heavy=True, lines=1)
    sound_bars(shot, room.middle(480, 340), playing)
