"""What each role sees. A view is immutable, and safe to send to its role at any instant.

Every time is in seconds on the show's clock.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toam.rules.captions import Nameplate, Row
from toam.rules.forms import Form
from toam.rules.messages import Text
from toam.rules.moves import Move
from toam.rules.posed import PosedQuestion
from toam.rules.telling import Seat, Sketch, Tile, Tone
from toam.rules.views import Standing, View


class ClockFace(Struct, frozen=True):
    length: float
    left: float  # while it is stopped
    ends: float | None  # while it runs

    def remaining(self, now: float) -> float:
        return self.left if self.ends is None else max(0.0, self.ends - now)


class RoomQuestionView(Struct, frozen=True, kw_only=True):
    form: Form  # its `about` is the key to answer by
    open: bool
    waiting: bool = False  # it opens when the host starts its clock
    timed: bool = False
    answered: int = 0
    split: tuple[int, ...] = ()  # by choice; empty while it could still help a contestant
    right: int | None = None
    told: bool = False  # its answer is out
    answer: Text = ""  # in words, where that is not only one of the choices
    thrown_out: bool = False


class Wifi(Struct, frozen=True):
    name: str
    password: str


class RoomNetwork(Struct, frozen=True, kw_only=True):
    """How the room's phones reach the console, as the server reports it."""

    url: str = ""  # empty while the server is not up
    wifi: Wifi | None = None
    present: int = 0
    shared_addresses: bool = False  # the rig allows it


class TableView(Struct, frozen=True):
    name: str
    phones: int = 0  # that have joined it, whether or not they are connected now
    on_paper: bool = False
    removed: bool = False
    answered: bool = False  # the newest question that is showing


class RoomView(Struct, frozen=True, kw_only=True):
    url: str  # empty while the server is not up
    wifi: Wifi | None = None  # for the big screen alone
    present: int = 0
    questions: tuple[RoomQuestionView, ...] = ()  # the newest last
    leaders: tuple[Standing, ...] = ()
    at_ease: bool = False  # the big screen has space for the way to join, and the leaders
    board: bool = False  # the host has put the leaderboard up
    tables: tuple[TableView, ...] = ()  # by number


class NameRequest(Struct, frozen=True):
    """Only the crew may see it."""

    browser: str
    name: str  # as it was typed
    made_up: str
    order: int  # it rises with each request


class PersonView(Struct, frozen=True):
    """Someone in the room, for the crew."""

    browser: str
    name: str
    named: bool  # the name is one that they asked for
    points: int


class Buzzers(Struct, frozen=True):
    """A race, while it is on and once it has been won."""

    open: bool = False  # from the moment that the big screen shows this view
    locked_until: tuple[float | None, ...] = ()  # by podium, for any that pressed too soon
    margin_ms: float | None = None  # once the loser has pressed too; 0 is a dead heat
    were_locked_out: tuple[int, ...] = ()  # the podiums that were, as the buzzers opened


def clock_text(seconds: int) -> str:
    """Writes a time as the host reads it."""
    return f"{seconds} s" if seconds < 100 else f"{seconds // 60}:{seconds % 60:02}"


class AudienceView(Struct, frozen=True, kw_only=True):
    """While something turns over, from `started` to `revealed`, `view` is still the one from
    before the move. The result comes only in the next view. After an undo or a resume, `before`
    is None and nothing moves.
    """

    step: int
    game: str
    title: Text
    view: View | None = None  # None while the holding screen is up
    before: View | None = None
    revealing: bool = False
    started: float = 0.0
    revealed: float = 0.0
    called: Move | None = None  # waiting for the host's second press, or turning over
    clock: ClockFace | None = None
    buzzers: Buzzers | None = None
    asking: bool = False  # a question or its answer is up, or the buttons are live
    clip_is_playing: bool = False
    holding: bool = False
    between_shows: bool = False  # the start screen is up
    rehearsal: bool = False
    called_number: str = ""  # what the room called out, shown under the fingerprint
    fingerprint: str = ""  # for the opening screen: eight groups of four hex digits
    seal: str = ""  # the same for the closing screen
    room: RoomView | None = None  # only with tables, or while the pages are served

    @property
    def racing(self) -> bool:
        return self.buzzers is not None and self.buzzers.open


