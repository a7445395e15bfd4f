"""Gathers what the room sends, on any thread but the show's, until a step takes it.

The show's thread only says what is open, and empties the box as a question closes.
"""

import threading
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from itertools import count

from msgspec import DecodeError, Struct, json

from toam.formats.text import Undrawable
from toam.rules.characters import is_blank, is_legible, length, tidy
from toam.rules.messages import Text, message
from toam.rules.names import name_key
from toam.rules.room.answers import MOST_PEOPLE
from toam.rules.room.asking import RoomQuestion
from toam.rules.room.names import MadeUpNames
from toam.show.room.addresses import Addresses
from toam.show.room.people import People
from toam.show.room.sent import AskName, Give, JoinTable, LeaveTable, SendUp, Sent, Withdraw
from toam.show.room.tables import STORED_AS, GoingUp, TablePhones, Taken, table_key
from toam.show.views import ClockFace
from toam.store.show import Show

NAME = "name"  # a name that waits for the crew is an answer to this question, which never closes
MOST_WAITING = 200
MOST_REFUSALS = 3
LONGEST_NAME = 24
TOO_LATE = message("room-too-late")
ON_PAPER = message("room-on-paper")
NO_MORE_NAMES = message("room-no-more-names")


class Given(Struct, frozen=True, array_like=True, gc=False):
    """An answer from an entrant, who may have no number yet. A name's `when` is its order."""

    what: int | str
    when: int


Sheet = Mapping[str, Given]  # one question's answers, by browser or by table's key


class Asking(Struct, frozen=True):
    """How things stand on the show's thread. Questions are known by their keys."""

    people: People
    open: dict[str, RoomQuestion] = {}
    closed: Collection[str] = ()  # for good
    stored: dict[str, Sheet] = {}  # of the questions that are showing, those that a step holds
    clock: ClockFace | None = None
    clock_began: int = 0  # the ms that were spent before this run of it
    contestants: dict[str, int | None] = {}  # by `name_key`: who won that seat, if anyone
    on_paper: frozenset[int] = frozenset()
    in_line: tuple[int, ...] = ()
    unclosed: dict[str, RoomQuestion] = {}  # the open ones, and any that wait for their clock
    shared_addresses: bool = True  # until the room says, so that no answer is dropped

    def ms_at(self, time: float) -> int:
        """Returns how long the question's clock had run by then."""
        if not self.clock:
            return 0
        seconds = self.clock.length - self.clock.remaining(time)
        return self.clock_began + max(1, round(1000 * seconds))


