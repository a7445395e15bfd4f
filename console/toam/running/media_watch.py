"""Keeps an eye on a show's pictures and clips, and tells the show and the host what is amiss."""

import threading
from collections.abc import Callable
from typing import Self

from toam.packs.media_files import MediaFiles
from toam.rules.questions import Pack
from toam.rules.words import counted
from toam.running.console import Console
from toam.show import commands
from toam.show.views import Status

LOOKING_SECONDS = 3.0
BREATH_SECONDS = 0.002  # between two files, so that the show's other threads never wait long
NOTICE_STEPS = 5  # how long the host reads that questions are passed over


class MediaWatch:
    """The disk is read on a thread of its own, but for a first glance before the show goes on."""

    def __init__(self, console: Console, files: MediaFiles, audible: Callable[[], bool]) -> None:
        self._console, self._files, self._audible = console, files, audible
        lost = filter(None, map(console.show.pack.by_id.get, console.live.settings.lost))
        doubted = {file.digest for each in lost for file in each.files}
        self._gone = frozenset(e for e in files.by_digest if not files.find(e, e in doubted))
        self._known: tuple[Pack, frozenset[str]] | None = None
        self._clips_to_come: set[str] = set()
        self._been_up: set[str] = set()
        self._told_at = 0
        self._closed = threading.Event()

    def __enter__(self) -> Self:
        self._console.companions.append(self)
        self._console.media_health = self._health
        self.tick(self._console.clock())
        threading.Thread(target=self._watch, name="media", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()

    def due(self) -> float | None:
        return None

    def tick(self, now: float) -> None:
        show, media = self._console.show, self._console.live.showing.media
        if media and media.question not in self._been_up:
            self._been_up.add(media.question)
            self._clips_to_come.discard(media.question)
        gone = self._gone | self._files.unshowable
        if self._known and self._known[0] is show.pack and self._known[1] == gone:
            return
        self._known, questions = (show.pack, gone), show.pack.questions
        self._clips_to_come = {each.id for each in questions if each.clip} - self._been_up
        self._told_at = show.last.number
        lost = {each.id for each in questions if any(file.digest in gone for file in each.files)}
        if lost != set(show.last.settings.lost) and not show.over:
            self._console.do(commands.PassOver(tuple(sorted(lost))))

    def _watch(self) -> None:
        while not self._closed.is_set():
            for digest in self._files.by_digest:
                if (self._files.find(digest) is None) != (digest in self._gone):
                    self._gone ^= {digest}
                if self._closed.wait(BREATH_SECONDS):
                    return
            self._closed.wait(LOOKING_SECONDS)

    def _health(self) -> list[Status]:
        """No file is named, since a name may give an answer away, and pages show these too."""
        live, show = self._console.live, self._console.show
        media, lost, warnings = live.showing.media, live.settings.lost, list[tuple[str, str]]()
        if show.over:
            return []
        if media and media.question in lost:
            warnings.append(("media", "has gone or changed for this question. Use another: D 4."))
        elif live.picture.overdue:
            warnings.append(("media", "is slow: this picture is not on the big screen yet."))
        elif lost and show.last.number < self._told_at + NOTICE_STEPS:
            text = f"has gone or changed for {counted(len(lost), 'question')}, now passed over."
            warnings.append(("media", text))
        if not (self._audible() and live.settings.loudness):
            if media and media.clip:
                warnings.append(("clips", "cannot be heard, and this question has one."))
            elif count := len(self._clips_to_come.difference(lost)):
                text = f"cannot be heard. {counted(count, 'question')} may come up with one."
                warnings.append(("clips", text))
        return [Status(device, False, text) for device, text in warnings]
