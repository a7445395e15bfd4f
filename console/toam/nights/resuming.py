"""Carrying on a stored show, unless the command line contradicts it."""

from collections.abc import Iterator
from pathlib import Path

from toam.games import load_rules
from toam.nights.folder import latest_show
from toam.nights.questions import Shelf
from toam.nights.reading import ReadShow
from toam.nights.request import Request
from toam.problem import Problem
from toam.show.show import Show
from toam.store.journal import Journal
from toam.store.rows import to_json

START_ANOTHER = "To start another show, add --new."


def show_to_resume(request: Request, named: Path | None, new: bool) -> Path | None:
    """The named file if it is there; with none named, the latest show if it is unfinished."""
    if named and named.exists() and new:
        raise Problem(f"{named}: --new never overwrites a show. Name a file that is not there.")
    path = named or (None if new else latest_show())
    if path is None or not path.exists():
        return None
    advice = "To start another show, name another file." if named else START_ANOTHER
    try:
        stored = ReadShow(path)
    except Problem as problem:
        raise Problem(f"{problem} {advice}") from None
    conflicts = list(_conflicts(request, stored))
    if not named and (stored.closed or (stored.over and conflicts)):
        return None
    if conflicts:
        state = "finished" if stored.over else "unfinished"
        raise Problem(
            f"{path}: this {state} show {'; and it '.join(conflicts)}. "
            f"To carry it on, leave that out. {advice}"
        )
    return path


def _conflicts(request: Request, stored: ReadShow) -> Iterator[str]:
    before = stored.setup.asked_for
    for option, value in request.spelled().items():
        # The very same option always resumes, whatever has since happened to the file it names.
        if before.get(option) == value or _agrees(option, request, stored):
            continue
        if option == "demo":
            yield "is not a demo"
        elif option == "--game":
            yield f"is {stored.setup.game}, not --game {value}"
        elif option in before:
            yield f"was started with {option} {before[option]}, not {value}"
        else:
            yield f"was started without {option} {value}"


def _agrees(option: str, request: Request, stored: ReadShow) -> bool:
    setup = stored.setup
    match option:
        case "--game":
            return request.game == setup.game
        case "--theme":
            return request.theme == setup.rules.get("theme")
        case "--players":
            roster = stored.game.roster(stored.last.state)
            return request.players == tuple(
                e.name for e in roster.entrants if e.status == "playing"
            )
        case "--rules":
            return to_json(load_rules(request.rules).section(setup.game)) == to_json(setup.rules)
        case "--pack":
            return Shelf.of(setup, request.undrawable).read(request.packs) == setup.pack
    return False


def resume_show(path: Path, mirror: Path | None = None) -> Show:
    game = ReadShow(path).game
    journal, stored = Journal.resume(path, mirror)
    return Show(stored.setup, game, journal, stored.added_packs())