class AnswerBox:
    def __init__(self, show: Show, undrawable: Undrawable, names: MadeUpNames) -> None:
        self._show = show
        self._undrawable = undrawable
        self._lock = threading.Lock()
        self._asking = Asking(People(names, show.setup.tables))
        self._phones = TablePhones(show.pending.texts, len(show.setup.tables))
        self._addresses = Addresses(show.pending.texts)
        self._shut: set[str] = set()  # by a move that is being made
        self._sheets: dict[str, dict[str, Given]] = {NAME: {}}
        self._changes: dict[str, str | None] = {}
        for key, text in show.pending.texts.items():
            if key.startswith(STORED_AS):
                continue
            question, _, browser = key.partition("/")
            with suppress(DecodeError, ValueError):  # no seal vouches for these
                int(browser, 16)
                self._sheets.setdefault(question, {})[browser] = json.decode(text, type=Given)
        self._name_order = count(self.latest(NAME) + 1)

    def put(self, batch: Iterable[Sent]) -> list[Text]:
        """Returns why each did not count, or "" if it did, once those are safe from a kill."""
        reasons = []
        for sent in batch:
            with self._lock:
                for rival in self._rivals(sent):
                    self._leave(rival)
                reasons.append(self._take(sent))
                if sent.address and not (reasons[-1] or isinstance(sent.body, LeaveTable)):
                    self._addresses.note(sent.browser, sent.address)
        with self._lock:
            self._hand_on()
        if not all(reasons):  # even with nothing to hand on, since the show's thread may just have
            self._show.save_pending()
        return reasons

    def entrants_touched(self, batch: Iterable[Sent]) -> set[str]:
        """Returns those whose answers the batch could change, as things stand."""
        with self._lock:
            browsers = (each for sent in batch for each in (sent.browser, *self._rivals(sent)))
            return set(filter(None, map(self.entrant, browsers)))

    def _rivals(self, sent: Sent) -> set[str]:
        """Returns the other browsers that have played from its address, if only one may."""
        if self._asking.shared_addresses:
            return set()
        return self._addresses.browsers_at(sent.address) - {sent.browser}

    def enter(self, question: str, entrant: str, what: int | str, ms: int) -> Text:
        """Puts in an answer that came from no phone, whether or not a clock is running."""
        with self._lock:
            asked = self._asking.unclosed.get(question)
            reason = self._take_answer(entrant, asked, Give(question, what), ms)
            self._hand_on()
        return reason

    @property
    def taken(self) -> Taken:
        return self._phones.taken

    def entrant(self, browser: str) -> str | None:
        """Returns the key that a browser plays under, or None until it has chosen a table."""
        if not self._asking.people.tables:
            return browser
        table = self._phones.table_of(browser)
        return None if table is None else table_key(table)

    def _take(self, sent: Sent) -> Text:
        asking, body = self._asking, sent.body
        if isinstance(body, Withdraw | LeaveTable):
            self._leave(sent.browser)
            return ""
        if isinstance(body, JoinTable):
            return self._join(sent.browser, body)
        if (entrant := self.entrant(sent.browser)) is None:
            return message("room-choose-a-table")
        person = asking.people.number(entrant)
        if person in asking.people.removed:
            return message("room-removed")
        waiting = sum(map(len, self._sheets.values()))
        if person is None and len(asking.people.register.keys) + waiting >= MOST_PEOPLE:
            return message("room-is-full")
        if isinstance(body, AskName):
            return self._take_name(entrant, person, tidy(body.name))
        if isinstance(body, SendUp):
            return self._send_up(GoingUp(tidy(body.name), sent.browser))
        if person in asking.on_paper:
            return ON_PAPER
        question = asking.open.get(body.question)
        ms = asking.ms_at(sent.arrived) if question and question.contest else 0
        return self._take_answer(entrant, question, body, ms)

    def _join(self, browser: str, join: JoinTable) -> Text:
        people = self._asking.people
        if self._phones.table_of(browser) == join.table:
            return ""
        if join.table >= len(people.tables) or join.table in people.removed:
            return message("room-no-such-table")
        if join.table in self._asking.on_paper:
            return ON_PAPER
        if refusal := self._phones.refusal(join.table, join.code):
            return refusal
        self._leave(browser)
        self._phones.join(browser, join.table)
        return ""

    def _leave(self, browser: str) -> None:
        """A table's last phone takes its answer away, or one phone could play every free table."""
        table = self._phones.leave(browser)
        self._addresses.forget(browser)
        self._withdraw(browser if table is None else table_key(table))

    def _send_up(self, going_up: GoingUp) -> Text:
        table = self._phones.table_of(going_up.browser)
        if table is None or table not in self._asking.in_line:
            return message("room-no-seat")
        if unfit := self._unfit(going_up.name):
            return unfit
        if name_key(going_up.name) in self._asking.contestants:
            return message("room-name-taken")
        self._phones.send_up(table, going_up)
        return ""

    def _take_answer(
        self, entrant: str, question: RoomQuestion | None, give: Give, ms: int
    ) -> Text:
        """A change of mind replaces the answer and its time. A repeat keeps the time (Q5)."""
        what = tidy(give.what) if isinstance(give.what, str) else give.what
        before = self._sheet(give.question).get(entrant)
        if before and before.what == what:
            return ""
        if question is None or give.question in self._shut:
            return TOO_LATE
        if refusal := question.refusal(what):
            return refusal
        repeated = before and question.same(before.what, what)
        self._set(give.question, entrant, Given(what, before.when if before and repeated else ms))
        return ""

    def _take_name(self, browser: str, person: int | None, name: str) -> Text:
        people, waiting = self._asking.people, self._sheets[NAME]
        if browser in waiting and waiting[browser].what == name:
            return ""
        if name == (people.own_name(browser) if person is None else people.name(person)):
            return message("room-name-is-yours")
        if person is not None and people.refusals[person] >= MOST_REFUSALS:
            return NO_MORE_NAMES
        if browser not in waiting and len(waiting) >= MOST_WAITING:
            return message("room-names-waiting")
        if unfit := self._unfit(name):
            return unfit
        if self.is_taken(name, person):
            return message("room-name-taken")
        self._set(NAME, browser, Given(name, next(self._name_order)))
        return ""

    def _unfit(self, name: str) -> Text:
        if is_blank(name) or length(name) > LONGEST_NAME:
            return message("room-name-length", count=LONGEST_NAME)
        undrawable = not is_legible(name) or self._undrawable(name)
        return message("room-name-undrawable") if undrawable else ""

    def is_taken(self, name: str, person: int | None) -> bool:
        """Says whether that person could be mistaken for someone else under this name."""
        asking, key = self._asking, name_key(name)
        on_stage = key in asking.contestants and (
            person is None or asking.contestants[key] != person
        )
        made_up = asking.people.register.names.could_be(name)
        return on_stage or made_up or asking.people.called(name) not in (None, person)

    def _withdraw(self, browser: str) -> None:
        for question, sheet in self._sheets.items():
            if browser in sheet and not (question in self._asking.closed or question in self._shut):
                self._set(question, browser, None)

    def _set(self, question: str, browser: str, given: Given | None) -> None:
        sheet = self._sheets.setdefault(question, {})
        sheet.pop(browser, None)
        if given:
            sheet[browser] = given
        self._changes[f"{question}/{browser}"] = json.encode(given).decode() if given else None

    def _hand_on(self) -> None:
        changes, self._changes = self._changes, {}
        changes |= self._phones.take_changes() | self._addresses.take_changes()
        self._show.pending.change(changes)

    def _sheet(self, question: str) -> Sheet:
        return self._asking.stored.get(question) or self._sheets.get(question, {})

    def sheet(self, question: str) -> Sheet:
        with self._lock:
            return dict(self._sheet(question))

    def count(self, question: str) -> int:
        with self._lock:
            return len(self._sheet(question))

    def latest(self, question: str) -> int:
        return max((each.when for each in self.sheet(question).values()), default=0)

    def follow(self, asking: Asking, in_steps: Collection[str]) -> None:
        """`in_steps` are the questions whose answers it need keep no longer."""
        with self._lock:
            self._asking, self._shut = asking, set()
            for question in [each for each in self._sheets if each in in_steps]:
                gone = self._sheets.pop(question)
                self._changes |= {f"{question}/{browser}": None for browser in gone}
                self._addresses.keep_only(
                    set(self.taken.by_browser()).union(*self._sheets.values())
                )
            self._hand_on()

    def shut(self, question: str) -> Sheet:
        """Returns all of its answers. It takes no more, unless `follow` opens it again."""
        with self._lock:
            self._shut.add(question)
            return dict(self._sheet(question))

    def drop_names(self, names: Mapping[str, str]) -> None:
        """They are by browser. One that has been changed meanwhile stays."""
        with self._lock:
            for browser, name in names.items():
                if (given := self._sheets[NAME].get(browser)) and given.what == name:
                    self._set(NAME, browser, None)
            self._hand_on()

    def free(self, table: int) -> None:
        """Its answer stands, since the reason may only be that its phone has gone flat."""
        with self._lock:
            self._phones.free(table)
            self._set(NAME, table_key(table), None)
            self._hand_on()

    def withdraw(self, browser: str) -> None:
        with self._lock:
            self._withdraw(browser)
            self._hand_on()
