"""The crew's say over the room's names, and over who may play."""

from collections.abc import Iterable

from toam.rules.history import Step
from toam.rules.moves import RENAME, Move, Refusal
from toam.rules.names import name_key
from toam.rules.room.answers import RoomRecord
from toam.rules.room.asking import SEAT
from toam.show.room.answer_box import NAME
from toam.show.room.room import Room
from toam.show.room.tables import GoingUp
from toam.show.views import NameRequest


def waiting_names(room: Room) -> tuple[NameRequest, ...]:
    """Returns them oldest first."""
    made_up, sheet = room.people.own_name, room.box.sheet(NAME).items()
    return tuple(NameRequest(n, str(each.what), made_up(n), each.when) for n, each in sheet)


def waiting_name(room: Room, person: int) -> str:
    """Returns the name that they would take a seat under, if the crew has yet to approve it."""
    if room.people.tables:
        going_up = sent_up(room, person)
        on_stage = (each.name for each in room.show.state.everyone())
        return going_up.name if going_up and going_up.name not in on_stage else ""
    given = room.box.sheet(NAME).get(room.people.browser(person))
    return str(given.what) if given else ""


def sent_up(room: Room, table: int) -> GoingUp | None:
    taken = room.box.taken.tables.get(table)
    return taken.going_up if taken else None


def phone_for_seat(room: Room, person: int, who: int) -> str | None:
    """Returns the browser of whoever took that seat. At a table, it is the one that named them."""
    if not room.people.tables:
        return room.people.browser(person)
    going_up, everyone = sent_up(room, person), room.show.state.everyone()
    seated = going_up and any((e.who, e.name) == (who, going_up.name) for e in everyone)
    return going_up.browser if going_up and seated else None


def rule_on(room: Room, browser: str, name: str, approved: bool) -> None:
    """Approves or refuses a name that is waiting, or takes back one that was approved."""
    person = room.people.number(browser)
    if asked := [e for e in waiting_names(room) if (e.browser, e.name) == (browser, name)]:
        if approved and room.box.is_taken(name, person):
            raise Refusal("That name is taken.")
        _settle(room, asked, approved)
    elif person is None or room.people.approved.get(person) != name:
        raise Refusal("That name is no longer waiting.")
    elif not approved:
        room.note(RoomRecord(names=((person, ""),)))


def rule_on_all(room: Room, up_to: int, approved: bool) -> None:
    if not (seen := [each for each in waiting_names(room) if each.order <= up_to]):
        raise Refusal("Those names are no longer waiting.")
    _settle(room, seen, approved)


def _settle(room: Room, requests: Iterable[NameRequest], approved: bool) -> None:
    """Of two who ask for one name, the first has it."""
    names: dict[str, tuple[int, str]] = {}
    refused, settled = [], {}
    for each in requests:
        person, settled[each.browser] = room.people.register.add(each.browser), each.name
        free = name_key(each.name) not in names and not room.box.is_taken(each.name, person)
        if approved and free:
            names[name_key(each.name)] = person, each.name
        else:
            refused.append(person)
    room.note(RoomRecord(names=tuple(names.values()), refused=tuple(refused)))
    room.box.drop_names(settled)


def approve_by_seating(room: Room, move: Move) -> None:
    """Seating someone under the name that they asked for is the host's approval of it."""
    for person, _ in room.part.seated if move.verb == SEAT.verb and not room.people.tables else ():
        if move == SEAT(person, name := waiting_name(room, person)):
            _settle(room, [NameRequest(room.people.browser(person), name, "", 0)], approved=True)


def remove(room: Room, browser: str) -> None:
    if room.people.number(browser) is None and browser not in room.box.sheet(NAME):
        raise Refusal("They are not in the room.")
    person = room.people.register.add(browser)
    names = ((person, ""),) if person in room.people.approved else ()
    room.note(RoomRecord(names=names, removed=(person,)))
    room.box.withdraw(browser)


def free_table(room: Room, table: int) -> None:
    if table not in room.box.taken.tables:
        raise Refusal("That table is free already.")
    room.box.free(table)


def renamings_due(room: Room, step: Step) -> tuple[tuple[str, str], ...]:
    """Returns each seated winner's name that the crew has taken back, with its replacement."""
    people = room.people
    seated = room.show.game.room(step.state).seated if people.taken_back else ()
    return tuple(
        (each.name, people.name(person))
        for person, who in seated
        for each in step.state.everyone()
        if each.who == who and (person, each.name) in people.taken_back
    )


def renaming_due(room: Room) -> Move | None:
    due = renamings_due(room, room.show.last)
    return next((RENAME(name, "to", wanted) for name, wanted in due), None)
