"""Reading a rehearsal script."""

import re
from decimal import Decimal
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, defstruct, field
from msgspec.structs import asdict, replace

from toam.evening.file import TableCount, TableNames
from toam.formats.settings import SettingsFile
from toam.formats.text import quoted
from toam.games.practice_pack import numbered_pack
from toam.games.registry import GAMES, build_game, load_rules
from toam.packs.load import pack_files
from toam.problem import Problem
from toam.rules.characters import tidy
from toam.rules.history import UNDO
from toam.rules.limits import LARGEST_AMOUNT
from toam.rules.moves import Move, Refusal
from toam.rules.names import new_name
from toam.rules.questions import Need, Pack, Special
from toam.rules.room.answers import Answer
from toam.rules.room_game import RoomGame
from toam.rules.settings import Amount, Section
from toam.rules.setup import Roster, Setup
from toam.store.question_shelf import Shelf
from toam.store.request import Request
from toam.store.starting import arrivals, make_seed

MOST_STEPS = 10_000
ANSWER = r"(?: +at +([0-9]{1,5}(?:\.[0-9]{1,6})?) ?s?)? *: *(.*)"
LAMPS = {"lamps": list[int]}  # it is read from the rig, and not from a state


class Assertion(Section, frozen=True):
    refuse: str | None = None
    expect: Any = None  # each game's checks give it its type

    def __post_init__(self) -> None:
        if (self.refuse is None) == (self.expect is None):
            quotes = "A move that has a colon needs quotation marks"
            raise ValueError(f"a step is a move, or one `refuse:`, or one `expect:`. {quotes}")


class ScriptFile(Section, frozen=True, tag_field="game", kw_only=True):
    players: tuple[str, ...] = ()
    tables: TableCount | TableNames | None = None
    scores: dict[str, Annotated[int, Meta(ge=0, le=LARGEST_AMOUNT)]] = field(default_factory=dict)
    special: Amount | Literal["sidebar"] | None = None
    pack: Path | None = None
    rules: Path | None = None
    seed: int | None = None


def _file_types() -> dict[type, str]:
    """Makes one for each game, told apart by `game`, so that `stage` is checked as it is read.

    Each takes every game's keys, so that one in the wrong script can be named for what it is.
    """
    scriptings = [kind.scripting for kind in GAMES.values()]
    checks = {key: check.type for each in scriptings for key, check in each.checks.items()}
    expected = [(key, each | UnsetType, UNSET) for key, each in (checks | LAMPS).items()]
    expect: Any = defstruct("Expect", expected, bases=(Section,))
    assertion: Any = defstruct("Assertion", [("expect", expect | None, None)], bases=(Assertion,))
    steps = Annotated[tuple[str | assertion, ...], Meta(max_length=MOST_STEPS)]
    keys = {key: each.type for one in scriptings for key, each in one.shorthands.items()}
    shared: list[Any] = [(key, each | None, None) for key, each in keys.items()]
    shared.append(("steps", steps))
    return {
        defstruct(
            "Script",
            [*shared, ("stage", kind.game.fixed_type, field(default_factory=kind.game.fixed_type))],
            bases=(ScriptFile,),
            kw_only=True,
            tag=name,
        ): name
        for name, kind in GAMES.items()
    }


class Line(Struct, frozen=True):
    number: int
    move: Move | None = None
    refused: bool = False
    answer: Answer | None = None  # a table's, in place of a move; a choice is given by its text
    expected: dict[str, Any] = {}


class Script(Struct, frozen=True):
    path: Path
    setup: Setup
    lines: tuple[Line, ...]


