"""Builds the audience's view, field by field, so that no secret can slip into it."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from toam.evening.rules import groups, line_up, places, room_rounds
from toam.evening.rules.explaining import how_to_steps
from toam.evening.rules.plan import HowToPlay, Interval, RoomRound, Round, Slide, Standings
from toam.evening.rules.state import Guest, State
from toam.evening.rules.table import Table
from toam.evening.rules.view import Award, EveningView, Person, SlideView
from toam.rules.messages import Text, series_with_and, title_of
from toam.rules.room.asking import RoomPlace
from toam.rules.room.places import MOST_SHOWN
from toam.rules.views import RoundInfo, View
from toam.rules.words import listed

PHOTOS_AHEAD = 40


def game_is_showing(state: State) -> bool:
    return state.item_phase is None and not (state.inserts or state.entrances)


def prize_currency(table: Table) -> str:
    return (table.rules.prizes or table.rules).currency


def _game_title(table: Table, item: Round | RoomRound) -> Text:
    return title_of(item.game, table.games[item.game].title)


def _named(table: Table, item: Round | RoomRound) -> RoundInfo:
    """A name that the producer did not type is put into the show's language."""
    info = RoundInfo(item.game, item.name)
    if item.name == table.games[item.game].title and not item.name_is_typed:
        return replace(info, stock_name=_game_title(table, item))
    if item.name == listed([*item.categories]):
        return replace(info, stock_name=series_with_and(*item.categories))
    return info


def _round_info(table: Table, state: State) -> RoundInfo:
    item, due = table.round(state), False
    if item.minutes and state.item_phase is None:
        record = state.rounds[-1]
        due = not record.out_of_time and state.paced - record.paced_from >= 60 * item.minutes
    return replace(_named(table, item), time_is_up=due, sponsor=item.sponsor)


def _portraits(table: Table, state: State, ids: Iterable[int]) -> tuple[tuple[str, str], ...]:
    profiles = table.rules.profiles
    photos = {who: profiles[who].photo for who in ids if who in profiles and profiles[who].photo}
    return (
        tuple((e.name, photos[e.who]) for e in state.guests() if e.who in photos) if photos else ()
    )


def audience_view(table: Table, state: State) -> View:
    if state.sitting and game_is_showing(state):
        view: View = table.game(state).audience(state.sitting.state)
        playing = _portraits(table, state, state.rounds[-1].group)
        return replace(view, round=_round_info(table, state), portraits=playing)
    if (own := room_rounds.showing(table, state)) and isinstance(
        item := table.item(state), RoomRound
    ):
        info = _named(table, item)
        stock_name = own[0].table.rules.stock_name or info.stock_name
        info = replace(info, sponsor=item.sponsor, stock_name=stock_name)
        view = own[0].audience(own[1])
        return replace(view, round=info, games=state.games)
    plan, phase = table.rules, state.phase
    standings = state.standings() if phase in ("standings", "over") else ()
    played = {each.name for each in state.guests() if each.played}
    view = EveningView(
        phase=phase,  # type: ignore[arg-type]
        currency=plan.currency,
        games=state.games,
        standings=tuple(each for each in standings if each.name in played),
        portraits=_portraits(table, state, plan.profiles if standings else ()),
        title=plan.shown_title,
        date=plan.date,
        prize_currency=prize_currency(table),
        photos=tuple(each.photo for each in plan.profiles.values() if each.photo)[:PHOTOS_AHEAD],
        next_slides=_next_slides(table, state),
        **_details(table, state),
    )
    if not view.of_room:
        return view
    placed = places.room_places(table, state)[:MOST_SHOWN] if phase in ("standings", "over") else ()
    return replace(view, currency="", standings=tuple(e.standing for e in placed), portraits=())


def person_of(table: Table, guest: Guest, **changes: Any) -> Person:
    profile = table.rules.profiles.get(guest.who)
    person = Person(guest.name, guest.score, *((profile.photo, profile.about) if profile else ()))
    return replace(person, **changes)


def _awards(table: Table, state: State) -> dict[str, Any]:
    """Gives the room's as long as they are the latest to have been announced."""
    pages = places.announced(table, state)
    of_room = bool(pages) and pages[-1].of_room

    def award(each: RoomPlace) -> Award:
        person = (
            Person(each.name, each.points) if of_room else person_of(table, state.guest(each.who))
        )
        return Award(each.place, person, each.money, each.goods)

    own = (
        page.placed[: MOST_SHOWN if of_room else None] for page in pages if page.of_room == of_room
    )
    earlier = 0 if of_room else sum(page.of_room for page in pages)
    awards = tuple(tuple(map(award, placed)) for placed in own)
    return {"awards": awards, "page": max(0, state.page - earlier), "of_room": of_room}


def _slide(slide: Slide) -> SlideView:
    return SlideView(slide.title, slide.text, slide.picture, slide.qr)


def _next_slides(table: Table, state: State) -> tuple[SlideView, ...]:
    later = replace(table.rules, order=table.rules.order[state.item + 1 :]).slides()
    return tuple(map(_slide, [each for each in later if each.picture or each.qr][:2]))


def _details(table: Table, state: State) -> dict[str, Any]:
    match state.inserts[-1].item if state.inserts else table.item(state):
        case Slide() as slide:
            return {"slides": (_slide(slide),), "music": slide.music}
        case Interval() as interval:
            return {"slides": tuple(map(_slide, interval.slides)), "music": interval.music}
        case Standings(of_room=True):
            return {"of_room": True}
        case HowToPlay(item):
            steps, title = how_to_steps(table, state), _game_title(table, item)
            info = _named(table, item)
            return {"steps": steps, "page": state.page, "game_title": title, "round": info}
        case Round() as item:
            title, info = _game_title(table, item), _round_info(table, state)
            about = {"game_title": title, "heats": item.heats, "round": info}
            return about | _round_details(table, state, item)
    if state.phase in ("prize-giving", "over"):
        return _awards(table, state)
    return {
        "people": tuple(person_of(table, each) for each in state.guests() if not each.withdrawn)
    }


def _round_details(table: Table, state: State, item: Round) -> dict[str, Any]:
    if state.phase in line_up.BEFORE_A_ROUND:
        cut = line_up.makes_a_cut(table, state)
        out = (e for e in state.guests() if cut and e.is_in and e.who not in state.line_up)
        return {
            "people": tuple(person_of(table, state.guest(who)) for who in state.line_up),
            "out": tuple(person_of(table, each) for each in out),
            "by_lot": bool(line_up.tie_at_cut(item, state)),
            "sittings": groups.groups_needed(table, item, len(state.line_up)),
            "too_few": not line_up.can_start(table, state),
        }
    record = state.rounds[-1]
    guests = [*map(state.guest, state.entrances[:1] or record.group)]
    people = [person_of(table, each) for each in guests]
    if state.sitting and state.phase == "round-result":
        won = state.sitting.winners
        people = sorted(
            (
                person_of(table, each, amount=each.score - each.aside, winner=each.who in won)
                for each in guests
                if each.who in record.players or each.played
            ),
            key=lambda each: (not each.winner, -each.amount),
        )
    return {
        "people": tuple(people),
        "sitting": record.sittings + (state.sitting is None),
        "sittings": record.sittings + groups.groups_needed(table, item, len(record.waiting)),
    }
