"""Draws a scene with the show's own renderer. It runs in a process of its own."""

import multiprocessing
import os
import signal
import threading
from contextlib import closing, suppress
from io import BytesIO
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

from msgspec import convert
from msgspec.structs import replace

from toam.evening.rules.moves import JUMP
from toam.evening.rules.plan import Plan
from toam.formats.fence import Fence, fenced
from toam.formats.notices import listening
from toam.games.registry import EVENING, kind_of
from toam.look.load import load_look
from toam.look.look import Look
from toam.packs.media_files import MediaFiles
from toam.prepare.scenes import Scene
from toam.problem import Problem
from toam.rules.moves import NEXT
from toam.rules.questions import Pack
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam.screens.gl import Surface, opening, prepare
from toam.show.presentation import Presentation
from toam.show.views import AudienceView
from toam.store.starting import create_show
from toam_hardware.mock import MockHardware

SIZE, QUALITY = (1280, 720), 88
MOST_MOVES = 60
AT_REST = 3.0  # seconds


class CannotDraw(Problem):
    """This computer has no OpenGL that will do."""


class _Easel:
    """It is slow to set up, so it is kept for as long as the look stays the same."""

    def __init__(self, look: Look, plan: Plan, version: object) -> None:
        self.version, self.pack = version, Pack()
        self.look = replace(
            look,
            folder=Path(plan.folder),
            title=look.title_for(plan.shown_title),
            media=MediaFiles(lambda: self.pack),
        )
        try:
            with opening():
                self.surface = Surface(*SIZE)
                from toam.screens.audience.big_screen import BigScreen

                self.screen = BigScreen(self.look, *SIZE)
        except Problem:
            raise CannotDraw from None


_easels: list[_Easel] = []


def serve(pipe: Connection) -> None:
    """Answers each request with its picture, or with what went wrong."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    prepare(headless=True)
    with suppress(EOFError, OSError):  # The page has closed.
        while True:
            request = pipe.recv()
            try:
                pipe.send(draw(*request))
            except Exception as error:
                pipe.send(error)


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def draw(scene: Scene, look_file: Path | None, fence: Fence, version: object) -> bytes:
    """Returns a JPEG. `version` changes whenever the look or any picture does."""
    if not _easels or _easels[0].version != version:
        while _easels:
            _easels.pop().surface.close()
        try:
            with fenced(fence), listening(lambda _: None):
                look = load_look(look_file)
        except Problem:
            raise Problem("This can be drawn once the problems under Look are mended.") from None
        _easels.append(_Easel(look, convert(scene.setup.rules, Plan), version))
    easel = _easels[0]
    easel.pack = scene.setup.pack
    frame, now = _played(scene, easel.look)
    easel.screen.draw(frame, now)
    easel.surface.image().save(picture := BytesIO(), "JPEG", quality=QUALITY, subsampling=0)
    return picture.getvalue()


def _played(scene: Scene, look: Look) -> tuple[AudienceView, float]:
    clock, show = VirtualClock(), create_show(scene.setup, None)
    how = Presentation(pictures=look.picture_names())
    players, luck = kind_of(EVENING).computer_players(show.pack), Random(0)
    with closing(Console(show, MockHardware(lambda: None, clock), clock, how)) as console:
        if scene.item is not None:
            console.move(JUMP(scene.item + 1))
        if show.state.phase == "going-through":
            console.move(NEXT)
        for _ in range(MOST_MOVES):
            clock.run(console, max(0.0, console.live.showing.revealed - clock()) + 0.01)
            posed = show.game.tell(show.state).captions.question
            if not scene.until or (posed and (posed.answer or scene.until == "asked")):
                return console.frame.audience, clock() + AT_REST
            console.move(players.choose(show.game.audience(show.state), luck))
    raise Problem("This question cannot be drawn in its round.")
