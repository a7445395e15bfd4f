"""Opens the booked show and its rig, or makes the show if it is a new one."""

import os
import shlex
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import structs

from toam.formats.findings import Finding, Place
from toam.formats.notices import tell
from toam.launcher.booking import Booking
from toam.launcher.evening_look import (
    look_for,
    missing_fonts,
    missing_pictures,
    missing_sounds,
    uncredited,
)
from toam.launcher.options import Options
from toam.launcher.waiting import RETRY_SECONDS
from toam.look.look import Look
from toam.look.requests import in_the_look
from toam.planning.check import checking_media
from toam.problem import Problem
from toam.rules.setup import Setup
from toam.rules.words import counted
from toam.running.thread import SWITCH_SECONDS
from toam.show.views import Status
from toam.store.folder import next_show_path, practice_path, shows_by_age
from toam.store.last_played import Played, shows_played
from toam.store.request import Request, parse_layout, parse_packs
from toam.store.resuming import Found, resume_show
from toam.store.saved_show import SavedShow
from toam.store.show import Show
from toam.store.sources import changed_files, find_file, is_its_evening, with_sources
from toam.store.starting import create_show, new_setup
from toam_hardware.rig import Rig
from toam_hardware.station import Station


@dataclass(frozen=True)
class Ready:
    options: Options
    show: Show
    resumed: bool
    rig: Rig
    look: Look
    hardware: Station
    played: Played
    notices: list[Status]  # for the host's monitor
    doubted: Path | None  # an evening whose warnings the host is yet to have


def make_ready(booking: Booking, open_rig: Callable[[Rig], Station]) -> Ready:
    """Raises Problem or RigError, and then leaves no show open and no new one behind."""
    options, found, look, notices = booking.options, booking.found, booking.look, booking.notices
    if found is None:
        setup, doubted = _checked_setup(booking), options.request.evening
        # A new show is made last, so that a bad rig or pack leaves no empty one to be resumed.
        hardware, show = open_rig(booking.rig), _create(setup, options)
        for text in uncredited(show, look):
            tell(Finding(Place(options.look or Path()), text))
        if not (options.new or options.another or options.request.practice):
            _point_out_unfinished(show, notices)
    else:
        show = resume_show(found.path, options.mirror, found.saved.stored.fingerprint)
        notices += _whence(found, show)
        doubted = _if_not_begun(show, options.request.evening)
        try:
            hardware = open_rig(booking.rig)
        except BaseException:
            show.journal.close()
            raise
    look = look_for(show, look, options.request.evening, *options.request.packs)
    notices += missing_pictures(show, look) + missing_sounds(
        show, look, booking.lost.get("sound", [])
    )
    notices += missing_fonts(show, look, booking.lost.get("font", [])) if found else []
    played = _note_of(show, options, found.played if found else Played(""))
    resumed = found is not None
    return Ready(options, show, resumed, booking.rig, look, hardware, played, notices, doubted)


def _if_not_begun(show: Show, evening: Path | None) -> Path | None:
    """The console may have stopped before it could warn of anything in this file."""
    at_opening = evening and show.state.phase == "opening"
    return evening if at_opening and not changed_files(show.setup, evening) else None


def _checked_setup(booking: Booking) -> Setup:
    request = in_the_look(booking.options.request, booking.look)
    sys.setswitchinterval(SWITCH_SECONDS)  # or the decoders would mostly wait for this thread
    with checking_media(request):
        request, setup = _setup(request)
    setup = structs.replace(setup, rehearsal=request.practice)
    return with_sources(setup, request, booking.own_look, booking.options.origin)


def _setup(request: Request) -> tuple[Request, Setup]:
    """Returns it with the request that it came from, which may have gained last night's packs."""
    carried, setup = _with_last_nights_packs(request), None
    if carried.packs:
        try:
            request, setup = carried, new_setup(carried, timed=False)
        except Problem:
            if _only_lacks_a_font(carried):
                raise
    setup = setup or new_setup(request, timed=False)
    if request.carry and carried.packs and not request.packs:
        cause = "that night's packs are missing or used up, so they are left out."
        tell(Finding(Place(request.carry), f"{cause} To name others, give --pack."))
    return request, setup


def _only_lacks_a_font(request: Request) -> bool:
    with suppress(Problem):
        new_setup(replace(request, undrawable=lambda text: None), timed=False)
        return True
    return False


def _with_last_nights_packs(request: Request) -> Request:
    """With --carry and no --pack, the questions come from the same packs while they last."""
    if request.packs or request.carry is None:
        return request
    last = SavedShow(request.carry).setup
    if request.evening and not is_its_evening(last, request.evening):
        return request
    names = parse_packs(last.asked_for.get("--pack", ""))
    packs = tuple(find_file(last, request.carry, name) or Path(name) for name in names)
    return replace(request, packs=packs, layout=parse_layout(last.asked_for))


def _note_of(show: Show, options: Options, before: Played) -> Played:
    in_place_of = options.show if options.show != show.journal.path else None
    return Played(
        show=_absolute(show.journal.path) or "",
        rig=_absolute(options.rig) if Path(options.rig or "").is_file() else options.rig,
        look=_absolute(options.look),
        mirror=_absolute(options.mirror),
        evening=_absolute(options.request.evening) or before.evening,
        web=options.web or before.web,  # a new show never listens just because the last one did
        fingerprint=show.journal.fingerprint,
        stands_in_for=_absolute(in_place_of) or before.stands_in_for,
        origin=_absolute(options.origin) or before.origin,
    )


def _absolute(path: str | Path | None) -> str | None:
    return None if path is None else str(Path(path).absolute())


def _create(setup: Setup, options: Options) -> Show:
    if options.request.practice:
        return create_show(setup, practice_path())
    path = options.show
    if path and options.another and (os.path.lexists(path) or not os.path.isdir(path.parent)):  # noqa: PTH112
        path = None
    taken = (Path(each.show) for each in shows_played())
    return create_show(setup, path or next_show_path(*taken), options.mirror)


def _point_out_unfinished(new: Show, notices: list[Status]) -> None:
    """Nobody asked for a new show, so the host may have expected one that is left unfinished."""
    recent, mirror = shows_played()[:2], new.journal.mirror

    def point_out(path: str | Path) -> None:
        command = shlex.join(("toam", "play", "--show", str(path)))
        notices.append(Status("show", False, f"is a new one. Another is unfinished: {command}"))

    def look_in(folder: Path) -> None:
        while not os.path.isdir(folder):  # noqa: PTH112
            time.sleep(RETRY_SECONDS)
        for path in shows_by_age(folder)[:2]:  # one of them may be the new show's own copy
            with suppress(Problem):
                copy = SavedShow(path)
                if not copy.over and copy.stored.fingerprint != new.journal.fingerprint:
                    point_out(path)

    for each in recent:
        if each.fingerprint and not each.closed:
            point_out(each.show)
    if mirror and not recent:  # a new card, whose stick may come late
        threading.Thread(target=look_in, args=(mirror,), name="late mirror", daemon=True).start()


def _whence(found: Found, show: Show) -> Iterator[Status]:
    if (source := found.saved.stored.path) != found.path:
        yield Status("show", False, f"was lost or damaged. Carrying on from the mirror, {source}")
    if (lost := found.played.step - show.last.number) > 0:
        yield Status("show", False, f"is an older copy: it lacks {counted(lost, 'step')}")
