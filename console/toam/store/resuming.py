"""Finds the show to carry on. If there is any doubt which it is, the host is asked."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from toam.evening.rules.plan import Plan
from toam.games.registry import EVENING, load_rules
from toam.problem import Problem
from toam.rules.questions import Pack, Question
from toam.store.carry import CARRIED_FROM
from toam.store.folder import newest_show
from toam.store.journal import Journal
from toam.store.last_played import Played, note_for, same_path, shows_played, unusable_notes
from toam.store.mirror import find_copy
from toam.store.question_shelf import Shelf
from toam.store.request import Request
from toam.store.saved_show import SavedShow, stored_game
from toam.store.show import Show
from toam.store.show_file import ShowFile
from toam.store.sources import is_its_evening
from toam.store.used import used_in


class Undecided(Problem):
    """The show cannot simply be carried on. The host may start another, or pick from `shows`.

    `waits` if nothing is wrong with the command, so that even at a shell it is worth waiting.
    """

    def __init__(self, cause: str, advice: str = "", *shows: Path, waits: bool = True) -> None:
        super().__init__(f"{cause} {advice}".strip())
        self.cause = cause
        self.shows = shows
        self.waits = waits


@dataclass(frozen=True)
class Found:
    path: Path
    saved: SavedShow  # read from the mirror's copy, if the file is lost or damaged
    played: Played


def show_to_resume(request: Request, named: Path | None, new: bool) -> Path | None:
    found = find_show(request, named, new)
    return found.path if found else None


def find_show(
    request: Request, named: Path | None, new: bool, mirror: Path | None = None
) -> Found | None:
    """Returns the show that this command carries on, or None for a new one. It changes nothing."""
    if new:
        # Unlike Path.exists, this takes a name that is too long, or a folder that is not ours.
        if named and os.path.exists(named):  # noqa: PTH110
            never = f"{named}: --new never overwrites a show."
            raise Undecided(never, "Name a file that is not there.", named, waits=False)
        return None
    played = note_for(named) or _unnoted(named, mirror)
    if played is None:
        return None
    path = named if named and same_path(played.show, named) else Path(played.show)
    if named and path != named and os.path.exists(named):  # noqa: PTH110
        both = f"{named} is there, but {path} was played in its place and is unfinished."
        raise Undecided(both, f"To carry that on, give --show {path}.", path, named)
    advice = f"To start another show, {'name another file' if named else 'add --new'}."
    mirror = mirror or (Path(played.mirror) if played.mirror else None)
    try:
        saved = _read(path, played, mirror)
    except Undecided:
        raise
    except Problem as problem:
        if played.closed and not named:
            return None
        raise Undecided(str(problem), advice, waits=False) from None
    if saved is None or (saved.closed and not named):
        return None
    if played.fingerprint not in (None, saved.stored.fingerprint):  # that show was closed
        if not named:
            return None
        played = Played(str(path))
    if saved.last.revision > saved.game.revision and (named or not saved.over):
        # Steps made by these rules after its own would never verify.
        newer = f"{path}: this show was played by a newer toam."
        raise Undecided(newer, f"Upgrade toam to carry it on. {advice}", waits=False)
    conflicts = list(_conflicts(request, saved))
    if conflicts and saved.over and not named:
        return None
    if conflicts:
        state = "finished" if saved.over else "unfinished"
        cause = f"{path}: this {state} show {'; and it '.join(conflicts)}."
        advice = f"To carry it on, leave that out. {advice}"
        raise Undecided(cause, advice, saved.stored.path, waits=False)
    return Found(path, saved, played)


def chosen_show(path: Path) -> Found:
    """The host has picked this file, whatever it holds."""
    saved = SavedShow(path)
    notes = (each for each in shows_played() if each.fingerprint == saved.stored.fingerprint)
    return Found(path, saved, next(notes, Played(str(path))))


def _unnoted(named: Path | None, mirror: Path | None) -> Played | None:
    path = named or newest_show(mirror)
    if not named and (notes := unusable_notes()):
        raise Undecided(
            f"{notes} is damaged or cannot be written, so the last show played is not known.",
            "Name it with --show, or start another with --new.",
            *filter(None, [path]),
        )
    return Played(str(path)) if path else None


def _read(path: Path, played: Played, mirror: Path | None) -> SavedShow | None:
    """Reads its file, or else the mirror. Returns None if no unfinished show is expected."""
    expected, damage = played.fingerprint, None
    if os.path.exists(path):  # noqa: PTH110
        try:
            saved = SavedShow(path)
            saved.stored.check_for_resume()
        except Problem as problem:
            damage = problem
        else:
            if played.closed or expected in (None, saved.stored.fingerprint):
                return saved
            copy = find_copy(path, mirror, expected) if mirror else None
            raise Undecided(
                f"{path} is not the unfinished show that was played there. Is it the right stick?",
                "To play the show that it does hold, give the file another name.",
                path,
                *([copy.path] if copy else []),
            )
    elif played.closed:
        return None
    if mirror and (copy := find_copy(path, mirror, expected)):
        saved = SavedShow(copy.path)
        return None if saved.closed and not damage else saved
    if damage:
        raise damage
    if played in shows_played():
        nor = f", and there is no copy in {mirror}" if mirror else ""
        raise Undecided(
            f"The last show is missing: {path} is not there{nor}. Is its stick in?",
            "To start another show, add --new.",
        )
    return None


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
        case "--theme" if request.theme in stored.game.settings_type.themes:
            return bool(rules.with_theme(request.theme) == rules)
        case "--players":
            roster = stored.game.roster(stored.last.state)
            return request.players == tuple(
                e.name for e in roster.arrivals if e.status == "playing"
            )
        case "--rules" if setup.game != EVENING:
            return bool(load_rules(request.rules)[setup.game] == rules)
        case "--pack":
            with suppress(Problem):  # a pack that cannot be used is not this show's
                pack = Shelf.of(setup, request.undrawable).read(request.packs, request.layouts)
                return _wherever_it_is(pack) == _wherever_it_is(setup.pack)
        case "--used":
            with suppress(Problem):
                return set(used_in(request.used)) <= set(setup.used_before)
        case "--evening" if request.evening and isinstance(rules, Plan):
            # The same evening may be in another folder, as on a stick that is mounted elsewhere.
            return not os.path.isdir(rules.folder) and is_its_evening(setup, request.evening)  # noqa: PTH112
        case "--carry" if request.carry:
            return ShowFile(request.carry).fingerprint == setup.asked_for.get(CARRIED_FROM)
    return False


def _wherever_it_is(pack: Pack) -> Pack:
    """A pack that was moved with its pictures and clips is the same pack."""

    def nowhere(each: Question) -> Question:
        media = {name: getattr(each, name) for name in ("picture", "answer_picture", "clip")}
        return replace(each, **{name: replace(e, file="") for name, e in media.items() if e})

    return replace(pack, questions=tuple(map(nowhere, pack.questions)))


def resume_show(path: Path, mirror: Path | None = None, fingerprint: str | None = None) -> Show:
    try:
        stored = ShowFile(path)
    except Problem:
        if not mirror or not (copy := find_copy(path, mirror, fingerprint)):
            raise
        stored = copy
    game = stored_game(stored)
    return Show(stored.setup, game, Journal.resume(path, mirror, stored.fingerprint))
