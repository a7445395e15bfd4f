"""What the stream overlay is sent. It needs no pairing, so it holds only the big screen's words."""

from collections.abc import Mapping

from msgspec import Struct

from toam.look.look import Look
from toam.rules.captions import Captions, Row, ranking
from toam.running.console import Console
from toam.show.views import ClockFace
from toam.web.side import ConsoleSide


class OverlayView(Struct, frozen=True, kw_only=True):
    """Every word that the page shows is here."""

    title: str
    logo: bool
    rehearsal: str
    holding: str = ""  # while it is set, nothing below is
    round: str = ""
    captions: Captions = Captions()
    clock: ClockFace | None = None


def overlay_view(console: Console, look: Look) -> OverlayView:
    screen = console.frame.audience
    view, room = screen.view, screen.room
    title, logo, rehearsal = (
        look.title or screen.title,
        bool(look.logo),
        "Rehearsal" * screen.rehearsal,
    )
    if view is None:
        return OverlayView(
            title=title, logo=logo, rehearsal=rehearsal, holding="We’ll be right back"
        )
    if room and room.board:
        rows = (Row(str(each.place), each.name, f"{each.amount:,}") for each in room.leaders)
        captions = Captions(ranking=ranking("Best in the room", rows))
    else:
        # Captions that cannot be made must not leave the last ones on the air.
        game = console.live.shown.game
        captions = console.faults.attempt(lambda: game.captions(view), Captions())
    return OverlayView(
        title=title,
        logo=logo,
        rehearsal=rehearsal,
        round=view.round.name if view.round else "",
        captions=captions,
        clock=None if screen.revealing else screen.clock,
    )


class Stream(ConsoleSide):
    def views(self) -> Mapping[str, OverlayView]:
        return {"overlay": overlay_view(self.console, self.web.look)}
