"""Reads what one night hands to the next."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from toam.problem import Problem
from toam.rules.names import name_key
from toam.rules.settings import Settings
from toam.rules.setup import Arrival, Roster, Setup
from toam.store.request import parse_scores
from toam.store.saved_show import SavedShow, marks
from toam.store.used import shown_in

CARRIED_FROM = "carried from"  # in Setup.asked_for: the earlier show's fingerprint


class Carried(Struct, frozen=True):
    game: str
    fingerprint: str
    rules: Settings
    roster: Roster
    used: tuple[str, ...]
    practice: bool


def carry_from(path: Path) -> Carried:
    show = SavedShow(path)
    if not show.over:
        raise Problem(
            f"{path}: this show is not finished, so its winnings are not final. "
            f"Resume it with `toam play --show {path}` and end it from the menu."
        )
    used = tuple(sorted({*show.setup.used_before, *shown_in(show)}))
    roster = show.game.roster(show.last.state)
    rules, practice = show.game.table.rules, bool(marks(show.setup))
    return Carried(show.setup.game, show.stored.fingerprint, rules, roster, used, practice)


def carried_money(setup: Setup) -> dict[int, int]:
    """Says what each contestant brought from an earlier night, by id. `--scores` are tonight's."""
    if CARRIED_FROM not in setup.asked_for:
        return {}
    tonight = {name for name, score in parse_scores(setup.asked_for.get("--scores")) if score}
    return {who: e.amount for who, e in enumerate(setup.roster.arrivals) if e.name not in tonight}


def with_tonight(roster: Roster, tonight: list[Arrival]) -> Roster:
    """Those named tonight join the end of the line, unless they are still playing."""
    arrivals = list(roster.arrivals)
    for arrival in tonight:
        known = next(
            (e for e in roster.arrivals if name_key(e.name) == name_key(arrival.name)), None
        )
        if known is None:
            arrivals.append(arrival)
        elif arrival.amount:
            raise Problem(f"--scores: {known.name} already brings a score from the carried show.")
        elif known.status == "retired":
            raise Problem(f"--players: {known.name} retired in the carried show.")
        elif known.status == "left" and known in arrivals:
            arrivals.remove(known)
            arrivals.append(replace(known, status="playing"))
    return replace(roster, arrivals=tuple(arrivals))


def making_room(roster: Roster, tonight: list[Arrival]) -> Roster:
    """In a game with no waiting line, those not named tonight give up their podiums."""
    named = {name_key(each.name) for each in tonight}
    arrivals = (
        replace(e, status="left") if e.status == "playing" and name_key(e.name) not in named else e
        for e in roster.arrivals
    )
    return replace(roster, arrivals=tuple(arrivals))
