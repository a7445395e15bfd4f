"""Builds what one of the host's places shows."""

from collections.abc import Sequence

from toam.host.entry import ALL_IN
from toam.host.keypad import Keypad
from toam.host.place import CLOSING_KEY, HostPlace
from toam.show.lamps import lamp_names
from toam.show.live import LiveShow
from toam.show.role_views import clock_face
from toam.show.views import HostPodium, HostView, KeyHint, LampState, Status
from toam_hardware.interface import HEADER_LAMPS, PODIUM_LAMPS

HIDDEN = {
    "unconfirmed": "Answers are hidden. If only you can see this screen, press D 9 1 C.",
    "exposed": "Answers are hidden: this shares a monitor with the big screen. D 9 2 C swaps.",
}
PAUSED = "The holding screen is up. Press any podium's button to test it."
CLOSING_KEYS = (
    KeyHint(CLOSING_KEY.upper(), "Close the console"),
    KeyHint("C", "Go back to the show"),
)


def host_view(place: HostPlace, health: Sequence[Status]) -> HostView:
    """During a reveal it stays with the audience, so that the host cannot blurt out the result."""
    live, keypad, hidden = place.live, place.keypad, place.answers_hidden
    game, prompt = live.show.game, live.shown.prompt
    heading, say = ("Paused", PAUSED) if live.holding else (prompt.heading, prompt.say)
    if place.asked_to_close:
        heading, say = "Close the console?", f"{place.menu.closing('close').label}?"
    elif keypad.path:
        heading = " › ".join(item.label for item in keypad.path[-2:])
    keys = CLOSING_KEYS if place.asked_to_close else keypad.hints()
    warnings = [f"{each.device.capitalize()} {each.text}" for each in health if not each.ok]
    if hidden:
        warnings.append(HIDDEN[place.privacy])
    labels = [f"Podium {number}" for number in range(1, len(prompt.seats) + 1)]
    lamps = (
        *zip((f"{game.currency}{price}" for price in game.headers), HEADER_LAMPS, strict=False),
        *zip(labels, PODIUM_LAMPS, strict=False),
    )
    return HostView(
        step=live.show.last.number,
        title=game.title,
        rehearsal=live.show.setup.rehearsal,
        heading=heading,
        say=say,
        answer="" if hidden else prompt.answer,
        notes=(*_notes(live), *prompt.notes),
        sketch=prompt.sketch,
        entry=_entry(keypad, hidden),
        message=place.message,
        warnings=(*warnings, *prompt.warnings),
        keys=keys,
        podiums=tuple(HostPodium(seat.name, seat.figures, seat.marked) for seat in prompt.seats),
        lamps=tuple(LampState(label, name in lamp_names(live.cues.lit)) for label, name in lamps),
        clock=clock_face(live),
        recent=tuple(live.recent),
        health=tuple(health),
    )


def _notes(live: LiveShow) -> list[str]:
    notes = [live.tested] if live.holding and live.tested else []
    if live.buzz:
        notes.append(str(live.buzz))
    if live.shown.controls.race:
        notes.append(f"The buzzers are {'open' if live.buttons == 'open' else 'closed'}.")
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
    earlier = (
        f"{ask.label}: {a} · " for ask, a in zip(entry.item.asks, entry.answers, strict=False)
    )
    text = str(entry.ask.most) if entry.ask.all_in and entry.text == ALL_IN else entry.text
    if hidden and entry.ask.secret and text:
        text = "•••"
    return f"{''.join(earlier)}{entry.ask.label}: {text}"
