"""The room, in the server: it passes taps on, and shows each guest their own part of the views.

A tap is confirmed only once the console has stored it. So this process holds nothing that the
console could not give it again, apart from who is at which network address.
"""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from hashlib import sha256

from msgspec import DecodeError, Raw, json
from msgspec.structs import replace

from toam.show.commands import DONE, Reply
from toam.show.room.sent import AskName, FromPhone, Sent, Withdraw
from toam.web.limits import MOST_REFUSALS_AT_ONE_ADDRESS, TAP_SECONDS
from toam.web.messages import Replied, Tap, ToConsole
from toam.web.roles import Role
from toam.web.room import messages
from toam.web.room.courier import Courier
from toam.web.room.messages import Attendance, Mine, Own, PublicView, Receipt, TakeTurn
from toam.web.room.roll import Roll
from toam.web.room.turns import Turns
from toam.web.server.device import Device, encode_view
from toam.web.server.side import ServerSide
from toam.web.taps import GARBLED, too_late

MOST_WAITING_FOR_ONE = 3  # so that one person cannot crowd out the rest
MANY_AT_ONE_ADDRESS = 4  # browsers. One phone may well have its scanner's and one or two more.
SWEEP_SECONDS = 0.25  # after a reveal, which has the network to itself until then
SWEPT_AT_ONCE = 50
ATTENDANCE_SECONDS = 0.5
BODY: json.Decoder[FromPhone | TakeTurn] = json.Decoder(FromPhone | TakeTurn)


def _browser(device: Device) -> str:
    """Returns a digest, so that whoever is handed the show file cannot pass for its people."""
    return sha256(device.caller.device.encode()).hexdigest()[:20]


class Guest:
    """A browser that is connected, perhaps in several tabs."""

    def __init__(self) -> None:
        self.devices: set[Device] = set()
        self.view = self.tables = b""  # as it was last sent them
        self.shown: Mine | None = None
        self.taps_waiting = 0

    def show(self, view: bytes, topic: str, public: bool = False) -> None:
        for device in self.devices:
            device.show(view, topic, public)


