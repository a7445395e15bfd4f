"""Lists all that the page can ask for."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from toam.rules.limits import at_most
from toam.web.messages import Count, Token

# It starts with "evening", "look" or "rules", and goes on through that file's form.
Keys = Annotated[tuple[str | Count, ...], Meta(min_length=2, max_length=12)]
Label = Annotated[str, at_most(200)]


class Upload(Struct, frozen=True):
    token: Token
    name: Annotated[str, Meta(max_length=2000)]  # on the producer's computer
    size: Count


class Tagged(Struct, frozen=True, tag=True):
    pass


class Put(Tagged, frozen=True):
    at: Keys
    value: Any  # text, or lists and mappings of it. An empty one takes the key out.


class Insert(Tagged, frozen=True):
    at: Keys
    place: Count
    value: Any


class Remove(Tagged, frozen=True):
    at: Keys


class Move(Tagged, frozen=True):
    at: Keys
    source: Count
    target: Count


class Attach(Tagged, frozen=True):
    """Saves a file in the folder, and names it at these keys."""

    at: Keys
    upload: Upload


Step = Put | Insert | Remove | Move | Attach


class Changing(Tagged, frozen=True):
    """These change the folder, and are done in turn."""


class Edit(Changing, frozen=True):
    label: Label
    steps: Annotated[tuple[Step, ...], Meta(max_length=1000)]
    typing: bool = False


class Undo(Changing, frozen=True):
    pass


class Redo(Changing, frozen=True):
    pass


class Begin(Changing, frozen=True):
    pattern: Label


class OpenZip(Changing, frozen=True):
    upload: Upload


class CopyEvening(Changing, frozen=True):
    """Makes the next evening from a zip, or else from the one that is open."""

    upload: Upload | None
    shows: tuple[Upload, ...]


class MarkUsed(Changing, frozen=True):
    shows: tuple[Upload, ...]


class AddQuestions(Changing, frozen=True):
    uploads: tuple[Upload, ...]
    pack: Count | None = None  # the place of the one that they are for


class Piece(Tagged, frozen=True):
    upload: Upload
    start: Count
    data: bytes


class Abandon(Tagged, frozen=True):
    """Drops whatever this page has sent and not used."""


class Looking(Tagged, frozen=True):
    """These change nothing, and may take a while."""


class Fetch(Looking, frozen=True):
    """Asks for more of a `Parcel`."""

    token: Token
    start: Count
    size: Annotated[int, Meta(ge=1, le=2**20)]


class GetForms(Looking, frozen=True):
    pass


class ListQuestions(Looking, frozen=True):
    pack: Count
    search: Label = ""
    start: Count = 0


class FirstRows(Looking, frozen=True):
    pack: Count


class GetFile(Looking, frozen=True):
    """Asks for a small copy of the picture, or the start of the music, that these keys name."""

    at: Keys


class GetMedia(Looking, frozen=True):
    question: Label
    which: Literal["picture", "answer-picture", "clip"]


class Draw(Looking, frozen=True):
    """With neither an item nor a question, it draws the opening screen."""

    item: Count | None = None
    slide: Count | None = None  # among an interval's
    question: Label = ""
    revealed: bool = False


class Make(Looking, frozen=True):
    what: Literal[
        "run-sheet", "round-cards", "cue-cards", "answer-sheets", "pictures", "workbook", "zip"
    ]


class Practise(Looking, frozen=True):
    watching: bool


Changes = Edit | Undo | Redo | Begin | OpenZip | CopyEvening | MarkUsed | AddQuestions
Looks = Fetch | GetForms | ListQuestions | FirstRows | GetFile | GetMedia | Draw | Make | Practise


class Numbered(Struct, frozen=True):
    """A change that is sent again, after a drop, gets the same result and is not made again."""

    serial: Count
    seen: Count  # the edition that the page was showing
    request: Changes | Looks | Piece | Abandon
