"""The host's keys and menu for the room."""

from functools import partial

from toam.host.items import ItemMaker, listing
from toam.host.keypad import Item
from toam.host.tables import freeing
from toam.rules.moves import Refusal
from toam.rules.room.asking import SEAT
from toam.rules.words import counted, listed
from toam.show import commands
from toam.show.live import LiveShow
from toam.show.room.naming import waiting_name, waiting_names
from toam.show.room.view import person_view
from toam.show.views import NameRequest

MORE_SECONDS = 10
MOST_NAMED = 15


def room_keys(maker: ItemMaker) -> list[Item]:
    """Returns keys that each take the place of any of the game's on the same key."""
    live, room, sending = maker.live, maker.live.room, maker.sending
    if room.board_is_up:
        return [Item("Take the leaderboard down", sending(commands.ShowLeaders(False)), key="C")]
    if room.to_close():
        return [Item("Final: show the room's answers", sending(commands.ShowSplit()), key="#")]
    for person in room.part.in_line[:1]:
        name, removed = waiting_name(room, person), person in room.people.removed
        seat = partial(_seat_as_asked, maker, person, name)
        own = Item(f"Seat them as “{name}”", seat, key="A", confirm=True, available=not removed)
        return [own] if name or removed else []
    if not (live.countdown and room.timed_question() and (room.served or room.people.tables)):
        return []
    # Its key must do no harm if the clock runs out just before it is pressed.
    more = Item(f"{MORE_SECONDS} seconds more", sending(commands.AddTime(MORE_SECONDS)), key="1")
    if live.countdown.wanted or live.countdown.started:
        return [more]
    return [Item("Start the clock", sending(commands.SetClock(True)), key="C")]


def _seat_as_asked(maker: ItemMaker, person: int, name: str) -> None:
    """Someone else may have ruled on the name between the host's two presses."""
    room = maker.live.room
    stands = name in (waiting_name(room, person), room.people.approved.get(person))
    if not (stands or person in room.people.removed):
        raise Refusal("That name has just been refused or changed, so they are not seated yet.")
    maker.sending(commands.Make(SEAT(person, name)))()


def room_notes(live: LiveShow) -> list[str]:
    """Tells how many have answered the room's own question, and which tables have not (Q3)."""
    room = live.room
    if not (question := room.timed_question()) or live.holding or live.reveal:
        return []
    people, scores, count = room.people, live.show.state.room, room.box.count(question.key)
    if not people.tables:
        return [f"{counted(count, 'phone has', 'phones have')} answered."] * room.served
    sheet, taken = room.box.sheet(question.key), room.box.taken.tables
    playing = (n for n in range(len(people.tables)) if n not in people.removed)
    silent = [n for n in playing if not (scores.on_paper(n) or people.browser(n) in sheet)]
    if not (count or silent):
        return []
    notes = [f"{count} of {counted(count + len(silent), 'table')} on phones have answered."]
    for lead, has_a_phone in (("Not yet", True), ("With no phone", False)):
        if names := [people.name(n) for n in silent if (n in taken) == has_a_phone]:
            more = [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
            notes.append(f"{lead}: {listed(names[:MOST_NAMED] + more)}.")
    return notes


def room_menu(maker: ItemMaker) -> Item:
    room, sending = maker.live.room, maker.sending
    if not room.served:
        return Item("The room", available=False)
    people, up, waiting = room.people, room.board_is_up, waiting_names(room)

    def on_each(label: str, verb: str) -> Item:
        def item_for(each: NameRequest) -> Item:
            ruling = commands.RuleOnName(each.browser, each.name, approved=verb == "Approve")
            return Item(f"{verb} “{each.name}”", sending(ruling), confirm=True, stays=True)

        return Item(
            label, opens=lambda: waiting_names(room), item_for=item_for, available=bool(waiting)
        )

    def on_all(verb: str) -> Item:
        latest = waiting[-1].order if waiting else 0
        ruling = sending(commands.RuleOnAllNames(latest, approved=verb == "Approve"))
        label = f"{verb} all {counted(len(waiting), 'name')}"
        return Item(label, ruling, confirm=True, available=len(waiting) > 1)

    def take_back(person: int) -> Item:
        ruling = commands.RuleOnName(people.browser(person), people.name(person), approved=False)
        return Item(f"Take back “{ruling.name}”", sending(ruling), confirm=True, stays=True)

    def remove(person: int) -> Item:
        each = person_view(room, person)
        label = f"Remove {each.name}, who has {counted(each.points, 'point')}"
        return Item(label, sending(commands.RemovePerson(each.browser)), confirm=True)

    def best_first() -> list[int]:
        scorers = room.leaderboard.first(len(people.register.keys))
        everyone = dict.fromkeys((*scorers, *range(len(people.register.keys))))
        return [each for each in everyone if each not in people.removed]

    anyone = len(people.register.keys) > len(people.removed)
    items = [
        Item(
            "Take the leaderboard down" if up else "Put up the room's leaderboard",
            sending(commands.ShowLeaders(not up)),
        ),
        on_each("Approve a name", "Approve"),
        on_each("Refuse a name", "Refuse"),
        Item(
            "Take back a name",
            opens=lambda: list(people.approved),
            item_for=take_back,
            available=bool(people.approved),
        ),
        on_all("Approve"),
        on_all("Refuse"),
        Item("Remove someone", opens=best_first, item_for=remove, available=anyone),
        _sharing(maker),
        freeing(maker),
    ]
    return listing("The room", items)


def _sharing(maker: ItemMaker) -> Item:
    room = maker.live.room
    shared, by_rig = room.shares_addresses, room.network and room.network.shared_addresses
    label = "Count one phone for each" if shared else "Let phones share a"
    action = maker.sending(commands.ShareAddresses(not shared))
    return Item(f"{label} network address", action, confirm=True, available=not by_rig)
