"""Chooses and words what is fit to publish of a show: who won what, and whom to thank."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby, pairwise

from msgspec import Struct

from toam.evening.rules.plan import Plan, RoomRound, Round
from toam.look.look import Look
from toam.look.words import Words
from toam.reports.report import Report
from toam.rules.game import AnyGame
from toam.rules.views import Sponsor
from toam.rules.words import gist

ON_THE_ROSTRUM = 3
MOST_JOINT_WINNERS = 6  # any more are listed like the rest
LEADING_PLACES = 10  # among single phones. Every table is listed.
MOST_LEADERS = 25  # however many are level, besides those with a prize
FOR_REAL = ("chosen seed", "practice money")  # marks that do not make a show a practice


class Entry(Struct, frozen=True):
    place: int | None  # None for someone who withdrew
    name: str
    score: str
    money: str = ""
    goods: tuple[str, ...] = ()


class Ranking(Struct, frozen=True):
    heading: str
    rostrum: list[tuple[str, Entry]]  # each with their place in words
    rest: list[Entry]
    note: str = ""


class Results(Struct, frozen=True):
    """Nothing else of a show reaches the page, so it can hold no question or answer."""

    title: str
    date: str
    cautions: list[str]
    rankings: list[Ranking]
    sponsors: list[Sponsor]


def results_of(report: Report, game: AnyGame, look: Look) -> Results:
    words, plan = look.words, game.table.rules
    has_prizes = isinstance(plan, Plan) and plan.stage_prizes is not None
    stage = _stage(report, words, has_prizes)
    room = _room(report, words, bool(game.table.room.tables), leads=stage is None)
    cautions = {
        "results-practice": any(mark not in FOR_REAL for mark in report.marks),
        "results-unfinished": not report.finished,
    }
    return Results(
        look.title_for(game.shown_title()),
        report.date,
        [words.say(key) for key, applies in cautions.items() if applies],
        [each for each in (stage, room) if each],
        _sponsors(game, look),
    )


def _prize(
    report: Report, words: Words, money: Decimal, goods: tuple[str, ...]
) -> tuple[str, tuple[str, ...]]:
    if not report.finished:
        return "", ()
    counted = (name if n == 1 else f"{n} × {name}" for name, n in Counter(goods).items())
    return words.money(money, report.prize_currency) if money else "", tuple(counted)


def _stage(report: Report, words: Words, has_prizes: bool) -> Ranking | None:
    played = [each for each in report.contestants if each.played]
    in_points, entries = report.currency.startswith(" "), []
    for each in played:
        money, goods = _prize(report, words, report.to_pay[each.name], report.goods[each.name])
        score = words.money(each.winnings, report.currency)
        if score == money or (has_prizes and report.finished and not in_points):
            score = ""  # play money would be taken for a prize
        elif not in_points and (money or goods):
            score = words.say("results-score", amount=score)
        entries.append(Entry(each.place, each.name, score, money, goods))
    if not entries:
        return None
    scores = [each.winnings for each in played if each.place]
    puzzling = any(above < below for above, below in pairwise(scores))
    return Ranking(
        words.say("final-standings" if report.finished else "standings"),
        *_with_rostrum(entries, words, report.finished),
        words.say("stayed-in-longer") if puzzling and any(e.score for e in entries) else "",
    )


def _room(report: Report, words: Words, by_tables: bool, leads: bool) -> Ranking | None:
    leaders = [e for e in report.room if by_tables or (e.place <= LEADING_PLACES and e.score > 0)]
    named = {each.name for each in (leaders if by_tables else leaders[:MOST_LEADERS])}
    named |= {each.name for each in report.room_winners if report.finished}
    entries = [
        Entry(
            each.place,
            each.name,
            words.money(each.score, " points"),
            *_prize(report, words, each.to_pay, each.goods),
        )
        for each in report.room
        if each.name in named
    ]
    if not entries:
        return None
    unnamed = sum(each.name not in named for each in leaders)
    own_heading = "final-standings" if report.finished else "standings"
    return Ranking(
        words.say(own_heading if leads else "best-in-the-room"),
        *_with_rostrum(entries, words, leads and report.finished),
        words.say("and-more", count=unnamed) if unnamed else "",
    )


def _with_rostrum(
    entries: Sequence[Entry], words: Words, wanted: bool
) -> tuple[list[tuple[str, Entry]], list[Entry]]:
    """Those who share a place are all on the rostrum, or none of them is."""
    rostrum: list[tuple[str, Entry]] = []
    for place, sharing in groupby(entries if wanted else (), lambda each: each.place):
        level = list(sharing)
        if not place or len(rostrum) + len(level) > (
            ON_THE_ROSTRUM if rostrum else MOST_JOINT_WINNERS
        ):
            break
        heading = words.say("joint-place" if level[1:] else "place", place=place)
        rostrum += ((heading, each) for each in level)
    return rostrum, list(entries[len(rostrum) :])


def _sponsors(game: AnyGame, look: Look) -> list[Sponsor]:
    """Each is thanked once, whether or not their round or category came up."""
    plan = game.table.rules
    order = plan.order if isinstance(plan, Plan) else ()
    of_rounds = (each.sponsor for each in order if isinstance(each, Round | RoomRound))
    categories = {gist(each.whole_name) for each in game.table.pack.categories}
    of_categories = (each for category, each in look.sponsors.items() if category in categories)
    thanked: dict[str, Sponsor] = {}
    for each in filter(None, (*of_rounds, *of_categories)):
        if not thanked.setdefault(each.name.casefold(), each).logo:
            thanked[each.name.casefold()] = each
    return list(thanked.values())
