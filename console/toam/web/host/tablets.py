"""Gives each of the host's tablets a place of its own, beside the keypad's."""

import time
from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Struct, json
from msgspec.structs import replace

from toam.host.keypad import LONGEST_ENTRY
from toam.host.place import HostPlace
from toam.rules.direction import in_english_order, without_direction_marks
from toam.rules.forms import Field
from toam.rules.limits import at_most
from toam.rules.moves import Refusal
from toam.show import commands
from toam.show.commands import DONE, STALE, Command, Reply, Sender
from toam.show.views import HostView, KeyHint
from toam.web.host.server import tablet_name
from toam.web.host.wording import without_keys
from toam.web.messages import Tapped
from toam.web.side import ConsoleSide, Pages

AWAY_SECONDS = 5.0  # a reload keeps an open menu, but a lost tablet must not hold the clock
PARTING_SECONDS = 0.5  # for the last view to reach a tablet before the server is stopped


class FieldView(Struct, frozen=True):
    """The tablet has its own field for a name or a number, and sends the whole answer at once."""

    field: Field
    about: str
    secret: bool
    begun: bool


class TabletView(Struct, frozen=True):
    host: HostView
    since: int  # the step from which its buttons have meant what they do now
    numbered: tuple[KeyHint, ...]  # play's choices 1 to 9, with any that cannot be picked now
    filling: FieldView | None
    open_forms: tuple[str, ...]  # what each is about. A draft for any other is forgotten.
    private: bool
    paused: bool
    clock_can_be_set: bool  # an interval's cannot
    closed: bool
    code: tuple[str, ...] = ()  # the rows of the link's QR code, which the server adds


class Key(Struct, frozen=True, tag="key"):
    key: str
    label: str  # as the tablet showed it


class Begin(Struct, frozen=True, tag="begin"):
    """The host has begun to type, so the field must stay whatever a contestant does."""

    label: str


class Enter(Struct, frozen=True, tag="enter"):
    text: Annotated[str, at_most(LONGEST_ENTRY)]
    label: str  # of the field that it answers


class Private(Struct, frozen=True, tag="private"):
    private: bool


class Shortcut(Struct, frozen=True, tag="shortcut"):
    to: Literal["show", "undo", "pause", "start clock", "stop clock"]


Touch = Key | Begin | Enter | Private | Shortcut
TOUCH: json.Decoder[Touch] = json.Decoder(Touch)
ACTIONS = {
    "pause": commands.Pause("The host pauses play"),
    "start clock": commands.SetClock(True),
    "stop clock": commands.SetClock(False),
}


def _numbered(place: HostPlace) -> tuple[KeyHint, ...]:
    items = (each for each in place.keypad.items() if each.move and each.key in set("123456789"))
    return tuple(KeyHint(each.key, in_english_order(each.label)) for each in items)


class Tablets(ConsoleSide):
    is_for_the_crew = True

    def __init__(self, web: Pages) -> None:
        super().__init__(web)
        self._seen: dict[str, float] = {}  # by place

    def holders(self) -> dict[str, str]:
        return {"host": "The host"}

    def tick(self, now: float) -> None:
        for caller in self.present:
            self._place(tablet_name(caller))
        for name in [name for name, seen in self._seen.items() if now - seen > AWAY_SECONDS]:
            del self._seen[name]
            self.console.close_place(name)

    def _place(self, name: str) -> HostPlace:
        self._seen[name] = self.console.clock()
        if name not in self.console.places:
            self.console.open_place(name).is_tablet = True
        return self.console.places[name]

    def views(self) -> Mapping[str, TabletView]:
        return {name: self._view(name) for name in self._seen}

    def _view(self, name: str) -> TabletView:
        console = self.console
        place, host = console.places[name], console.frames[name].host
        live, keypad, entry = console.live, place.keypad, place.keypad.entry
        forms = (*live.latest.controls.on_keypad, entry and entry.item.form)
        return TabletView(
            replace(without_keys(host, place), picture=self.web.picture.copies.small),
            0 if keypad.busy else place.play_keys.since,
            () if keypad.path else _numbered(place),
            FieldView(entry.field, entry.about, entry.secret, keypad.typing) if entry else None,
            tuple(each.about for each in forms if each and each.fields),
            not place.answers_hidden,
            live.holding,
            live.countdown is not None,
            console.finished,
        )

    def close(self) -> None:
        if self.present:
            time.sleep(PARTING_SECONDS)

    def tapped(self, tapped: Tapped) -> Reply:
        touch, step = TOUCH.decode(tapped.tap.body), tapped.tap.step
        name = tablet_name(tapped.caller)
        place, console = self._place(name), self.console
        place.catch_up()
        place.message = ""
        try:
            match touch:
                case Private(private):
                    place.confirmed = private
                case Shortcut("show"):
                    place.keypad.reset()
                case Shortcut("undo"):  # it then waits to be confirmed, as D 1 does
                    if place.press("D", console.clock()) == DONE:
                        place.keypad.press("1")
                case Shortcut(to):
                    sender = Sender("host", name)
                    command = Command(sender, step, ACTIONS[to], console.clock())
                    return console.dispatcher.submit(command)
                case _:
                    return self._press(place, touch, step)
        except Refusal as refusal:
            place.keypad.reset()
            return Reply("refused", str(refusal))
        finally:
            place.catch_up(by_hand=True)
            console.publish()
        return DONE

    def _press(self, place: HostPlace, touch: Key | Begin | Enter, step: int) -> Reply:
        """It counts only if it still means what the tablet was showing."""
        console, keypad = self.console, place.keypad
        entry, before = keypad.entry, console.show.last.number
        if isinstance(touch, Key):
            key = touch.key
            # The digits of the room's number have no hints of their own.
            digits = (KeyHint(item.key, "") for item in keypad.items() if not item.label)
            hints = {(e.key, without_direction_marks(e.label)) for e in (*keypad.hints(), *digits)}
            showing = (key, without_direction_marks(touch.label)) in hints
        else:
            key, showing = "A", entry is not None and entry.field.label == touch.label
        in_time = keypad.busy or place.play_keys.since <= step <= before
        if key != "D" and not (showing and in_time):
            return STALE
        if not isinstance(touch, Key):
            place.fill_in(touch.text if isinstance(touch, Enter) else "")
        reply = DONE if isinstance(touch, Begin) else place.press(key, console.clock())
        if entry:
            entry.text = ""  # what is being typed is kept in the tablet's own field
        if reply != DONE:
            place.message = ""  # the reply says it
        return reply
