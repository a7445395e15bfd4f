"""Sets out the running order with its times, for the terminal and to print."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from msgspec import Struct, convert

from toam.evening.playing_out import ItemTrial
from toam.evening.rules.plan import (
    AnyItem,
    Interval,
    Plan,
    Prize,
    RoomRound,
    Round,
    Slide,
    Standings,
)
from toam.formats.pages import render_page
from toam.games.registry import GAMES
from toam.planning.check import Checked
from toam.planning.room_rounds import planned_rounds
from toam.rules.direction import isolated
from toam.rules.room_game import PlannedRound, RoomGameSettings
from toam.rules.views import money
from toam.rules.words import counted, listed

SCORES = {
    "carried": "scores carried",
    "added": "result added to scores",
    "reset": "scores from zero",
}


class SheetRow(Struct, frozen=True):
    time: str
    minutes: str
    label: str
    details: str
    say: str
    is_round: bool


def time_at(plan: Plan, seconds: int) -> str:
    """Returns the time of day, or the time since the start if the evening gives no `starts`."""
    hours, minutes = divmod((plan.starts or 0) + round(seconds / 60), 60)
    return f"+{hours}:{minutes:02}" if plan.starts is None else f"{hours % 24:02}:{minutes:02}"


def _round(item: Round, names: Sequence[str], tried: Sequence[ItemTrial]) -> Iterator[str]:
    game = GAMES[item.game].game
    yield game.title * (game.title != item.name)
    named = listed([names[who] for who in item.named])
    yield {"all": "everyone still in", "top": f"top {item.top}", "named": named}.get(
        item.who, item.who
    )
    games = sorted(each.games for each in tried)[len(tried) // 2]
    if item.heats:
        yield counted(games, "heat")
    elif item.minutes:
        yield f"for {item.minutes:g} minutes (about {counted(games, 'game')})"
    elif game.winner_stays_on:
        yield counted(item.games, "game")
    elif games > 1:
        yield counted(games, "group")
    yield SCORES[item.scores]
    if item.categories:
        where = "on the board:" if game.settings_type().need.per_category else "from"
        yield f"first {where} {listed(list(item.categories))}"


def _room_round(item: RoomRound, planned: PlannedRound | None) -> Iterator[str]:
    settings = convert(item.rules, GAMES[item.game].game.settings_type)
    assert isinstance(settings, RoomGameSettings)
    questions = planned.questions if planned else ()
    yield from settings.details(planned.size if planned else item.draws)
    if item.categories and listed(list(item.categories)) != item.name:
        yield f"from {listed(list(item.categories))}"
    pictures, clips = (sum(bool(getattr(q, e)) for q in questions) for e in ("picture", "clip"))
    yield counted(pictures, "picture") * bool(pictures)
    yield counted(clips, "clip") * bool(clips)


def _details(
    item: AnyItem, names: Sequence[str], tried: Sequence[ItemTrial], planned: PlannedRound | None
) -> str:
    parts: list[str] = []
    match item:
        case RoomRound():
            parts += _room_round(item, planned)
        case Standings(of_room=True):
            parts.append("the room's scores")
        case Round():
            parts += _round(item, names, tried)
        case Slide():
            files = (("picture", item.picture), ("QR code", item.qr), ("music", item.music))
            parts += (f"{what}: {name}" for what, name in files if name)
        case Interval():
            parts += (f"slide: {each.label}" for each in item.slides)
            parts.append(item.music and f"music: {item.music}")
    return "; ".join(filter(None, parts))


def rows(plan: Plan, checked: Checked) -> list[SheetRow]:
    """The times are those that the host's minutes ahead or behind go by."""
    planned = planned_rounds(checked.setup) if checked.setup else {}
    due = list(accumulate(plan.seconds, initial=0))
    return [
        SheetRow(
            time_at(plan, due[n]),
            str(max(1, round(plan.seconds[n] / 60))),
            item.label,
            _details(
                item, checked.names, [each.items[n] for each in checked.tried], planned.get(n)
            ),
            getattr(item, "say", ""),
            isinstance(item, Round | RoomRound),
        )
        for n, item in enumerate(plan.order)
    ]