class PhonePage(Struct, frozen=True):
    heading: Text
    say: Text = ""
    note: Text = ""
    answer: Text = ""
    tone: Tone = ""
    sketch: Sketch = ()
    rows: tuple[Row, ...] = ()
    forms: tuple[Form, ...] = ()  # with only the choices that the contestant may make
    question: PosedQuestion | None = None  # the one that is up


class PodiumView(Struct, frozen=True, kw_only=True):
    """A contestant's phone. It holds no secret, not even their own."""

    step: int
    who: int
    title: Text
    name: str
    score: Text
    figures: Text  # the lesser ones
    place: Text  # "Podium 2", or where they stand while they wait
    page: PhonePage
    plates: tuple[Nameplate, ...] = ()
    buzzer: Literal["", "closed", "open", "test"] = ""  # empty when there is none to show
    lockout: float = 0.0  # after a touch that is too soon
    is_buzzer: bool = False  # whether or not one is showing
    race: Text = ""  # how the latest one ended
    clock: ClockFace | None = None
    picture: str = ""  # the address of the question's, once the big screen has it


class KeyHint(Struct, frozen=True):
    key: str  # one of 0-9 * # A B C D, a range like "0-9", or a computer key like "Enter"
    label: str


class LampState(Struct, frozen=True):
    label: str
    lit: bool


class Status(Struct, frozen=True):
    device: str
    ok: bool
    text: str


class HostView(Struct, frozen=True, kw_only=True):
    """The host monitor, as plain data: a window and a terminal draw the same thing."""

    step: int = 0
    title: str
    rehearsal: bool = False
    running_order: tuple[tuple[str, str], ...] = ()  # label and value: ("Next", "The interval")
    heading: str = ""  # the phase, or the way to the open menu
    in_menu: bool = False  # its keys then take the place of the game
    confirm: str = ""  # what a second press would do; it outranks all else
    picked: str = ""  # the key that is waiting for that press
    say: str = ""  # what to say or do now; it includes the question
    question: PosedQuestion | None = None  # the one that is up, for its choices
    picture: str = ""  # the question's, once the big screen has it: a digest, or a page's address
    answer: str = ""  # this and the next two are blank while others may see the monitor
    accept: tuple[str, ...] = ()  # other right answers
    fact: str = ""  # to say after the question
    why_hidden: str = ""  # drawn in the answer's place
    notes: tuple[str, ...] = ()  # "Exact words only", the buzz margin, the next card's chance
    sketch: tuple[tuple[Tile, ...], ...] = ()  # the game's board, by rows
    standings: tuple[tuple[str, str], ...] = ()  # ("1. Ada", "$500"); a last row counts the rest
    entry: str | None = None  # the number or name being keyed in, with its label
    link: str = ""  # a private one, to be drawn as a QR code
    message: str = ""  # why the last key was refused
    warnings: tuple[str, ...] = ()  # standing trouble
    keys: tuple[KeyHint, ...] = ()  # at most 20
    podiums: tuple[Seat, ...] = ()
    lamps: tuple[LampState, ...] = ()
    clock: ClockFace | None = None
    recent: tuple[str, ...] = ()  # newest first, at most 8
    health: tuple[Status, ...] = ()

    def without_secrets(self) -> "HostView":
        """The entry goes too, since it may be a wager."""
        return replace(self, answer="", accept=(), fact="", entry=None, link="")

    def without_the_game(self) -> "HostView":
        """All that is drawn while a menu is open."""
        return replace(
            self.without_secrets(), entry=self.entry, say="", why_hidden="", sketch=(),
            standings=(), podiums=(), link=self.link, question=None, picture="",
        )  # fmt: skip

    def choices_to_read(self) -> tuple[str, ...]:
        """Returns the question's choices with their letters, until its answer is out."""
        question = self.question
        return question.lettered_choices if question and not question.answer else ()

    def keys_off_the_sketch(self) -> list[KeyHint]:
        drawn = {tile.key for row in self.sketch for tile in row}
        return [hint for hint in self.keys if hint.key not in drawn]


class OperatorView(Struct, frozen=True):
    audience: AudienceView
    heading: Text
    volume: int
    muted: bool
    health: tuple[Status, ...]
    running_order: tuple[tuple[str, str], ...]
    sounds: tuple[str, ...]  # the names that PlaySound takes
    bed: str  # the one that is looping
    names: tuple[NameRequest, ...] = ()  # waiting for approval, oldest first
    people: tuple[PersonView, ...] = ()  # the lately named, and all whose names are on air
    next_move: str = ""  # what the host's Next key would do
