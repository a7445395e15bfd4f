"""Works out which show to play, with which rig and look. It opens and changes nothing."""

import os
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from toam.evening.reading import EveningSource
from toam.formats.findings import BadInput
from toam.formats.zips import is_zip
from toam.games.registry import EVENING
from toam.launcher.obstacles import Dispensable, Edited
from toam.launcher.options import Options
from toam.launcher.rigs import load_rig
from toam.launcher.waiting import is_service
from toam.look.load import load_look
from toam.look.look import Look
from toam.problem import Problem
from toam.rules.words import listed
from toam.show.views import Status
from toam.store.last_played import Played, note_for, same_path
from toam.store.resuming import Found, Undecided, chosen_show, find_show
from toam.store.saved_show import SavedShow
from toam.store.sources import (
    LOOK,
    changed_files,
    find_evening,
    find_file,
    is_its_evening,
    look_it_began_with,
)
from toam.store.unpacking import evening_file
from toam_hardware.rig import Rig

T = TypeVar("T")


@dataclass(frozen=True)
class Booking:
    """It holds all that is known of tonight's show before its file is opened or made."""

    options: Options  # with whatever was remembered or carried filled in
    found: Found | None  # None for a new show
    rig: Rig
    look: Look
    own_look: Path | None = None  # for a new show, a look that is not its evening's
    lost: dict[str, list[str]] = field(default_factory=dict)  # of the look's files, by their kind
    notices: list[Status] = field(default_factory=list)


def book(given: Options, mounting: bool) -> Booking:
    """`mounting` says that the desktop may still be about to mount a stick. Raises Problem."""
    given = _unzipped(given)
    found = _find(given, mounting)
    return _resuming(given, found) if found else book_new(given)


def _unzipped(given: Options) -> Options:
    """A show that began from this zip carries on from its copy, whatever has become of the zip."""
    origin, last = given.request.evening, note_for(given.show)
    if origin is None or not is_zip(origin):
        return given
    carries_on = last and same_path(last.origin, origin) and not (given.new or given.another)
    carries_on = carries_on and not given.request.practice
    copy = last.evening if last and carries_on and (given.show or not last.closed) else None
    evening = Path(copy) if copy else evening_file(origin)
    return replace(given, request=replace(given.request, evening=evening), origin=origin)


def _find(given: Options, mounting: bool) -> Found | None:
    if given.chosen or given.another or given.request.practice:
        return chosen_show(given.chosen) if given.chosen else None
    found = find_show(given.request, given.show, given.new, given.mirror)
    last = note_for(None)
    if given.new and is_service() and last and not last.closed:
        # The service is given the same options after a crash, with nobody to leave --new out.
        unfinished = f"The service has --new, but {last.show} is unfinished."
        raise Undecided(unfinished, "", Path(last.show))
    stick_due = mounting and given.mirror and not os.path.exists(given.mirror.parent)  # noqa: PTH110
    if stick_due and not (found or given.new or last):
        raise Undecided(f"Looking for the mirror, {given.mirror}, in case it holds a show.")
    return found


def book_new(given: Options) -> Booking:
    """It does not look for an unfinished show. Raises Problem."""
    given = _after_last_night(given)
    # A host who starts another show from the keypad still needs that keypad.
    options = given.as_last_time((given.another and note_for(given.show)) or Played(""))
    rig = _load("rig", load_rig, options.rig, remembered=options.rig != given.rig)
    own_look, remembered = options.look, options.look != given.look
    if given.request.evening and not (given.look or "look" in given.without):
        named = EveningSource(given.request.evening).look
        options, own_look, remembered = replace(options, look=named), None, False
    return Booking(options, None, rig, _load("look", load_look, options.look, remembered), own_look)


def _after_last_night(given: Options) -> Options:
    """With --carry, last night's running order and look are used, unless others are named."""
    request = given.request
    if request.carry is None:
        return given
    last = SavedShow(request.carry).setup
    if last.game == EVENING and not (request.evening or request.game):
        noted = note_for(request.carry)
        evening = find_evening(last, request.carry, noted.evening if noted else None)
        if evening is None:
            raise Problem(
                f"{request.carry}: that was an evening, and its running order is no longer at "
                f"{last.asked_for.get('--evening')}. Give --evening FILE, or name a --game."
            )
        given = replace(given, request=replace(request, evening=evening))
    if LOOK in last.asked_for and not (given.look or request.evening):
        given = replace(given, look=find_file(last, request.carry, last.asked_for[LOOK]))
    return given


def _resuming(given: Options, found: Found) -> Booking:
    setup, notices, lost = found.saved.setup, list[Status](), defaultdict[str, list[str]](list)
    evening = evening_given = given.request.evening
    if given.chosen and evening and not is_its_evening(setup, evening):
        evening = None
    evening = find_evening(setup, found.saved.stored.path, evening, found.played.evening)
    if not found.saved.over and (changed := changed_files(setup, evening)):
        notices.append(_about_edits(given, found, changed))
    options = replace(
        given.as_last_time(found.played), request=replace(given.request, evening=evening)
    )
    rig = _load("rig", load_rig, options.rig, remembered=options.rig != given.rig)
    read_look = partial(load_look, lost=lambda kind, why: lost[kind].append(why))
    # On another computer there is no note of it, or one from before its evening was found.
    unnoted = not options.look and (evening_given or found.played.fingerprint is None)
    moved = options.look and not os.path.exists(options.look)  # noqa: PTH110
    if (unnoted or moved) and not (given.look or "look" in given.without):
        try:
            file = look_it_began_with(setup, found.saved.stored.path, evening) or options.look
            return Booking(
                replace(options, look=file), found, rig, read_look(file), None, lost, notices
            )
        except BadInput as bad:
            if unnoted:  # Getting back on the air matters more.
                text = f"is left out: {bad.findings[0]} To use one, give --look."
                notices.append(Status("look", False, text))
    look = _load("look", read_look, options.look, remembered=options.look != given.look)
    return Booking(options, found, rig, look, None, lost, notices)


def _about_edits(given: Options, found: Found, changed: list[Path]) -> Status:
    """Raises Edited if somebody at a terminal has asked for those files again."""
    request, names = given.request, listed([each.name for each in changed])
    cause = f"{names} {'have' if changed[1:] else 'has'} changed since"
    asked_again = request.evening or request.packs or request.rules
    if asked_again and not (given.chosen or given.as_it_was or is_service()) and os.isatty(0):
        raise Edited(f"{cause} the unfinished show {found.path} began.")
    again = "name another --show" if given.show else "add --new"
    return Status("show", False, f"carries on as it began, but {cause}. To start again, {again}.")


def _load(what: str, load: Callable[..., T], name: str | Path | None, remembered: bool) -> T:
    try:
        return load(name)
    except Problem as problem:
        if remembered and name and not os.path.exists(name):  # noqa: PTH110
            missing = f"The show's {what} is missing: {name} is not there. Is its stick in?"
            raise Dispensable(Problem(missing), what, waits=True) from None
        raise Dispensable(problem, what, waits=False) from None
