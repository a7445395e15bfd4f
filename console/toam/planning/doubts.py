"""What may go wrong in an evening that reads well. The host could cope with any of it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from toam.evening.playing_out import ItemTrial, Trial, stand_ins
from toam.evening.reading import Keys
from toam.evening.rules.plan import HowToPlay, Plan, PrizeGiving, Round, Standings
from toam.formats.text import quoted
from toam.rules.setup import Setup
from toam.rules.words import counted, listed

LIKELY = 0.05
TRIALS_FOR_A_FIGURE = 100
EARLIEST_START = 9 * 60
MOST_NAMED = 8
_UNIT = "(p|pence|pounds?|quid|euros?|dollars?|cents?|gbp|eur|usd)"
MONEY_IN_WORDS = re.compile(f"[0-9.,]+ ?{_UNIT}|{_UNIT} ?[0-9.,]+", re.IGNORECASE)


class Doubt(Struct, frozen=True):
    text: str
    keys: Keys
    certain: bool = False  # the evening cannot go as it is written


def _how_often(items: Sequence[ItemTrial], happens: Callable[[ItemTrial], bool]) -> str:
    """Empty if it is unlikely."""
    share = sum(map(happens, items)) / len(items)
    if share < LIKELY:
        return ""
    if share == 1:
        return "on every evening simulated"
    if len(items) < TRIALS_FOR_A_FIGURE:
        return "on some evenings"
    return f"on about {min(99, round(100 * share))} evenings in 100"


def _round(
    item: Round, tried: Sequence[ItemTrial], first: bool, scores: bool, *keys: str | int
) -> Iterator[Doubt]:
    who, field = (*keys, "who"), max(each.field for each in tried)
    if first and item.who == "winners":
        yield Doubt("`winners` has nobody to choose from: no round comes before it.", who, True)
        return
    if item.who == "top" and item.top > field:
        text = (
            f"`top {item.top}` is more than the {field} who can still be in, so it puts nobody out."
        )
        yield Doubt(text, who)
    if first and item.who == "top" and not scores:
        text = f"`top {item.top}` has nobody to choose from: no round comes before it."
        yield Doubt(text, who, True)
    elif often := _how_often(tried, lambda each: each.lot):
        advice = "Let more play before it, or choose another number."
        yield Doubt(f"a tie at this cut goes by lot {often}. {advice}", who)
    if often := _how_often(tried, lambda each: each.line_up < 2):
        advice = "The host must then add someone, or skip it."
        yield Doubt(f"this round has fewer than two contestants {often}. {advice}", who)
    if item.games > 1 and (often := _how_often(tried, lambda each: 0 < each.games < item.games)):
        text = f"the round ends before {item.games} games {often}, with nobody left to come on."
        yield Doubt(text, (*keys, "games"))


def _order(setup: Setup, plan: Plan, tried: Sequence[Trial]) -> Iterator[Doubt]:
    rounds = {n: item for n, item in enumerate(plan.order) if isinstance(item, Round)}
    scores = any(each.amount for each in setup.roster.entrants)
    for n, item in enumerate(plan.order):
        keys, first = ("order", n), not any(number < n for number in rounds)
        match item:
            case Round():
                yield from _round(item, [each.items[n] for each in tried], first, scores, *keys)
            case PrizeGiving() if first:
                yield Doubt("the prizes come before any round, so nobody has a place.", keys, True)
            case PrizeGiving() if n < max(rounds):
                yield Doubt("a round comes after the prizes, and may change who gets them.", keys)
            case Standings() if first:
                yield Doubt("the standings come before any round, so they are empty.", keys)
            case HowToPlay() if all(each.game != item.round.game for each in rounds.values()):
                yield Doubt("no round plays this game.", keys)


def _prizes(plan: Plan, tried: Sequence[Trial]) -> Iterator[Doubt]:
    places, keys = plan.prizes.places if plan.prizes else (), ("prizes", "places")
    if len(places) > (most := max(len(each.played) for each in tried)):
        text = f"there are more prizes than places: {len(places)} among {counted(most, 'player')}."
        yield Doubt(text, keys, True)
    for prize in (each.goods for each in places if MONEY_IN_WORDS.fullmatch(each.goods)):
        yield Doubt(f"{quoted(prize)} counts as goods. For money, write only the number.", keys)
    if any(0 < a.money < b.money for a, b in pairwise(places)):
        text = "a lower place wins more than a higher. Put first place first, and 1500, not 1,500."
        yield Doubt(text, keys)


def _players(setup: Setup, plan: Plan, tried: Sequence[Trial]) -> Iterator[Doubt]:
    if imagined := stand_ins(setup):
        text = (
            f"fewer than two are named, so the host must type names. The estimates add {imagined}."
        )
        yield Doubt(text, ("players",))
        return
    played = frozenset[int]().union(*(each.played for each in tried))
    entrants = enumerate(setup.roster.entrants)
    idle = [each.name for who, each in entrants if each.status == "playing" and who not in played]
    if len(idle) > MOST_NAMED:
        idle[MOST_NAMED - 1 :] = [f"{len(idle) - MOST_NAMED + 1} more"]
    if idle:
        yield Doubt(f"{listed(idle)} will not get to play.", ("players",))


def doubts(setup: Setup, plan: Plan, starts: str, tried: Sequence[Trial]) -> Iterator[Doubt]:
    """`starts` is as it was typed."""
    if (
        plan.starts is not None
        and plan.starts < EARLIEST_START
        and not re.search("^0|m", starts, re.IGNORECASE)
    ):
        yield Doubt(f"{starts} is in the morning. For the evening, write {starts}pm.", ("starts",))
    yield from _players(setup, plan, tried)
    yield from _prizes(plan, tried)
    yield from _order(setup, plan, tried)
