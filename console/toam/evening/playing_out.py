"""Computer players play a whole evening, with no console."""

import hashlib
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count, islice
from random import Random

from msgspec import convert
from msgspec.structs import replace

from toam.evening.rules import places
from toam.evening.rules.game import Evening
from toam.evening.rules.moves import SKIP
from toam.evening.rules.plan import Plan, RoomRound, Round
from toam.evening.rules.state import State
from toam.games.computer_players import SKILL, ComputerPlayers
from toam.games.practice_pack import practice_pack
from toam.games.registry import build_game, kind_of
from toam.problem import Problem
from toam.rules.draws import Draws
from toam.rules.events import Log
from toam.rules.questions import Pack, Question
from toam.rules.room.answers import Answer
from toam.rules.setup import Arrival, Roster, Setup

MOST_MOVES = 10_000  # in one game; a hundred is usual
SUSPICIOUS_MOVES = 300
TRIALS = 20  # for the estimates that are stored with a show
MOVES_A_TRIAL = 1_500  # about four hours of play
FEWEST_IMAGINED, MOST_IMAGINED = 4, 40  # contestants
MOST_TABLES_TRIED = 12  # More would change neither the times nor the stage.


def play_out(
    evening: Evening, players: ComputerPlayers, seed: str, skipped: Collection[int] = ()
) -> Iterator[tuple[State, Log]]:
    """Yields after each move. The seed decides every draw and every choice."""
    draws, luck = Draws(hashlib.sha256(seed.encode()).digest()), Random(seed)
    answers: dict[int, tuple[Answer, ...]] = {}  # by the step that closes their question
    evening = evening.with_table(draws=draws).with_room(answers_at=lambda n, _: answers.get(n, ()))
    state, _ = evening.start()
    moves, where = 0, (state.item, state.games)
    while not state.over:
        move, step = SKIP, len(answers) + 1 if state.room_sitting else 0
        if state.item not in skipped:
            view = evening.audience(state)
            if step:
                answers[step] = players.room_answers(view, luck)
            move = players.choose(view, luck)
        state, log = evening.apply(state, move, step)
        moves, where = (moves + 1) * (where == (state.item, state.games)), (state.item, state.games)
        if moves > MOST_MOVES:
            raise Problem(
                f"Under these rules a game of {evening.table.round(state).name} was still going "
                f"after {MOST_MOVES:,} moves. Check that its awards can pay for a match."
            )
        yield state, log


@dataclass
class ItemTrial:
    """How one item went."""

    seconds: int = 0
    moves: int = 0
    games: int = 0
    questions: int = 0
    field: int = 0  # who was still in as it began
    line_up: int = 0
    lot: bool = False  # at its cut


@dataclass(frozen=True)
class Trial:
    """One evening that was played out."""

    items: list[ItemTrial]
    to_pay: Decimal
    played: frozenset[int]  # contestants' ids
    moves: int


def try_out(
    evening: Evening, seed: str, skill: float = SKILL, known: dict[int, ItemTrial] | None = None
) -> Trial:
    """The `known` items are not played, so whatever could be won in them is left out."""
    plan, known = evening.table.rules, known or {}
    players = kind_of(evening.name).computer_players(evening.table.pack).with_skill(skill)
    items = [ItemTrial() for _ in plan.order]
    before, moves = evening.start()[0], 0
    for state, log in play_out(evening, players, seed, known):
        if before.item >= 0:
            item = items[before.item]
            item.seconds += state.paced - before.paced
            item.moves += 1
            item.games += state.games - before.games
            item.questions += sum(event.kind == "asked" for event in log)
        if before.item != state.item < len(items):
            item = items[state.item]
            item.field = sum(each.is_in for each in state.guests())
            item.line_up, item.lot = len(state.line_up), any(e.kind == "lot" for e in log)
        before, moves = state, moves + 1
    items = [known.get(number, each) for number, each in enumerate(items)]
    for number, seconds in plan.allowed.items():
        items[number].seconds = seconds
    to_pay = places.total_to_pay(evening.table, before)
    return Trial(items, to_pay, frozenset(e.who for e in before.guests() if e.played), moves)


