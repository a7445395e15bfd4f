"""Joins the room to its pages."""

from collections.abc import Mapping
from math import inf

from msgspec import Raw, json
from msgspec.structs import replace

from toam.rules.messages import Amount, Text, joined, message
from toam.rules.room.asking import RoomPlace
from toam.rules.running_order import RunningOrder
from toam.rules.words import counted
from toam.show import commands
from toam.show.commands import Command, Reply, Sender
from toam.show.room.answer_box import NAME, NO_MORE_NAMES
from toam.show.room.naming import waiting_name
from toam.show.room.view import room_view
from toam.show.views import RoomNetwork, Status, TableView, Wifi
from toam.web.room import messages
from toam.web.room.handover import Handover
from toam.web.room.messages import (
    Attendance,
    Batch,
    Board,
    Door,
    ListedTable,
    Names,
    PublicView,
    Receipt,
    Scores,
    TableList,
)
from toam.web.side import ConsoleSide, Pages
from toam.web.taps import LATE

SCREEN_SECONDS = 0.5  # between changes that the room makes to the big screen
SENDER = Sender("server", "the room")
BATCH = json.Decoder(Batch)


class Audience(ConsoleSide):
    def __init__(self, web: Pages) -> None:
        super().__init__(web)
        self.room = self.console.live.room
        self._attendance = Attendance()
        self._published = -inf
        self._on_screen: object = None  # the room's news, as the big screen last had it
        self._names, self._taken = self.room.box.sheet(NAME), self.room.box.taken
        self._send(commands.ServeRoom(self._network()))
        self._handover = Handover(web, self._send)
        self._report()

    def _send(self, action: commands.Action) -> Reply:
        return self.console.submit(Command(SENDER, 0, action, self.console.clock()))

    def asked(self, body: Raw) -> Receipt:
        batch = BATCH.decode(body)
        now, box, words = self.console.clock(), self.room.box, self.web.look.words
        failed: list[Text] = [message("page-failed")] * len(batch.taps)
        late = [expires is not None and now > expires for _, expires in batch.taps]
        in_time = [
            replace(sent, address=sent.address and self.web.links.address_mark(sent.address))
            for (sent, _), too_late in zip(batch.taps, late, strict=True)
            if not too_late
        ]
        before = box.entrants_touched(in_time)
        put = iter(self.console.faults.attempt(lambda: box.put(in_time), failed))
        reasons = (words.text(message(LATE.phrase) if each else next(put)) for each in late)
        entrants = frozenset(filter(None, before.union(box.entrant(e.browser) for e in in_time)))
        answers = {}
        for key in batch.showing:
            sheet = box.sheet(key)
            wanted = sheet if key in batch.recall else entrants
            answers[key] = {each: sheet[each].what for each in wanted if each in sheet}
        taken = box.taken if box.taken.at > batch.taken_at else None
        return Receipt(batch.token, tuple(reasons), entrants, answers, batch.recall, taken)

    def told(self, body: Raw) -> None:
        self._attendance = json.decode(body, type=Attendance)

    def _network(self) -> RoomNetwork:
        web, wifi = self.web, self.web.settings.wifi
        url = f"{web.room_origin}/" if web.room_origin and web.listening else ""
        return RoomNetwork(
            url=url,
            wifi=Wifi(wifi.name, wifi.password) if wifi else None,
            present=self._attendance.present if url else 0,
            shared_addresses=web.settings.shared_addresses,
        )

    def tick(self, now: float) -> None:
        """While the buzzers are open, news of the room waits, so that no frame is made for it."""
        room, live = self.room, self.console.live
        if not room.served:
            return
        self._handover.follow()
        # The tables are on paper while there is no address, so news of one never waits.
        same_address = room.network and room.network.url == self._network().url
        if same_address and now < self._published + SCREEN_SECONDS:
            return
        self._published, names, taken = now, room.box.sheet(NAME), room.box.taken
        if (names, taken) != (self._names, self._taken):
            self.web.refresh()
        if live.latest.controls.race and not live.holding:
            return
        answered = tuple(room.box.count(each.key) for each in room.part.questions)
        news = self._network(), answered, names, taken
        if news != self._on_screen:
            self._on_screen, self._names, self._taken = news, names, taken
            self._send(commands.ServeRoom(self._network()))
        self._report()

    def _report(self) -> None:
        room, crowd = self.room, self._attendance.at_one_address
        if room.unreadable:
            ok, text = (
                False,
                "cannot play: the show's early steps, which say who is who, cannot be read.",
            )
        elif crowd and not room.shares_addresses:
            ok, text = False, (
                f"has {crowd} or more phones at one network address, and only one of them counts. "
                "If the Wi-Fi gives everyone the same address, let them share it with D 5 8 8."
            )  # fmt: skip
        else:
            ok, text = True, counted(self._attendance.present, "phone")
            text += f"; {counted(len(self._names), 'name')} to approve (D 5 8)" * bool(self._names)
        self.console.report(Status("room", ok, text))

    def views(self) -> Mapping[str, object]:
        room, live, words = self.room, self.console.live, self.web.look.words
        if not (view := room_view(room)):
            return {}
        # Without the count of answers, so that no phone's tap sends anything to the others.
        questions = tuple(replace(each, answered=0) for each in view.questions)
        timed = live.countdown and any(each.timed for each in questions)
        public = PublicView(
            title=live.show.game.shown_title(),
            questions=questions,
            on_stage=self._on_stage(),
            clock=live.countdown.face() if live.countdown and timed else None,
            question=None if live.holding else live.shown.telling.captions.question,
            picture=self.web.picture.copies.small,
            paused=live.holding,
            over=live.shown.step.state.over,
        )
        everyone, board = room.people.register.keys, room.leaderboard
        playing = len(everyone) - len(room.people.removed)
        phrases = message("room-busy"), message("room-not-your-turn"), NO_MORE_NAMES
        made_up = room.people.register.names
        return {
            messages.DOOR: Door(room.shares_addresses, made_up, *map(words.text, phrases)),
            messages.PUBLIC: words.worded(public),
            messages.BOARD: Board(view.leaders, playing if view.leaders else 0),
            messages.PEOPLE: tuple(everyone),
            messages.NAMES: self._names_view(),
            messages.SCORES: Scores(
                board.points, board.places, {} if live.holding else room.earned
            ),
            messages.TABLES: TableList(tuple(map(_listed, view.tables))),
            messages.TAKEN: room.box.taken,
        }

    def _on_stage(self) -> Text:
        """Returns the contestants' question as the big screen has it, unless it is the room's."""
        live, shown = self.console.live, self.console.live.shown
        captions, traits = shown.telling.captions, shown.game.book.traits(shown.step.state.phase)
        ours = self.room.part.questions
        if live.holding or any(each.from_pack for each in ours):
            return ""
        is_up = traits.asking or (ours and captions.answer)
        answer = captions.answer and joined(" ", "=", captions.answer)
        return joined("\n", captions.text, answer) if is_up else ""

    def _names_view(self) -> Names:
        room, people, browser = self.room, self.room.people, self.room.people.browser
        awards = () if room.holding else room.part.awards
        return Names(
            approved={browser(person): name for person, name in people.approved.items()},
            waiting={each: str(given.what) for each, given in room.box.sheet(NAME).items()},
            refusals={browser(person): count for person, count in people.refusals.items()},
            refused=frozenset(map(browser, people.refused)),
            removed=frozenset(map(browser, people.removed)),
            in_line=tuple(browser(e) for e in room.part.in_line if e not in people.removed),
            podiums=self._handover.links(),
            going_up={
                browser(e): waiting_name(room, e) for e in room.part.in_line if people.tables
            },
            prizes={browser(e.who): self._prize(e) for e in awards if e.money or e.goods},
        )

    def _prize(self, award: RoomPlace) -> str:
        game = self.console.show.game
        currency = game.prize_currency if isinstance(game, RunningOrder) else ""
        prize = joined(" + ", Amount(award.money, currency) if award.money else None, *award.goods)
        return self.web.look.words.text(message("page-collect", prize=prize))


def _listed(table: TableView) -> ListedTable:
    if table.removed or table.on_paper:
        return ListedTable(table.name, "removed" if table.removed else "paper")
    return ListedTable(table.name, "taken" if table.phones else "free")
