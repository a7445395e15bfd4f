"""The room in a live show: which questions are open, and what each move is to carry."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from toam.formats.text import Undrawable
from toam.rules.history import NOTE, Step
from toam.rules.moves import NEXT, Move, Refusal
from toam.rules.names import name_key
from toam.rules.room.answers import Answer, RoomRecord
from toam.rules.room.asking import SEAT, RoomPart, RoomQuestion
from toam.rules.room.names import MadeUpNames
from toam.rules.room.scores import Leaderboard, RoomScores
from toam.show.countdown import Countdown
from toam.show.faults import Faults
from toam.show.looking_back import before_the_pause
from toam.show.room.answer_box import NAME, AnswerBox, Asking, Given, Sheet
from toam.show.room.history import RoomHistory
from toam.show.room.people import People
from toam.show.room.time_spent import STORED_EVERY_MS, TimeSpent
from toam.show.views import RoomNetwork
from toam.store.show import Show

LEADERS = 10


class Room:
    """Only its `box` is for other threads. It rests in a show that has never had phones."""

    def __init__(
        self, show: Show, faults: Faults, undrawable: Undrawable, names: MadeUpNames
    ) -> None:
        self.show = show
        self.box = AnswerBox(show, undrawable, names)
        self.network: RoomNetwork | None = None  # once the pages are served
        self._spent = TimeSpent(show)
        self._faults = faults
        self._names = names
        self.restart()
        show.entrant_name = self._name

    def restart(self) -> None:
        """Forgets what it has read, since the show may now be another version of itself."""
        self.unreadable = False  # the show's early steps, which say who is who
        self.part = RoomPart()
        self.holding = False
        self.on_paper: frozenset[int] = frozenset()
        self.earned: dict[int, int] = {}  # by entrant, on the contest's question whose answer is up
        self.board_is_up = False
        self.leaderboard = Leaderboard((), ())
        self.leaders: list[int] = []
        self._history = RoomHistory(self.show, self._faults, self._names)
        self._shown: int | None = None
        self._seen: RoomScores | None = None
        self._ranked: object = None
        self._asking = Asking(self.people)
        self._countdown: Countdown | None = None
        self._splits: dict[str, Counter[int | str]] = {}

    @property
    def people(self) -> People:
        return self._history.people

    def _name(self, who: int) -> str:
        known = self._catch_up() and who < len(self.people.register.keys)
        return self.people.name(who) if known else ""

    @property
    def is_reachable(self) -> bool:
        return bool(self.served and self.network and self.network.url)

    @property
    def served(self) -> bool:
        return self.network is not None and not self.unreadable

    @property
    def shares_addresses(self) -> bool:
        by_rig = self.network is not None and self.network.shared_addresses
        return by_rig or self.show.last.settings.shared_addresses

    def _catch_up(self) -> bool:
        """Returns whether the room has any part in the show."""
        show = self.show
        has_a_part = self.network or show.setup.tables or show.state.room.markings
        if self.unreadable or not (has_a_part or show.pending.texts):
            return False
        try:
            self._history.read_on()
        except OSError:
            self.unreadable = True
        return not self.unreadable

    def follow(self, shown: Step, holding: bool, countdown: Countdown | None, now: float) -> None:
        """Takes in what the audience can see. It commits nothing."""
        if not self._catch_up():
            return
        if self._shown != shown.origin:
            self._shown, self.part = shown.origin, self._history.part(shown)
            self.earned = self._faults.attempt(partial(self.show.game.room_earned, shown.state), {})
        self.holding, self.on_paper = holding, self._on_paper(shown.state.room)
        if self._seen is None or not holding:  # a result behind the holding screen scores later
            self._seen = (before_the_pause(self.show) if holding else shown).state.room
        self._rank(self._seen)
        self._open(shown, countdown, now)

    def _on_paper(self, scores: RoomScores) -> frozenset[int]:
        """Between rounds, phones can join as soon as the network is up, before the rules hear."""
        if self.is_reachable and not self.part.mid_round:
            return frozenset(scores.paper)
        return frozenset(filter(scores.on_paper, range(len(self.people.tables))))

    def _rank(self, scores: RoomScores) -> None:
        if self._ranked != (scores.points, self.people.removed):
            self._ranked = scores.points, self.people.removed
            self.leaderboard = Leaderboard(scores.points, self.people.removed)
            self.leaders = self.leaderboard.first(LEADERS)

    def _open(self, shown: Step, countdown: Countdown | None, now: float) -> None:
        history, questions = self._history, {each.key: each for each in self.part.questions}
        ticking = countdown is not None and countdown.started
        unclosed = {key: each for key, each in questions.items() if key not in history.closed}
        open_now = {
            key: question
            for key, question in unclosed.items()
            if not self.holding and (ticking or not question.contest)
        }
        began = self._asking.clock_began
        if countdown is not self._countdown:
            # After an undo, a jump or a resume the clock starts afresh, but `t` carries on (Q5).
            self._note_time(self._asking.ms_at(now))
            self._spent.forget(history.closed.intersection((*questions, *self._asking.unclosed)))
            timed = (key for key, question in questions.items() if question.contest)
            so_far = (max(self._spent.ms(key), self.box.latest(key)) for key in timed)
            self._countdown, began = countdown, max(so_far, default=0)
        winners = {who: person for person, who in self.part.seated}
        self._asking = Asking(
            self.people,
            open_now,
            history.closed,
            {key: self._stored(key) for key in questions if key in history.answered_in},
            countdown.face() if countdown else None,
            began,
            {name_key(each.name): winners.get(each.who) for each in shown.state.everyone()},
            self.on_paper,
            self.part.in_line,
            unclosed,
            self.shares_addresses,
        )
        self.box.follow(self._asking, history.answered_in)

    def keep_time(self, now: float) -> None:
        self._note_time(self._asking.ms_at(now) // STORED_EVERY_MS * STORED_EVERY_MS)

    def _note_time(self, ms: int) -> None:
        for key, question in self._asking.unclosed.items():
            if question.contest:
                self._spent.raise_to(key, ms)

    def _stored(self, key: str) -> Sheet:
        if key in self._asking.stored:
            return self._asking.stored[key]
        record, browser = (
            self._history.step(self._history.answered_in[key]).room,
            self.people.browser,
        )
        assert isinstance(record, RoomRecord)
        return {browser(each.who): Given(each.what, each.when) for each in record.answers[key]}

    def say_with_no_phones(self, shown: Step) -> str:
        """Returns the host's words for this step, if its own count on phones that are not there."""
        return "" if self.is_reachable else self._history.part(shown).say_with_no_phones

    def timed_question(self) -> RoomQuestion | None:
        """Returns the room's own question, until it has closed."""
        own = (each for each in self.part.questions if each.contest and not self.has_closed(each))
        return next(own, None)

    def is_open(self, question: RoomQuestion) -> bool:
        return question.key in self._asking.open

    def has_closed(self, question: RoomQuestion) -> bool:
        return question.key in self._history.closed

    def split(self, question: RoomQuestion) -> tuple[int, ...]:
        """Returns how many gave each choice, or nothing while that could help a contestant."""
        key = question.key
        shown_early = question.status == "locked" and key in self._history.split_shown
        if not (question.told or shown_early):
            return ()
        if key not in self._splits:
            self._splits[key] = Counter(each.what for each in self.box.sheet(key).values())
        return tuple(self._splits[key][place] for place in range(len(question.form.choices)))

    def carried_by(self, step: Step) -> RoomRecord | None:
        """Shuts each question that this step would close, and returns what the rules must hear."""
        if not self._catch_up():
            return None
        scores, add, answers = self.show.state.room, self.people.register.add, {}
        part = self._history.part(step)
        for question in scores.to_mark(part.questions):
            key = question.key
            sheet = self._stored(key) if key in self._history.answered_in else self.box.shut(key)
            if sheet:
                answers[key] = tuple(Answer(add(n), e.what, e.when) for n, e in sheet.items())
        removed = tuple(sorted(self.people.removed.difference(scores.removed)))
        no_phones = self._no_phones(part) if step.move == NEXT else None
        record = RoomRecord(answers=answers, removed=removed, no_phones=no_phones)
        return None if record == RoomRecord() else self._with_newcomers(record)

    def _no_phones(self, coming: RoomPart) -> bool | None:
        """Says whether every table is on paper (Q6), if the rules do not know that already."""
        setup, known = self.show.setup, self.show.state.room.no_phones
        scripted = setup.rehearsal and "--practice" not in setup.asked_for
        if not setup.tables or scripted or "demo" in setup.asked_for:
            return None
        # A server that is only restarting changes nothing in mid-round.
        settled = coming.mid_round and (known or self.network is not None)
        return None if settled or known != self.is_reachable else not known

    def _with_newcomers(self, record: RoomRecord) -> RoomRecord:
        return replace(record, people=(*self.people.register.keys[self._history.people_stored :],))

    def note(self, record: RoomRecord) -> None:
        """Once the show is over nothing is committed, since that would change its closing seal."""
        if self.show.over:
            self.people.recall(record)
        else:
            # It does not wait for the disk, since a race may be about to start.
            self.show.commit(self.show.prepare(NOTE, self._with_newcomers(record)), wait=False)
            self._catch_up()

    def to_close(self) -> RoomQuestion | None:
        """Returns the question whose split the host may now show."""
        locked = (e for e in self.part.questions if e.status == "locked" and self.is_open(e))
        return next((each for each in locked if self.box.count(each.key)), None)

    def close_early(self) -> None:
        if not (question := self.to_close()):
            raise Refusal("The room's answers cannot be shown yet.")
        self.box.shut(question.key)
        self.note(RoomRecord(split_shown=question.key))

    def _is_taken_back(self, person: int | str, name: int | str) -> bool:
        """A name that is asked for again may still be approved by seating them under it."""
        if not isinstance(person, int) or (person, name) not in self.people.taken_back:
            return False
        waiting = self.box.sheet(NAME).get(self.people.browser(person))
        return not (waiting and waiting.what == name)

    def check(self, move: Move, by_contestant: bool) -> None:
        """Raises Refusal for a move that what the room has done rules out."""
        if move.verb == SEAT.verb and self.people.removed.intersection(move.args[:1]):
            raise Refusal("They have been removed from the room's game. Pass over them.")
        if move.verb == SEAT.verb and self._is_taken_back(*move.args):
            raise Refusal("That name has been taken back, so they are not seated yet.")
        for question in (each for each in self.part.questions if move.verb in each.sways):
            if self.has_closed(question) and self.box.count(question.key):
                if by_contestant:
                    raise Refusal(
                        "The room's answers have been shown, so only the host can do that.",
                        "page-only-the-host",
                    )
                if question.key in self._history.split_shown and question.status == "locked":
                    raise Refusal("The room's answers are showing. To mend a slip, undo first.")