def read_script(path: Path) -> Script:
    """Raises BadInput with every fault in the script."""
    types = _file_types()
    script: SettingsFile[Any] = SettingsFile(path, reduce(or_, types))
    file, lines = script.value, []
    name = types[type(file)]
    tables: tuple[str, ...] = ()
    try:
        tables = _tables(file.tables)
        setup = replace(_setup(path, file, name), tables=tables)
        build_game(setup).start()
    except Refusal as refusal:
        script.fault(str(refusal))
    except Problem as problem:
        script.include(problem)
    for index, step in enumerate(file.steps):
        try:
            lines.append(_line(name, index + 1, step, tables))
        except ValueError as error:
            script.fault(str(error), "steps", index)
    script.checked()
    return Script(path, setup, tuple(lines))


def _tables(typed: int | tuple[str, ...] | None) -> tuple[str, ...]:
    if not isinstance(typed, tuple):
        return Request().numbered_tables(typed or 0)
    try:
        return tuple(new_name(name, typed[:n]) for n, name in enumerate(typed))
    except Refusal as refusal:
        raise Refusal(str(refusal).replace("contestant", "table")) from None


def _answer(text: str, tables: tuple[str, ...]) -> Answer:
    """Reads what follows the word `answer`. A table's name may itself hold "at" or a colon."""
    for who, name in sorted(enumerate(tables), key=lambda each: -len(each[1])):
        if found := re.fullmatch(re.escape(name) + ANSWER, text, re.IGNORECASE | re.DOTALL):
            return Answer(who, found[2], round(1000 * Decimal(found[1] or 0)))
    how = "Write answer TABLE at SECONDS: TEXT, with one of the script's `tables`"
    raise ValueError(f"{quoted(text)} names no table, or no answer. {how}.")


def _setup(path: Path, file: Any, game: str) -> Setup:
    rules = load_rules(file.rules and path.parent / file.rules)[game]
    for key, shorthand in GAMES[game].scripting.shorthands.items():
        if (value := getattr(file, key)) is not None:
            rules = shorthand.apply(rules, value)
    setup = Setup(
        game=game,
        seed=make_seed(file.seed),
        rules=msgspec.to_builtins(rules),
        pack=Pack(),
        roster=Roster(tuple(arrivals(file.players, tuple(file.scores.items())))),
        fixed=msgspec.to_builtins(file.stage),
        chosen_seed=file.seed is not None,
        rehearsal=True,
    )
    if file.pack:
        pack = Shelf.of(setup, lambda text: None).read(
            pack_files([file.pack], path.parent.joinpath)
        )
    else:
        pack = _placeholders(rules.need, len(file.steps))
    if file.special is not None:
        sidebar = file.special == "sidebar"
        pack = replace(
            pack, special=Special(value=None if sidebar else file.special, sidebar=sidebar)
        )
    return replace(setup, pack=pack)


def _placeholders(need: Need, steps: int) -> Pack:
    """No step uses up more than one category or question, so these cannot run out."""
    numbers = range(1, steps + 21)
    return numbered_pack(need, numbers, 7, numbers, is_true=lambda number: True)


def _line(game: str, number: int, step: str | Assertion, tables: tuple[str, ...]) -> Line:
    if isinstance(step, Assertion) and step.expect:
        expected = {key: value for key, value in asdict(step.expect).items() if value is not UNSET}
        if unknown := expected.keys() - {*LAMPS, *GAMES[game].scripting.checks}:
            raise ValueError(f"{game} has no {min(unknown)} to expect.")
        return Line(number, expected=expected)
    text = tidy(step if isinstance(step, str) else step.refuse or "")
    refused, (verb, _, rest) = isinstance(step, Assertion), text.strip().partition(" ")
    if verb == "answer" and issubclass(GAMES[game].game, RoomGame):
        return Line(number, refused=refused, answer=_answer(rest.strip(), tables))
    if alias := GAMES[game].scripting.aliases.get(text.strip()):
        return Line(number, alias, refused)
    # Another game's move is a real move, which this game refuses.
    moves = (kind.game.book.parse(text) for kind in (GAMES[game], *GAMES.values()))
    move = UNDO if text.strip() == UNDO.verb else next(filter(None, moves), None)
    if move is None:
        raise ValueError(f"{quoted(text)} is not a move.")
    return Line(number, move, refused)
