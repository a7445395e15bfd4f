"""Builds what one of the host's places shows."""

from collections.abc import Sequence

from msgspec.structs import replace

from toam.host.entry import ALL_IN
from toam.host.keypad import Keypad
from toam.host.outcomes import outcome, standings
from toam.host.place import CLOSING_KEY, HostPlace
from toam.host.reading_order import in_the_crews_order
from toam.host.room import room_notes
from toam.look.words import english
from toam.rules.captions import Nameplate
from toam.rules.direction import isolated
from toam.rules.history import takes_called_number
from toam.rules.messages import price_tag
from toam.rules.telling import EMPTY_SEAT, Prompt, Seat
from toam.show.lamps import lamp_names
from toam.show.live import LiveShow
from toam.show.role_views import clock_face
from toam.show.views import HostView, KeyHint, LampState, Status
from toam_hardware.interface import HEADER_LAMPS, PODIUM_LAMPS

HIDDEN = {
    "unconfirmed": "Answers are hidden. If only you can see this screen, press D 9 1 C.",
    "exposed": "Answers are hidden: this shares a monitor with the big screen. D 9 2 C swaps.",
}
PAUSED = "The holding screen is up. Press any podium's button to test it."
ROOM_NUMBER = "If you like, key in a number that the room calls out. It goes into every draw."
REVEALING = "Watch the big screen. The result shows here when the audience sees it."
CLOSING_KEYS = (
    KeyHint(CLOSING_KEY.upper(), "Close the console"),
    KeyHint("C", "Go back to the show"),
)


def host_view(place: HostPlace, health: Sequence[Status]) -> HostView:
    live, keypad, hidden = place.live, place.keypad, place.answers_hidden
    game, prompt, closing = live.shown.game, _prompt(live), place.asked_to_close
    view, entry, in_menu = live.shown.view, keypad.entry, bool(keypad.path or closing)
    way = [*keypad.path, entry.item] if keypad.path and entry else keypad.path
    heading = " › ".join(item.label.partition(":")[0] for item in way) or english().text(
        prompt.heading
    )
    confirm = _press("C", keypad.pending.label) if keypad.pending else ""
    if closing:
        heading = "Close the console?"
        confirm = _press(CLOSING_KEY.upper(), place.menu.closing("close").label)
    shows_link = keypad.path[-1].link if keypad.path else None
    has_secret = prompt.answer or (entry and entry.secret)
    has_time = live.holding or (view and view.phase in ("opening", "seating"))
    warnings = [
        f"{each.device[:1].upper()}{each.device[1:]} {each.text}" for each in health if not each.ok
    ]
    notes = (*room_notes(live), *(() if hidden else prompt.given), *prompt.notes)
    labels = [f"Podium {number}" for number in range(1, len(prompt.seats) + 1)]
    prices = game.table.rules.header_prices
    lamps = (
        *zip(
            (english().text(price_tag(price, game.currency)) for price in prices),
            HEADER_LAMPS,
            strict=False,
        ),
        *zip(labels, PODIUM_LAMPS, strict=False),
    )
    told = HostView(
        step=live.show.last.number,
        title=view.round.name if view and view.round else live.show.game.title,
        running_order=live.phase.timekeeper.running_order(live.shown.agenda),
        rehearsal=live.show.setup.rehearsal,
        heading=heading,
        in_menu=in_menu,
        confirm=confirm,
        picked=keypad.pending.key if keypad.pending else "",
        say=english().text(prompt.say),
        question=None if live.holding else english().worded(live.shown.telling.captions.question),
        picture=live.picture.seen,
        answer="" if hidden else prompt.answer,
        accept=() if hidden else prompt.accept,
        fact="" if hidden else prompt.fact,
        why_hidden=HIDDEN[place.privacy] if hidden and (has_secret or has_time) else "",
        notes=(*outcome(live, keypad), *_notes(live), *(() if in_menu else notes)),
        sketch=english().worded(prompt.sketch),
        standings=standings(live),
        entry=None if closing else _entry(keypad, hidden),
        link=shows_link() if shows_link and not hidden else "",
        message=place.message,
        warnings=(*warnings, *prompt.warnings),
        keys=CLOSING_KEYS if closing else keypad.hints(),
        podiums=_seats(live, prompt),
        lamps=tuple(LampState(label, name in lamp_names(live.cues.lit)) for label, name in lamps),
        clock=clock_face(live),
        recent=tuple(live.showing.recent),
        health=tuple(health),
    )
    return in_the_crews_order(told, live.names)


def _prompt(live: LiveShow) -> Prompt:
    """During a reveal it stays with the audience, so that the host cannot blurt out the result."""
    prompt, plates = live.shown.prompt, live.shown.telling.captions.plates
    prompt = replace(prompt, seats=prompt.seats or tuple(map(_seat, plates)))
    if live.holding:
        return replace(prompt, heading="Paused", say=PAUSED, notes=(), given=(), sketch=())
    if live.reveal:
        return replace(prompt, say=REVEALING)
    return replace(prompt, say=live.room.say_with_no_phones(live.shown.step) or prompt.say)


def _seat(plate: Nameplate | None) -> Seat:
    if plate is None:
        return EMPTY_SEAT
    text = english().text
    return Seat(plate.name, text(plate.detail), text(plate.score), text(plate.tag))


def _seats(live: LiveShow, prompt: Prompt) -> tuple[Seat, ...]:
    return tuple(
        replace(seat, figures=" · ".join(filter(None, (seat.figures, live.phone_links.get(n)))))
        for n, seat in enumerate(prompt.seats)
    )


def _press(key: str, label: str) -> str:
    return f"Press {key} to {label[:1].lower()}{label[1:]}"


def _notes(live: LiveShow) -> list[str]:
    notes = [live.tested] if live.holding and live.tested else []
    if takes_called_number(live.show.last) and not live.holding:
        number = live.show.called_number
        notes.append(f"The room's number: {number}" if number else ROOM_NUMBER)
    if live.buzzers.record:
        notes.append(str(live.buzzers.record))
    if live.shown.controls.race:
        notes.append(f"The buzzers are {'open' if live.buzzers.gate == 'open' else 'closed'}.")
    if live.clip.sounding(live.clock()):
        notes.append("The clip is playing.")
    clock = None if live.reveal else live.countdown
    if clock and clock.started and clock.ends is None and clock.left:
        in_menu = clock.wanted and not live.holding
        notes.append("The clock waits for the menu." if in_menu else "The clock is paused.")
    if not live.reveal and (seal := live.show.closing_seal):
        notes.append(f"Closing seal: {seal}")
    if live.settings.muted:
        notes.append("The sound is muted.")
    return notes


def _entry(keypad: Keypad, hidden: bool) -> str | None:
    entry = keypad.entry
    if entry is None:
        return None
    earlier = (f"{e.label}: {a} · " for e, a in zip(entry.item.fields, entry.answers, strict=False))
    text = str(entry.field.most) if entry.field.all_in and entry.text == ALL_IN else entry.text
    if hidden and entry.secret and text:
        text = "•••"
    return f"{''.join(earlier)}{entry.field.label}: {isolated(text)}"
