"""Finds what may go wrong in an evening that reads well. The host could cope with any of it."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec import convert

from toam.evening.file import EveningFile
from toam.evening.playing_out import ItemTrial, Trial, stand_ins
from toam.evening.rules.plan import HowToPlay, Plan, Prize, PrizeGiving, RoomRound, Round, Standings
from toam.formats.findings import Findings
from toam.formats.settings import SettingsFile
from toam.formats.text import quoted
from toam.games.registry import GAMES
from toam.planning.room_rounds import planned_rounds
from toam.rules.room_game import RoomGameSettings
from toam.rules.setup import Setup
from toam.rules.words import counted, listed

LIKELY = 0.05
TRIALS_FOR_A_FIGURE = 100
EARLIEST_START = 9 * 60
MOST_NAMED = 8
# A number too large for "2 tickets", beside a word that may be a currency which we do not know.
LIKE_MONEY = re.compile(r"[1-9][0-9.,' ]+ ?[^\W\d]+\.?|[^\W\d]{1,4}\.? ?[1-9][0-9.,' ]+")


def _how_often(items: Sequence[ItemTrial], happens: Callable[[ItemTrial], bool]) -> str:
    """Returns nothing if it is unlikely."""
    share = sum(map(happens, items)) / len(items)
    if share < LIKELY:
        return ""
    if share == 1:
        return "on every evening simulated"
    if len(items) < TRIALS_FOR_A_FIGURE:
        return "on some evenings"
    return f"on about {min(99, round(100 * share))} evenings in 100"


def doubts(file: SettingsFile[EveningFile], setup: Setup, tried: Sequence[Trial]) -> Findings:
    """An error among these means that the evening cannot go as it is written."""
    doubter = _Doubter(file, setup, tried)
    doubter.start()
    doubter.players()
    doubter.prizes()
    doubter.order()
    doubter.room_rounds()
    return doubter.found


class _Doubter:
    def __init__(
        self, file: SettingsFile[EveningFile], setup: Setup, tried: Sequence[Trial]
    ) -> None:
        self.file, self.setup, self.tried = file, setup, tried
        self.plan = convert(setup.rules, Plan)
        self.found = Findings()

    def warn(self, cause: str, *keys: str | int) -> None:
        self.found.warn(self.file.place(*keys), cause)

    def error(self, cause: str, *keys: str | int) -> None:
        self.found.error(self.file.place(*keys), cause)

    def start(self) -> None:
        starts, typed = self.plan.starts, self.file.value.starts
        if starts is not None and starts < EARLIEST_START and not re.search("(?i)^0|m", typed):
            self.warn(f"{typed} is in the morning. For the evening, write {typed}pm.", "starts")

    def players(self) -> None:
        if imagined := stand_ins(self.setup):
            cause = "fewer than two are named, so the host must type names."
            self.warn(f"{cause} The estimates add {imagined}.", "players")
            return
        played = frozenset[int]().union(*(each.played for each in self.tried))
        arrivals = enumerate(self.setup.roster.arrivals)
        idle = [e.name for who, e in arrivals if e.status == "playing" and who not in played]
        if len(idle) > MOST_NAMED:
            idle[MOST_NAMED - 1 :] = [f"{len(idle) - MOST_NAMED + 1} more"]
        if idle:
            self.warn(f"{listed(idle)} will not get to play.", "players")

    def prizes(self) -> None:
        places, keys = self.plan.prizes.places if self.plan.prizes else (), ("prizes", "places")
        if len(places) > (most := max(len(each.played) for each in self.tried)):
            among = f"{len(places)} among {counted(most, 'player')}"
            self.error(f"there are more prizes than places: {among}.", *keys)
        for_the_room, tables = self.plan.prizes.room if self.plan.prizes else (), self.setup.tables
        if tables and len(for_the_room) > len(tables):
            among = f"{len(for_the_room)} among {counted(len(tables), 'table')}"
            self.error(f"there are more prizes than places: {among}.", "prizes", "room")
        for key, prizes in (("places", places), ("room", for_the_room)):
            self.amounts(prizes, "prizes", key)

    def amounts(self, places: Sequence[Prize], *keys: str) -> None:
        for prize in (each.goods for each in places if LIKE_MONEY.fullmatch(each.goods)):
            advice = "If it is money, give its word as the prizes' `currency`."
            self.warn(f"{quoted(prize)} counts as goods. {advice}", *keys)
        if any(0 < a.money < b.money for a, b in pairwise(places)):
            self.warn("a lower place wins more than a higher. Put first place first.", *keys)

    def order(self) -> None:
        rounds = {n: item for n, item in enumerate(self.plan.order) if isinstance(item, Round)}
        in_the_room = {n: e for n, e in enumerate(self.plan.order) if isinstance(e, RoomRound)}
        prizes, games = (
            self.plan.prizes,
            {e.game for e in self.plan.order if isinstance(e, Round | RoomRound)},
        )
        settings = (
            convert(e.rules, GAMES[e.game].game.settings_type) for e in in_the_room.values()
        )
        room_is_placed = bool(prizes and prizes.room) or any(
            isinstance(each, RoomGameSettings) and each.has_the_scores for each in settings
        )
        placing = {**rounds, **in_the_room} if room_is_placed else rounds
        for n, item in enumerate(self.plan.order):
            keys, first = ("order", n), not any(number < n for number in rounds)
            nobody_has_played = not any(number < n for number in (*rounds, *in_the_room))
            match item:
                case Round():
                    self.round(item, [each.items[n] for each in self.tried], first, *keys)
                case PrizeGiving() if not any(number < n for number in placing):
                    self.error("the prizes come before any round, so nobody has a place.", *keys)
                case PrizeGiving() if n < max(placing):
                    self.warn(
                        "a round comes after the prizes, and may change who gets them.", *keys
                    )
                case Standings() if nobody_has_played if item.of_room else first:
                    self.warn("the standings come before any round, so they are empty.", *keys)
                case HowToPlay() if item.round.game not in games:
                    self.warn("no round plays this game.", *keys)

    def room_rounds(self) -> None:
        planned = planned_rounds(self.setup) if self.setup.pack.questions else {}
        for n, each in planned.items():
            if not each.size and self.file.faults:
                continue  # A category that is not there has been noted.
            if each.size < each.wanted:
                cause = f"its categories have {counted(each.size, 'question')} left for this round"
                say = self.warn if each.size else self.error
                say(f"{cause}{f', not {each.wanted}' * bool(each.size)}.", "order", n, "categories")

    def round(self, item: Round, tried: Sequence[ItemTrial], first: bool, *keys: str | int) -> None:
        who, field = (*keys, "who"), max(each.field for each in tried)
        scores = any(each.amount for each in self.setup.roster.arrivals)
        too_soon = "has nobody to choose from: no round on the stage comes before it."
        if first and item.who == "winners":
            self.error(f"`winners` {too_soon}", *who)
            return
        if item.who == "top" and item.top > field:
            more = f"is more than the {field} who can still be in"
            self.warn(f"`top {item.top}` {more}, so it puts nobody out.", *who)
        if first and item.who == "top" and not scores:
            self.error(f"`top {item.top}` {too_soon}", *who)
        elif often := _how_often(tried, lambda each: each.lot):
            cause = f"the last of these {item.top} places is given by lot {often}"
            then = "Players are level for it, so the console picks among them at random."
            advice = "To make that rarer, play more games first, or let another number through."
            self.warn(f"{cause}. {then} {advice}", *who)
        if often := _how_often(tried, lambda each: each.line_up < 2):
            advice = "The host must then add someone, or skip it."
            self.warn(f"this round has fewer than two contestants {often}. {advice}", *who)
        if item.games > 1 and (often := _how_often(tried, lambda e: 0 < e.games < item.games)):
            cause = f"the round ends before {item.games} games {often}"
            self.warn(f"{cause}, with nobody left to come on.", *keys, "games")
