"""The operator's page: it sees what the audience sees, and the state of the rig."""

from collections.abc import Mapping
from functools import partial, reduce
from operator import or_

from msgspec import Struct, json
from msgspec.structs import replace

from toam.look.words import english
from toam.rules.direction import in_english_order
from toam.rules.forms import Choice, Form
from toam.show import commands, paper
from toam.show.commands import PERMITTED, Action, Command, Reply, Sender
from toam.show.role_views import operator_view
from toam.show.views import NameRequest, PersonView, Status, TableView
from toam.web.messages import Tapped
from toam.web.overlay.stream import OverlayView, overlay_view
from toam.web.side import ConsoleSide, Pages

ACTION: json.Decoder[Action] = json.Decoder(reduce(or_, PERMITTED["operator"]))
PAUSE = commands.Pause("The operator pauses play")


class DeskView(Struct, frozen=True, kw_only=True):
    on_air: OverlayView
    heading: str
    revealing: bool
    next_move: str
    running_order: tuple[tuple[str, str], ...]
    health: tuple[Status, ...]  # trouble first
    volume: int
    muted: bool
    sounds: tuple[str, ...]
    bed: str
    phones: int  # the audience's
    leaders_up: bool
    names: tuple[NameRequest, ...]
    people: tuple[PersonView, ...]
    tables: tuple[TableView, ...]  # where there are any, `people` are the same, in the same order
    switches: tuple[Choice, ...]  # likewise
    paper: tuple[Form, ...]


class Desk(ConsoleSide):
    is_for_the_crew = True

    def __init__(self, web: Pages) -> None:
        super().__init__(web)
        self._view: DeskView | None = None
        self._looked = 0.0

    def holders(self) -> dict[str, str]:
        return {"operator": "The operator"}

    def views(self) -> Mapping[str, DeskView]:
        self._view = self._build() if self.present else None
        return {"operator": self._view} if self._view else {}

    def tick(self, now: float) -> None:
        """The running order's times move on though nothing is played."""
        if self._view and now > self._looked + 1:
            self._looked = now
            if self._build() != self._view:
                self.web.refresh()

    def tapped(self, tapped: Tapped) -> Reply:
        action = ACTION.decode(tapped.tap.body)
        if isinstance(action, commands.Pause):
            action = PAUSE  # its reason goes in the show's record, so a page may not word it
        sender = Sender("operator", tapped.caller.device)
        return self.console.submit(Command(sender, tapped.tap.step, action, self.console.clock()))

    def _build(self) -> DeskView:
        view = operator_view(self.console.live, self.console.health)
        room = view.audience.room
        ordered = partial(in_english_order, names=self.console.live.names)
        health = (replace(each, text=ordered(each.text)) for each in view.health)
        return DeskView(
            on_air=overlay_view(self.console, self.web.look),
            heading=ordered(english().text(view.heading)),
            revealing=view.audience.revealing and not view.audience.holding,
            next_move=ordered(view.next_move),
            running_order=tuple((name, ordered(e)) for name, e in view.running_order),
            health=tuple(sorted(health, key=lambda each: each.ok)),
            volume=view.volume,
            muted=view.muted,
            sounds=view.sounds,
            bed=view.bed,
            phones=room.present if room else 0,
            leaders_up=bool(room and room.board),
            names=view.names,
            people=view.people,
            tables=room.tables if room else (),
            switches=english().worded(paper.switches(self.console.live)),
            paper=english().worded(paper.forms(self.console.live)),
        )
