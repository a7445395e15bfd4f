"""Turns steps into rows of JSON text, each sealed to the one before, and back again."""

import hashlib
from functools import cache, lru_cache, partial
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import FieldInfo, replace

from toam.rules.game import AnyGame
from toam.rules.history import Step
from toam.rules.questions import Pack
from toam.rules.setup import Setup
from toam.store import old_formats

FORMAT = 4  # old_formats reads the earlier ones
# A longer field of the state is stored apart and named by its digest: see parts.py.
PART_BYTES = 600


class Row(Struct, frozen=True):
    number: int
    record: str  # the step, less its state and any added pack
    state: str  # the state's short fields
    named: str  # the digests of its long ones
    pack: str | None
    seal: str
    parts: dict[str, str] = {}  # the long fields, by digest


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


@lru_cache(maxsize=16)
def _part(text: str) -> tuple[str, str]:
    """A long field seldom changes, so a run of rows shares one digest and one copy of it."""
    return digest(text), text


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def stamped(value: Setup | Step) -> str:
    """Returns its JSON, which begins by saying what format it is in."""
    return f'{{"format":{FORMAT},{to_json(value)[1:]}'


def readable(code: str) -> str:
    """Returns the first half of a digest, as it is shown to people."""
    return " ".join(code[start : start + 4] for start in range(0, 32, 4))


def fingerprint(setup_json: str) -> str:
    return readable(digest(setup_json))


def seal_after(previous_seal: str, row: Row) -> str:
    fields = (previous_seal, str(row.number), row.record, row.state, row.named, row.pack or "")
    return digest("\n".join(fields))


def is_intact(previous_seal: str, row: Row) -> bool:
    parts_hold = all(_part(text)[0] == name for name, text in row.parts.items())
    return parts_hold and seal_after(previous_seal, row) == row.seal


def to_row(step: Step, previous_seal: str) -> Row:
    fields = msgspec.json.decode(msgspec.json.encode(step.state), type=dict[str, Raw])
    long = {
        name: _part(bytes(raw).decode()) for name, raw in fields.items() if len(raw) > PART_BYTES
    }
    row = Row(
        number=step.number,
        record=stamped(replace(step, state=None, pack=None)),
        state=to_json({name: raw for name, raw in fields.items() if name not in long}),
        named=to_json({name: key for name, (key, _) in long.items()}),
        pack=to_json(step.pack) if step.pack else None,
        seal="",
        parts=dict(long.values()),
    )
    return replace(row, seal=seal_after(previous_seal, row))


def part_names(named: str) -> dict[str, str]:
    return msgspec.json.decode(named, type=dict[str, str])


def to_setup(stored: str) -> Setup:
    """Raises msgspec.DecodeError if it cannot be read."""
    old = old_formats.is_old(stored)
    return msgspec.json.decode(old_formats.setup(stored) if old else stored, type=Setup)


def to_record(row: Row) -> Step:
    """Returns the step without its state, which any revision of the rules can read."""
    old = old_formats.is_old(row.record)
    step = msgspec.json.decode(old_formats.record(row.record) if old else row.record, type=Step)
    if not row.pack:
        return replace(step, pack=None)
    pack = old_formats.added_pack(row.pack) if old else msgspec.json.decode(row.pack, type=Pack)
    return replace(step, pack=pack)


@cache
def _optional_fields(state_type: type[Struct]) -> dict[str, FieldInfo]:
    every = msgspec.structs.fields(state_type)
    return {each.encode_name: each for each in every if not each.required}


@lru_cache(maxsize=16)
def _decoded_part(text: str | bytes, kind: Any) -> object:
    """A run of steps shares one long field, which is then quick to read and to compare."""
    return msgspec.json.decode(text, type=kind)


def to_step(row: Row, game: AnyGame) -> Step:
    """The game must have every pack that was added before this step. Raises msgspec.DecodeError."""
    short = msgspec.json.decode(row.state, type=dict[str, Raw])
    parts: dict[str, str | bytes] = {n: row.parts[key] for n, key in part_names(row.named).items()}
    if old_formats.is_old(row.record):
        upgraded = partial(old_formats.state_field, whole=game.table.pack)
        short = {name: Raw(upgraded(name, bytes(raw))) for name, raw in short.items()}
        parts = {name: upgraded(name, text) for name, text in parts.items()}
        short = old_formats.state(short, parts, game.table.pack)
    long = {}
    for name, text in parts.items():
        if field := _optional_fields(game.state_type).get(name):
            long[field.name] = _decoded_part(text, field.type)
        else:
            short[name] = Raw(text)
    state = msgspec.json.decode(msgspec.json.encode(short), type=game.state_type)
    return replace(to_record(row), state=replace(state, **long))