def when_it_ends(plan: Plan, checked: Checked) -> str:
    lengths = sorted(sum(item.seconds for item in each.items) for each in checked.tried)
    usual = sum(plan.seconds)
    long = max(usual, lengths[len(lengths) * 95 // 100])
    late = f" One night in twenty runs to {time_at(plan, long)}." * (long - usual >= 60)
    return f"The end, after about {counted(round(usual / 60), 'minute')}.{late}"


def _by_place(places: Sequence[Prize], currency: str) -> str:
    each = "; ".join(place.in_words(currency) for place in places)
    total = sum(place.money for place in places)
    return f"From first place: {each}." + f" At most {money(total, currency)} in money." * (
        total > 0
    )


def _stage_prizes(plan: Plan) -> str:
    prizes = plan.prizes
    if plan.stage_prizes is None and plan.currency.startswith(" "):
        return "None are set."
    if prizes is None or plan.stage_prizes is None:
        limit = prizes and prizes.cap is not None and money(prizes.cap, prizes.currency)
        cap = f", up to {limit} in all" if limit else ""
        return f"The scores are money{cap}. For the cost, run toam simulate --evening."
    if prizes.rate is None:
        return _by_place(prizes.places, prizes.currency)
    cap = "no cap" if prizes.cap is None else f"at most {money(prizes.cap, prizes.currency)} in all"
    score = prizes.rate.as_integer_ratio()[1]  # the least that earns a whole amount
    rate = f"{money(prizes.rate * score, prizes.currency)} for {money(score, plan.currency)}"
    return f"{rate}, and so in proportion, with {cap}."


def prizes_in_words(plan: Plan) -> str:
    """Says what can be won, and the most that it can cost."""
    prizes = plan.prizes
    if not (prizes and prizes.room):
        return _stage_prizes(plan) if plan.has_a_stage else "None are set."
    in_the_room = _by_place(prizes.room, prizes.currency)
    if not plan.has_a_stage:
        return in_the_room
    on_the_stage = sum(each.money for each in prizes.places) if prizes.places else prizes.cap
    both = f"The stage: {_stage_prizes(plan)} The room: {in_the_room}"
    if on_the_stage is None or not any(each.money for each in prizes.room):
        return both
    most = on_the_stage + sum(each.money for each in prizes.room)
    return f"{both} Together, at most {money(most, prizes.currency)}."


def _tables(checked: Checked) -> Sequence[str]:
    return checked.setup.tables if checked.setup else ()


def lines(plan: Plan, checked: Checked) -> Iterator[str]:
    yield ", ".join(filter(None, (plan.title, plan.date)))
    for number, each in enumerate(rows(plan, checked), 1):
        details = f" ({each.details})" if each.details else ""
        yield f"{number:>4}  {each.time:>5}  {each.minutes:>3} min  {each.label}{details}"
    yield f"{'':6}{time_at(plan, sum(plan.seconds)):>5}  {when_it_ends(plan, checked)}"
    yield ""
    if tables := _tables(checked):
        yield f"Tables: {len(tables)}"
    if plan.has_a_stage:
        seats = sum(each.seats for each in plan.order if isinstance(each, RoomRound))
        from_the_room = [f"{seats} from the room"] * bool(seats)
        yield f"Players: {listed([*map(isolated, checked.names), *from_the_room]) or 'none yet'}"
    yield f"Prizes: {prizes_in_words(plan)}"
    yield from (f"Questions: {each}" for each in checked.supplies)


def page(plan: Plan, checked: Checked) -> str:
    return render_page(
        Path(__file__).with_name("run_sheet.html"),
        plan=plan,
        rows=rows(plan, checked),
        ends=time_at(plan, sum(plan.seconds)),
        ending=when_it_ends(plan, checked),
        prizes=prizes_in_words(plan),
        tables=_tables(checked),
        checked=checked,
    )
