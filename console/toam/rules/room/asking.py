"""What a game asks the room."""

from decimal import Decimal
from hashlib import sha256
from typing import Literal

from msgspec import Struct

from toam.rules.characters import MOST_CODE_POINTS, is_blank, length
from toam.rules.forms import Choice, Form
from toam.rules.messages import Text, message
from toam.rules.moves import Name, Number, Verb
from toam.rules.room.typed import Notation, spellings
from toam.rules.views import Standing

SEAT = Verb[Number, Name]("seat")  # an entrant, and the name that they play under
TRUE_OR_FALSE = (
    Choice("True", shown_as=message("is-true"), colour="green", points=100),
    Choice("False", shown_as=message("is-false"), colour="red", points=100),
)


class RoomQuestion(Struct, frozen=True, kw_only=True):
    """A form that is put to the room, and how to mark it. It holds nothing that is secret."""

    form: Form
    spot: str  # its place in the show. Another form in the same spot takes back its points.
    # "locked": the contestants have chosen, so the host may close it early and show the split.
    status: Literal["open", "locked", "closed"]
    right: int | None = None  # the choice, once the audience may know it
    from_pack: str = ""  # the id of a question that is never put again once its answer is out
    sways: tuple[str, ...] = ()  # the verbs of the moves that seeing the split could help with
    contest: str = ""  # the room's own round that it is in: it is timed, and its game marks it
    answer: Text = ""  # of a contest's question, once the audience may know it
    notation: Notation = Notation()
    thrown_out: bool = False

    @property
    def key(self) -> str:
        return question_key(self.spot, self.form.about)

    @property
    def told(self) -> bool:
        return self.right is not None or bool(self.answer)

    def refusal(self, what: int | str) -> Text:
        """Says why that is no answer to it, or nothing if it is one."""
        fits = self.takes(what)
        if self.form.fields and isinstance(what, str):
            if self._wants_a_number_for(what):
                return message("room-not-a-number")
            fits = fits and not is_blank(what) and length(what) <= self.form.fields[0].longest
        return "" if fits else message("room-no-such-answer")

    def takes(self, what: int | str) -> bool:
        """Says whether a step may hold it, as it may whatever any release has let a phone send."""
        if isinstance(what, int) or not self.form.fields:
            return isinstance(what, int) and 0 <= what < len(self.form.choices)
        most = self.form.fields[0].longest * (1 if what.isascii() else MOST_CODE_POINTS)
        return bool(what.strip()) and len(what) <= most and not self._wants_a_number_for(what)

    def _wants_a_number_for(self, typed: str) -> bool:
        return self.form.fields[0].kind == "decimal" and self.notation.read(typed) is None

    def same(self, one: int | str, other: int | str) -> bool:
        """Says whether sending one after the other is no change of answer (Q5)."""
        if isinstance(one, int) or isinstance(other, int):
            return one == other
        return spellings(one, self.notation)[-1] == spellings(other, self.notation)[-1]


def question_key(spot: str, about: str) -> str:
    return sha256(f"{spot}\n{about}".encode()).hexdigest()[:12]


def room_form(about: str, heading: Text, text: Text, choices: tuple[Choice, ...]) -> Form:
    return Form(choices, to="room", about=about, heading=heading, text=text, final=False)


class RoomPlace(Struct, frozen=True):
    who: int
    name: str
    place: int  # shared when level
    points: int
    money: Decimal = Decimal(0)
    goods: tuple[str, ...] = ()

    @property
    def standing(self) -> Standing:
        return Standing(self.place, self.name, self.points)


class RoomPart(Struct, frozen=True):
    """All that one state has to do with the room."""

    questions: tuple[RoomQuestion, ...] = ()  # the newest last
    at_ease: bool = False  # the big screen has space for the way to join, and the leaders
    in_line: tuple[int, ...] = ()  # the people who are next for the empty seats, in order
    seated: tuple[tuple[int, int], ...] = ()  # each person who won a seat, and their contestant id
    say_with_no_phones: str = ""  # in place of the host's words, if those count on phones
    awards: tuple[RoomPlace, ...] = ()  # those that the big screen has announced
    mid_round: bool = False  # of the room's own, so tables that began it on paper stay so