class Guests(ServerSide):
    def __init__(self, role: Role, send: Callable[[ToConsole], None], run: str) -> None:
        super().__init__(role, send, run)
        self.addresses_are_shared = True  # until the console says, so that no answer is dropped
        self._present: dict[str, Guest] = {}  # by browser
        self._roll, self._turns = Roll(), Turns()
        self._courier = Courier(self.ask, self._read_receipt)
        self._public: PublicView | None = None  # After a restart, it waits for the big screen.
        self._encoded: dict[Own, bytes] = {}  # the same, with each standing that a phone has
        self._refused_at: dict[str, set[str]] = {}  # browsers that have left, by address
        self._board = self._shown_board = self._tables = b""
        self._broadcasting: asyncio.Task[None] | None = None
        self._broadcast_is_due = False
        self._to_sweep: list[str] = []
        self._told: Attendance | None = None
        self._due: set[Callable[[], None]] = set()

    def _soon(self, seconds: float, job: Callable[[], None]) -> None:
        """Does the job once, however often it is asked for meanwhile."""

        def run() -> None:
            self._due.discard(job)
            job()

        if job not in self._due:
            self._due.add(job)
            asyncio.get_running_loop().call_later(seconds, run)

    def published(self, name: str, view: Raw | None) -> None:
        if view is None:
            return
        self._roll.read(name, view)
        match name:
            case messages.PUBLIC:
                self._public, self._encoded = json.decode(view, type=PublicView), {}
                self._courier.show(each.form.about for each in self._public.questions)
            case messages.BOARD:
                self._board = encode_view(view, "board")
            case messages.TABLES:
                self._tables = encode_view(view, "tables")
            case messages.DOOR:
                self.addresses_are_shared = self._roll.door.shared_addresses
        if name in (messages.PUBLIC, messages.SCORES) and not self._broadcast_is_due:
            self._broadcast_is_due = True
            self._broadcasting = asyncio.create_task(self._broadcast())
        self._soon(SWEEP_SECONDS, self._begin_sweep)

    def returned(self, body: Raw) -> None:
        self._courier.confirm(json.decode(body, type=Receipt))

    def _read_receipt(self, receipt: Receipt) -> None:
        roll = self._roll
        if receipt.taken:
            roll.follow(receipt.taken)
            self._courier.taken_at = roll.taken.at
        for entrant in receipt.entrants:
            for browser in roll.phones_of(entrant):
                self._show_own(browser)
        if receipt.recalled:
            for browser in [each for each, guest in self._present.items() if guest.shown is None]:
                self._show_own(browser)
            self._soon(SWEEP_SECONDS, self._begin_sweep)

    def _new_view(self, browser: str, guest: Guest) -> bytes | None:
        """Returns the public view, if the guest lacks it. Their own result goes in it, so that
        one message brings both."""
        if not self._public:
            return None
        if (own := self._roll.own(browser)) not in self._encoded:
            self._encoded[own] = encode_view(replace(self._public, own=own))
        had, guest.view = guest.view, self._encoded[own]
        return None if had == guest.view else guest.view

    async def _broadcast(self) -> None:
        self._broadcast_is_due = False
        for browser, guest in list(self._present.items()):
            if view := self._new_view(browser, guest):
                for device in list(guest.devices):
                    await device.show_at_once(view)

    def _begin_sweep(self) -> None:
        if self._board != self._shown_board:
            self._shown_board = self._board
            for device in self.devices.values():
                device.show(self._board, "board", public=True)
        self._to_sweep = list(self._present)
        self._soon(0, self._sweep)
        self._tell_attendance()

    def _sweep(self) -> None:
        """Shows a few their own views at a time, so that the host's taps are answered between."""
        for browser in self._to_sweep[-SWEPT_AT_ONCE:]:
            self._show_own(browser)
        del self._to_sweep[-SWEPT_AT_ONCE:]
        if self._to_sweep:
            self._soon(0, self._sweep)

    def _may_play(self, browser: str) -> bool:
        return self.addresses_are_shared or self._turns.has_one(browser)

    def _show_own(self, browser: str) -> None:
        if not ((guest := self._present.get(browser)) and self._public):
            return
        if view := self._new_view(browser, guest):
            guest.show(view, "view", public=True)
        if not self._courier.knows_the_answers:
            return
        answers = self._courier.answers_of(self._roll.entrant(browser))
        mine = self._roll.mine(browser, answers, displaced=not self._may_play(browser))
        if mine.choosing and guest.tables != self._tables:
            guest.tables = self._tables
            guest.show(self._tables, "tables", public=True)
        if mine != guest.shown:
            guest.shown = mine
            guest.show(encode_view(mine, "mine"), "mine")

    def _tell_attendance(self) -> None:
        crowds = (e for e in self.at_address.values() if len(e) >= MANY_AT_ONE_ADDRESS)
        most = max((len({each.caller.device for each in crowd}) for crowd in crowds), default=0)
        attendance = Attendance(len(self._present), most if most >= MANY_AT_ONE_ADDRESS else 0)
        if attendance != self._told:
            self._told = attendance
            self.tell(attendance)

    def joined(self, device: Device) -> None:
        browser = _browser(device)
        guest = self._present.setdefault(browser, Guest())
        guest.devices.add(device)
        guest.shown, guest.view, guest.tables = None, b"", b""
        # A page that is only back after a drop takes nothing from one that was opened later.
        if not device.back or self._turns.is_free(device.address):
            self._take_turn(browser, device.address)
        self._show_own(browser)
        if self._board:
            device.show(self._board, "board", public=True)
        self._soon(ATTENDANCE_SECONDS, self._tell_attendance)

    def left(self, device: Device) -> None:
        guest = self._present[browser := _browser(device)]
        guest.devices.discard(device)
        if not guest.devices:
            del self._present[browser]
        self._soon(ATTENDANCE_SECONDS, self._tell_attendance)

    def _take_turn(self, browser: str, address: str) -> None:
        older = self._turns.take(browser, address)
        if older and not self.addresses_are_shared:
            if older in self._roll.names.refusals:
                self._refused_at.setdefault(address, set()).add(older)
            self._withdraw(older)

    def _withdraw(self, browser: str) -> None:
        sent = Sent(browser, Withdraw(), time.monotonic())
        self._courier.carry(sent, None, lambda _: self._show_own(browser))

    def tapped(self, device: Device, tap: Tap) -> None:
        now, browser = time.monotonic(), _browser(device)
        try:
            body = BODY.decode(tap.body)
        except DecodeError:
            device.say(Replied(tap.serial, GARBLED))
            return
        guest = self._present[browser]
        if reply := too_late(tap, self.run, now) or self._turned_away(device, body):
            device.say(Replied(tap.serial, reply))
        elif isinstance(body, TakeTurn):
            self._take_turn(browser, device.address)
            self._settled(device, tap.serial, None, "")
        else:
            guest.taps_waiting += 1
            settled = partial(self._settled, device, tap.serial, guest)
            sent = Sent(browser, body, now, device.address)
            self._courier.carry(sent, min(tap.at, now) + TAP_SECONDS, settled)

    def _turned_away(self, device: Device, body: FromPhone | TakeTurn) -> Reply | None:
        browser, door, names = _browser(device), self._roll.door, self._roll.names
        if isinstance(body, TakeTurn):
            return None
        if not self._may_play(browser):
            return Reply("refused", door.not_your_turn)
        if self._present[browser].taps_waiting >= MOST_WAITING_FOR_ONE:
            return Reply("refused", door.busy)
        if isinstance(body, AskName) and not self.addresses_are_shared:
            there = self._refused_at.get(device.address, set()) | {browser}
            if sum(names.refusals.get(e, 0) for e in there) >= MOST_REFUSALS_AT_ONE_ADDRESS:
                return Reply("refused", door.no_more_names)
        return None

    def _settled(self, device: Device, serial: int, waiting: Guest | None, reason: str) -> None:
        if waiting:
            waiting.taps_waiting -= 1
        self._show_own(_browser(device))
        device.say(Replied(serial, Reply("refused", reason) if reason else DONE))
