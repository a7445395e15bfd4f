"""Carrying on a stored show, unless the command line contradicts it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from toam.formats.text import Undrawable
from toam.games.registry import load_rules
from toam.problem import Problem
from toam.store.carry import CARRIED_FROM
from toam.store.journal import Journal
from toam.store.last_played import latest_show
from toam.store.question_shelf import Shelf
from toam.store.request import Request
from toam.store.saved_show import SavedShow, stored_game
from toam.store.show import Show
from toam.store.show_file import ShowFile

START_ANOTHER = "To start another show, add --new."


def show_to_resume(request: Request, named: Path | None, new: bool) -> Path | None:
    """The named file if it is there; with none named, the last one played if it is unfinished."""
    path = named or (None if new else latest_show())
    # Unlike Path.exists, this takes a name that is too long, or a folder that is not ours.
    if path is None or not os.path.exists(path):  # noqa: PTH110
        return None
    if new:
        raise Problem(f"{named}: --new never overwrites a show. Name a file that is not there.")
    advice = "To start another show, name another file." if named else START_ANOTHER
    try:
        stored = SavedShow(path)
        if stored.closed and not named:
            return None
        stored.stored.check_for_resume()
    except Problem as problem:
        raise Problem(f"{problem} {advice}") from None
    conflicts = list(_conflicts(request, stored))
    if conflicts and stored.over and not named:
        return None
    if conflicts:
        state = "finished" if stored.over else "unfinished"
        raise Problem(
            f"{path}: this {state} show {'; and it '.join(conflicts)}. "
            f"To carry it on, leave that out. {advice}"
        )
    return path


def _conflicts(request: Request, stored: SavedShow) -> Iterator[str]:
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


def _agrees(option: str, request: Request, stored: SavedShow) -> bool:
    setup, rules = stored.setup, stored.game.table.rules
    match option:
        case "--game":
            return request.game == setup.game
        case "--theme" if request.theme in stored.game.themes:
            return bool(rules.with_theme(request.theme) == rules)
        case "--players":
            roster = stored.game.roster(stored.last.state)
            return request.players == tuple(
                e.name for e in roster.entrants if e.status == "playing"
            )
        case "--rules":
            return bool(load_rules(request.rules)[setup.game] == rules)
        case "--pack":
            with suppress(Problem):  # a pack that cannot be used is not this show's
                return Shelf.of(setup, request.undrawable).read(request.packs) == setup.pack
        case "--carry" if request.carry:
            return ShowFile(request.carry).fingerprint == setup.asked_for.get(CARRIED_FROM)
    return False


def resume_show(path: Path, mirror: Path | None = None) -> Show:
    stored = ShowFile(path)
    game = stored_game(stored)
    journal, added = Journal.resume(path, mirror)
    return Show(stored.setup, game, journal, added)


def check_drawable(show: Show, undrawable: Undrawable) -> None:
    """The look is not stored with the show, so its font may have been left out this time."""
    names = (account.name for account in show.game.accounts(show.state))
    for text in (*names, *show.pack.texts()):
        if why := undrawable(text):
            raise Problem(
                f"{show.journal.path}: the big screen cannot show this show's text: {why}. "
                "Give the --look that it was started with."
            )
