"""Keeps the steps of a running show in memory, in the show file and in its mirror."""

import os
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Self

from toam.problem import Problem
from toam.rules.history import Step
from toam.rules.questions import Pack
from toam.rules.setup import Setup
from toam.store import database
from toam.store.copy import Copy
from toam.store.folder import shows_folder
from toam.store.lock import Lock
from toam.store.memory import Memory
from toam.store.mirror import find_copy
from toam.store.place import CopyFolder
from toam.store.rows import Row, digest, fingerprint, stamped, to_record, to_row
from toam.store.show_file import ShowFile
from toam.store.versions import Version, Versions, has_play
from toam.store.writer import Writer

MIRROR_PATIENCE = 3.0  # seconds, for reading the mirror at a resume
STAND_IN_PATIENCE = 0.25  # for the mirror to take a step that the show's own disk would not
CLOSING_PATIENCE = 10.0


class Journal:
    """With no path, the show is only in memory."""

    def __init__(self, setup_json: str, rows: Iterable[Row], resumed: bool = False) -> None:
        self.fingerprint = fingerprint(setup_json)
        self.memory = Memory(setup_json, rows)
        self.versions = Versions(self.memory, resumed)
        self.path: Path | None = None
        self.mirror: Path | None = None
        self.disk: Writer | None = None
        self.mirror_writer: Writer | None = None
        self.brought_back: Version | None = None  # the last one that was taken
        self._pack_rows: list[Row] = []
        self._resumed_at = self.last.number if resumed else None

    @classmethod
    def create(
        cls, path: Path | None, setup: Setup, first: Step, mirror: Path | None = None
    ) -> Self:
        setup_json = stamped(setup)
        journal = cls(setup_json, [to_row(first, digest(setup_json))])
        if path:
            with _writing(path), ExitStack() as on_failure:
                lock = on_failure.enter_context(closing(Lock()))
                lock.hold(path)
                database.create(path, setup_json, [journal.last])
                on_failure.pop_all()
            journal._keep(path, mirror, lock, written=0)
        return journal

    @classmethod
    def resume(cls, path: Path, mirror: Path | None = None, fingerprint: str | None = None) -> Self:
        """Opens the show file or, failing that, its mirror. Raises Problem if neither will do."""
        with _writing(path), ExitStack() as on_failure:
            lock = on_failure.enter_context(closing(Lock()))
            try:
                database.check_header(path)
                (lock.hold_if_writable if mirror else lock.hold)(path)
                stored = ShowFile(path)
                rows = list(stored.recent_rows())
                with suppress(OSError):  # a stick's file system may have no modes
                    path.chmod(0o600)  # a copy may have lost its own
            except Problem:
                if not mirror or not (found := find_copy(path, mirror, fingerprint)):
                    raise
                with closing(Lock()) as unused:
                    unused.hold_if_writable(found.path)
                stored, rows = found, list(found.recent_rows())
            journal = cls(stored.setup_json, rows, resumed=True)
            journal._pack_rows = stored.pack_rows()
            journal.memory.pending.change(stored.pending())
            on_failure.pop_all()
        journal._keep(path, mirror, lock, written=rows[-1].number if stored.path == path else -1)
        journal._take_later_steps()
        return journal

    def _keep(self, path: Path, mirror: Path | None, lock: Lock, written: int) -> None:
        self.path, self.mirror, real = path, mirror, Path(os.path.realpath(path))
        home = CopyFolder(
            real.parent, may_make=real.parent == Path(os.path.realpath(shows_folder()))
        )
        own = Copy("show file", real, home, self.memory, self.versions, lock)
        own.written, own.found_again = written, written >= 0
        if written >= 0:
            with suppress(OSError):
                home.find()
        if mirror:
            # Each disk carries a note of where the other was, for a resume that finds only one.
            away = CopyFolder(mirror, may_make=True)
            of_away, of_home = real.with_name(f".{real.name}-mirror"), mirror / f".{real.name}-home"
            if self._resumed_at is not None:
                away.recall(of_away)
            if written < 0:
                home.recall(of_home)

            def write_notes() -> None:
                home.write_note(of_home)
                on_card = threading.Thread(target=away.write_note, args=(of_away,), daemon=True)
                on_card.start()
                on_card.join(STAND_IN_PATIENCE)  # the card may hang

            copy = Copy("mirror", real, away, self.memory, self.versions, Lock())
            copy.on_open = write_notes
            self.mirror_writer = Writer(copy)
        self.disk = Writer(own)
        self.memory.fill(lambda: [writer.copy.path for writer in self.writers])

    def _take_later_steps(self) -> None:
        while True:
            for writer in self.writers if self.mirror else ():
                writer.wait(MIRROR_PATIENCE)
            if not (version := self.versions.later_steps()):
                return
            self.decide(version, take=True)

    @property
    def writers(self) -> list[Writer]:
        return [each for each in (self.disk, self.mirror_writer) if each]

    @property
    def last(self) -> Row:
        return self.memory.last

    @property
    def added(self) -> list[Pack]:
        return [pack for row in self._pack_rows if (pack := to_record(row).pack)]

    @property
    def unsaved(self) -> int:
        return max(0, self.last.number - self.disk.written) if self.disk else 0

    @property
    def mirror_shares_disk(self) -> bool:
        devices = [writer.copy.device for writer in self.writers if not writer.trouble]
        return len(devices) == 2 and devices[0] == devices[1] is not None

    def may_be_ahead(self, writer: Writer) -> bool:
        """Says whether its disk may have had the show before this resume, and is still unread."""
        if self._resumed_at is None or writer.copy.found_again:
            return False
        if writer.copy.device is None:
            return bool(writer.trouble)
        # Another stick is in its place. That is only worth saying until play goes on.
        played = has_play(self.memory.all_from(self._resumed_at + 1))
        return writer.copy.is_mirror and writer.copy.place.recalled is not None and not played

    def append(self, step: Step, wait: bool = True) -> None:
        """With `wait`, it returns once the step is on the disk, or the disk is in trouble."""
        row = to_row(step, self.last.seal)
        self.memory.extend([row])
        self._pack_rows += [row] if row.pack else []
        if wait:
            self.save()
        else:
            for writer in self.writers:
                writer.wake()

    def save(self) -> None:
        """Returns once all that is in memory is on the disk, or the disk is in trouble."""
        if self.disk:
            self.disk.wake()
            self.disk.wait()
        if self.disk and self.mirror_writer:
            self.mirror_writer.wake()
            if self.disk.trouble:
                self.mirror_writer.wait(STAND_IN_PATIENCE)

    def row(self, number: int) -> Row:
        """Raises Problem if that step is not there."""
        for row in self.memory.rows_from(number):
            return row
        raise Problem(f"Step {number} is not in the show file.")

    def decide(self, version: Version, take: bool) -> None:
        """Carries on from the other version, or stays with this one. The writers keep the loser."""
        for writer in self.writers:
            writer.wait(STAND_IN_PATIENCE)
        self.versions.decide(version, take)
        if take:
            shared = version.before.number
            kept = [row for row in self._pack_rows if row.number <= shared]
            self._pack_rows = kept + [row for row in version.rows if row.pack]
            self.brought_back = version
            for writer in self.writers:
                writer.copy.written = min(writer.written, shared)
        for writer in self.writers:
            writer.wake(afresh=True)
        for writer in self.writers:
            writer.wait(STAND_IN_PATIENCE)

    def close(self, however_long: bool = False) -> None:
        """A slow disk may still be written to afterwards, unless it is waited for."""
        for writer in self.writers:
            writer.stop(None if however_long else CLOSING_PATIENCE)
        self.memory.close()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """Turns a disk's errors into a Problem."""
    try:
        yield
    except BlockingIOError as error:
        raise Problem(f"{path}: {error.strerror}.") from None
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise Problem(f"{path}: the show file cannot be written: {cause}.") from None
