"""The folder of a copy, on a disk that may come and go."""

import errno
import os
import re
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from toam.store.patience import within

# Systems mount sticks in these folders. One made there by us would take the stick's name.
MOUNTS_GO_IN = re.compile(r"(/run)?/media(/[^/]+)?|/mnt|/Volumes")
NOTE_PATIENCE = 0.5  # seconds; the note is on the other disk, which may hang


class Sighting(Struct, frozen=True):
    """How a folder was last found. It tells a pulled stick from a folder that was never made."""

    folder: bytes
    mount: bytes
    parent: int | None  # the parent's inode, if the folder may be the very thing that is pulled


def _not_there(what: str) -> OSError:
    return FileNotFoundError(errno.ENOENT, f"its {what} is not there")


class Place:
    def __init__(self, folder: Path, may_make: bool, note: Path | None = None) -> None:
        """`note` is a file in which the last sighting outlives the console."""
        self._given = self.folder = folder.absolute()
        self._may_make = may_make
        self._note = note
        self.seen: Sighting | None = None
        self.remembered = False

    def recall(self) -> None:
        with suppress(OSError, msgspec.DecodeError):
            if self._note:
                seen = msgspec.json.decode(self._note.read_bytes(), type=Sighting)
                if seen.folder == os.fsencode(self._given):
                    self.seen, self.remembered = seen, True

    def find(self, deleted: bool, parents: bool) -> None:
        """Make the folder if that is safe, or raise OSError.

        If the copy in it was `deleted`, the folder was not pulled out, and can be made again.
        """
        self.folder = folder = Path(os.path.realpath(self._given))
        seen = self.seen
        # What is written into an empty mount point is hidden as soon as the stick is back.
        if seen and not os.path.ismount(seen.mount):
            raise _not_there("disk")
        if not folder.is_dir():
            if not ((deleted and (parents or folder.parent.is_dir())) or self._never_made()):
                raise _not_there("folder")
            folder.mkdir(0o700, parents=True)
        mount = next(each for each in (folder, *folder.parents) if os.path.ismount(each))
        on_a_stick = mount == folder.parent != Path(folder.anchor)
        parent = None if on_a_stick else folder.parent.stat().st_ino
        self.seen = Sighting(os.fsencode(self._given), os.fsencode(mount), parent)
        if self.seen != seen:
            within(NOTE_PATIENCE, self._write_note)

    def _write_note(self) -> list[None]:
        if self._note:
            self._note.touch(0o600)
            self._note.write_bytes(msgspec.json.encode(self.seen))
        return []

    def _never_made(self) -> bool:
        parent = self.folder.parent
        if not parent.is_dir():
            return False
        if MOUNTS_GO_IN.fullmatch(parent.as_posix()) and not os.path.ismount(parent):
            return False
        return self.seen.parent != parent.stat().st_ino if self.seen else self._may_make