def stand_ins(setup: Setup) -> int:
    """Returns how many contestants to imagine, if their names are left for the night."""
    plan = convert(setup.rules, Plan)
    named = sum(each.status == "playing" for each in setup.roster.arrivals)
    gives_players = (e for e in plan.order if isinstance(e, Round | RoomRound))
    first = next((e for e in gives_players if isinstance(e, Round) or e.seats), None)
    if named >= 2 or not isinstance(first, Round):
        return 0
    cuts = (item.top + 1 for item in plan.order if isinstance(item, Round))
    wanted = max(FEWEST_IMAGINED, *cuts, len(plan.prizes.places) if plan.prizes else 0)
    return min(wanted, MOST_IMAGINED) - named


def _for_the_room(pack: Pack, item: RoomRound, first: int) -> Pack:
    """Returns the round's own categories, whose length and clocks matter, or else some spares."""
    if not item.categories:
        return Pack(tuple(Question.of(f"Spare {first + n}", True) for n in range(item.draws)))
    named = {n for n, each in enumerate(pack.categories) if each.name in item.categories}
    return pack.keeping(lambda each: each.category in named)


def for_practice(setup: Setup) -> Setup:
    """With enough contestants and questions to be played out, whatever it has itself."""
    taken = {each.name.casefold() for each in setup.roster.arrivals}
    names = (name for n in count(1) if (name := f"Stand-in {n}").casefold() not in taken)
    arrivals = (*setup.roster.arrivals, *map(Arrival, islice(names, stand_ins(setup))))
    plan = convert(setup.rules, Plan)
    pack = replace(practice_pack(plan.need), special=setup.pack.special)
    for item in (each for each in plan.order if isinstance(each, RoomRound)):
        pack = pack.plus(_for_the_room(setup.pack, item, len(pack.questions)))
    return replace(setup, roster=Roster(arrivals), pack=pack, used_before=())


def evening_of(setup: Setup) -> Evening:
    evening = build_game(setup)
    assert isinstance(evening, Evening)
    return evening


def trials(
    setup: Setup, most: int | None = None, before_each: Callable[[], None] = lambda: None
) -> list[Trial]:
    """Returns the same ones every time, and fewer for a very long evening.

    They are for the times and the stage. A round of the room's that fills no seat goes alike on
    every evening, and so is played only in the first.
    """
    most, setup = most or TRIALS, replace(setup, tables=setup.tables[:MOST_TABLES_TRIED])
    evening, found, moves = evening_of(for_practice(setup)), list[Trial](), 0
    order = enumerate(evening.table.rules.order)
    alike = [n for n, each in order if isinstance(each, RoomRound) and not each.seats]
    while len(found) < most and moves < most * MOVES_A_TRIAL:
        before_each()
        known = {n: first.items[n] for first in found[:1] for n in alike}
        found.append(try_out(evening, f"estimate/{len(found)}", known=known))
        moves += found[-1].moves
    return found


def make_sure_it_ends(setup: Setup) -> None:
    """Raises what `trials` would, but plays only one evening unless its games run very long."""
    [first] = trials(setup, 1)
    rounds = zip(convert(setup.rules, Plan).order, first.items, strict=True)
    if any(isinstance(a, Round) and b.moves > SUSPICIOUS_MOVES * (b.games or 1) for a, b in rounds):
        trials(setup)


def estimate_seconds(tried: Sequence[Trial]) -> tuple[int, ...]:
    """Returns how long each item takes on average, at the stated pace."""
    by_item = zip(*(each.items for each in tried), strict=True)
    return tuple(sum(each.seconds for each in items) // len(tried) for items in by_item)
