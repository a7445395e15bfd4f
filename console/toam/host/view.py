"""Builds the host monitor's text."""

from collections.abc import Sequence

from toam.host.keypad import Keypad
from toam.host.menus import Offers
from toam.rules.controls import Prompt
from toam.show.frames import HostPodium, HostView, LampState, Status
from toam.show.play import Play
from toam.store.journal import Journal
from toam_hardware.interface import HEADER_LAMPS, PODIUM_LAMPS

HIDDEN = {
    "unconfirmed": "Answers are hidden. If only you can see this window, press D 9 1 C.",
    "exposed": "Answers are hidden: this shares a monitor with the big screen. D 9 2 C swaps.",
}
PAUSED = "The holding screen is up. Press any podium's button to test it."


def storage_health(journal: Journal) -> list[Status]:
    health = []
    if disk := journal.disk:
        text = f"is NOT being saved ({disk.trouble}). Play on: it will catch up when it can"
        health.append(Status("show file", not disk.trouble, text if disk.trouble else "is saved"))
    if stick := journal.mirror_writer:
        fault = ""
        if stick.trouble:
            fault = f"is not being written ({stick.trouble})"
        elif journal.mirror_shares_disk:
            fault = "is on the show's own disk, and would be lost with it: is the stick in?"
        health.append(Status("mirror", not fault, fault or "is being kept"))
    return health


def host_view(
    play: Play,
    prompt: Prompt,
    keypad: Keypad,
    offers: Offers,
    health: Sequence[Status],
    message: str,
) -> HostView:
    game, hidden = play.show.game, offers.answers_hidden
    heading, say = ("Paused", PAUSED) if play.studio.holding else (prompt.heading, prompt.say)
    if keypad.path:
        heading = " › ".join(item.label for item in keypad.path[-2:])
    notes = [str(play.buzz)] if play.buzz else []
    if play.controls.race:
        notes.append("The buzzers are closed." if play.buzzers_closed else "The buzzers are open.")
    if play.studio.holding and play.tested:
        notes.insert(0, play.tested)
    clock = play.countdown
    if clock and clock.started and clock.ends is None and clock.left:
        notes.append("The clock is paused.")
    if play.studio.muted:
        notes.append("The sound is muted.")
    warnings = [f"{each.device.capitalize()} {each.text}" for each in health if not each.ok]
    if hidden:
        warnings.append(HIDDEN[offers.privacy])
    labels = [f"Podium {number}" for number in range(1, len(prompt.seats) + 1)]
    lamps = (
        *zip((f"{game.currency}{price}" for price in game.headers), HEADER_LAMPS, strict=False),
        *zip(labels, PODIUM_LAMPS, strict=False),
    )
    return HostView(
        title=game.title,
        rehearsal=play.show.setup.rehearsal,
        heading=heading,
        say=say,
        answer="" if hidden else prompt.answer,
        notes=(*notes, *prompt.notes),
        sketch=prompt.sketch,
        entry=_entry(keypad, hidden),
        message=message,
        warnings=(*warnings, *prompt.warnings),
        keys=keypad.hints(),
        podiums=tuple(HostPodium(seat.name, seat.figures, seat.marked) for seat in prompt.seats),
        lamps=tuple(LampState(label, name in play.effects.lit) for label, name in lamps),
        clock=play.countdown.face() if play.countdown else None,
        recent=tuple(play.recent),
        health=tuple(health),
    )


def _entry(keypad: Keypad, hidden: bool) -> str | None:
    entry = keypad.entry
    if entry is None:
        return None
    earlier = (
        f"{ask.label}: {a} · " for ask, a in zip(entry.item.asks, entry.answers, strict=False)
    )
    text = "•••" if hidden and entry.ask.secret and entry.text else entry.text
    return f"{''.join(earlier)}{entry.ask.label}: {text}"
