"""Holds everything that the console knows of the show files of earlier releases.

An old setup or step is never rewritten, since the fingerprint and the seals stand for its very
bytes. Its JSON is brought up to date here each time that it is read, so no other code meets an old
shape. A resumed show has new steps after its old ones, and so each says which format it is in.

The tables have been the same in every format. The whole migration of a file is therefore the
number in its header, which changes in the same commit as the first new step.

Format 2 only added fields to format 1. Each module here has one of the changes in format 3.
Format 4 keeps Five-Card Risk's used statements as bits, and the game itself reads the older list.
A change to what the same moves give is not a matter of format: see `GameTable.revision`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import Raw, Struct

from toam.rules.questions import Pack
from toam.store.old_formats import qualifier, questions, rosters

Json = Any


class _Stamp(Struct):
    format: int = 2  # formats 1 and 2 did not say


def is_old(stored: str) -> bool:
    """Says whether this setup, or this record of a step, is from before format 3."""
    return msgspec.json.decode(stored, type=_Stamp).format < 3


@contextmanager
def _as_decoding() -> Iterator[None]:
    """A damaged or forged file may hold any shape at all."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError):
        raise msgspec.DecodeError("it is not in the shape of its format") from None


def setup(stored: str) -> bytes:
    """Returns the setup as it would be stored today."""
    with _as_decoding():
        old = msgspec.json.decode(stored)
        questions.setup(old)
        rosters.setup(old)
        qualifier.setup(old)
        return msgspec.json.encode(old)


def added_pack(stored: str) -> Pack:
    return questions.pack(stored)


def record(stored: str) -> bytes:
    """Returns a step, less its state and any added pack, as it would be stored today."""
    with _as_decoding():
        old = msgspec.json.decode(stored)
        for event in old["events"]:
            questions.event(event)
        return msgspec.json.encode(old)


def state(short: dict[str, Raw], long: dict[str, str | bytes], whole: Pack) -> dict[str, Raw]:
    """Returns a state's short fields, with those that have moved. It takes those from `long`."""
    if "qualifying" not in (*short, *long):
        return short
    with _as_decoding():
        old = {name: msgspec.json.decode(raw) for name, raw in short.items()}
        old.setdefault("qualifying", msgspec.json.decode(long.pop("qualifying", "null")))
        qualifier.state(old, whole)
        return {name: Raw(msgspec.json.encode(value)) for name, value in old.items()}


def state_field(name: str, stored: str | bytes, whole: Pack) -> str | bytes:
    """Returns one field of a state as it would be stored today. The pack is the whole show's."""
    if name not in _STATE_FIELDS:
        return stored
    with _as_decoding():
        return msgspec.json.encode(_STATE_FIELDS[name](msgspec.json.decode(stored), whole))


_STATE_FIELDS: dict[str, Callable[[Json, Pack], Json]] = {
    "asked": questions.asked,
    "sitting": questions.sitting,
}
