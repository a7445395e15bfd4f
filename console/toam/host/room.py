"""The host's keys and menu for the room."""

from collections.abc import Callable

from toam.host.items import ItemMaker, listing
from toam.host.keypad import Item
from toam.rules.room import SEAT
from toam.show import commands
from toam.show.views import NameRequest


def room_keys(maker: ItemMaker) -> list[Item]:
    """Each takes the place of any of the game's on the same key."""
    live, room, sending = maker.live, maker.live.room, maker.sending
    if room is None:
        return []
    if room.board_is_up:
        return [Item("Take the leaderboard down", sending(commands.ShowLeaders(False)), key="C")]
    if room.to_close():
        return [Item("Final: show the room's answers", sending(commands.ShowSplit()), key="#")]
    if room.part.offered:
        person = room.part.offered[0].person
        # Seating someone under a name is the host's approval of it.
        name = room.people.waiting.get(person) or room.people.name(person)
        seat = sending(commands.Make(SEAT(person, name)))
        return [Item(f"Seat them as “{name}”", seat, key="A", confirm=True)]
    waits = live.countdown and not live.countdown.started
    if waits and any(poll.contest and not room.has_closed(poll) for poll in room.part.polls):
        return [Item("Start the clock", sending(commands.SetClock(True)), key="C")]
    return []


def room_menu(maker: ItemMaker) -> Item:
    room = maker.live.room
    if room is None:
        return Item("The room", available=False)
    people, up = room.people, room.board_is_up

    def rulings(label: str, verb: str, names: Callable[[], dict[int, str]]) -> Item:
        def item_for(each: NameRequest) -> Item:
            ruling = commands.RuleOnName(each.person, each.name, approved=verb == "Approve")
            return Item(f"{verb} “{each.name}”", maker.sending(ruling), confirm=True, stays=True)

        return Item(
            label,
            opens=lambda: people.requests(names()),
            item_for=item_for,
            available=bool(names()),
        )

    board = Item(
        "Take the leaderboard down" if up else "Put up the room's leaderboard",
        maker.sending(commands.ShowLeaders(not up)),
    )
    items = [
        board,
        rulings("Approve a name", "Approve", lambda: people.waiting),
        rulings("Refuse a name", "Refuse", lambda: people.waiting),
        rulings("Take back a name", "Take back", lambda: people.approved),
    ]
    return listing("The room", items)
