"""Builds what anyone may know of the room."""

from toam.rules.room import NO_ANSWER, Ballot, Poll
from toam.rules.views import Standing
from toam.show.room.room import Room
from toam.show.views import PollView, RoomView


def room_view(room: Room) -> RoomView:
    room.catch_up()
    return RoomView(
        url=room.url,
        present=room.present,
        polls=() if room.live.holding else tuple(_poll(room, each) for each in room.part.polls),
        leaders=tuple(Standing(place, room.people.name(n), won) for place, n, won in room.leaders),
        at_ease=room.part.at_ease,
        board=room.board_is_up,
    )


def _poll(room: Room, poll: Poll) -> PollView:
    ballot = room.ballots.get(poll.key) or Ballot(poll.key)
    seen = poll.stage == "closed" or (poll.stage == "locked" and ballot.early)
    return PollView(
        key=poll.key,
        heading=poll.heading,
        text=poll.text,
        choices=poll.choices,
        open=room.is_open(poll),
        waiting=not (room.is_open(poll) or room.has_closed(poll)),
        timed=bool(poll.contest),
        answered=len(ballot.picks) - ballot.picks.count(NO_ANSWER),
        split=tuple(ballot.picks.count(str(n)) for n in range(len(poll.choices))) if seen else (),
        answer=poll.answer,
    )
