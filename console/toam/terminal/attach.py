"""A terminal that joins a console which is already running, as after a dropped ssh session.

Over a Unix socket, it sends a list of keys and gets an `Update` back, again and again.
"""

import hashlib
import os
import stat
import sys
import tempfile
from contextlib import suppress
from multiprocessing.connection import Client, Connection
from pathlib import Path

import msgspec

from toam.problem import Problem
from toam.show.views import HostView


class Goodbye(msgspec.Struct, tag=True):
    text: str
    failed: bool = False


class Showing(msgspec.Struct, tag=True):
    view: HostView | None  # None if it has not changed


Update = Showing | Goodbye


def socket_path(show: Path) -> Path:
    """It is in a folder that only this user can enter. Raises OSError."""
    if sys.platform == "win32":
        raise OSError("Windows has no such sockets")
    # Not beside the show, since a stick cannot hold a socket and its path must be short.
    folder = Path(tempfile.gettempdir(), f"toam-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    if (found.st_uid, found.st_mode) != (os.getuid(), stat.S_IFDIR | 0o700):
        raise PermissionError(f"{folder} is open to other users")
    return folder / hashlib.sha256(os.fsencode(os.path.realpath(show))).hexdigest()[:16]


def connect(show: Path) -> Connection | None:
    """Connects to the console that is running this show, if there is one."""
    if sys.platform == "win32":
        return None
    with suppress(OSError):
        return Client(str(socket_path(show)), "AF_UNIX")
    return None


def attach(connection: Connection) -> str:
    """Host from this terminal until the console closes. Returns its last words. Raises Problem."""
    from toam.terminal.monitor import run_terminal  # It is slow to load.

    keys: list[str] = []
    view: HostView | None = None
    goodbye = Goodbye("")

    def exchange() -> HostView | None:
        nonlocal view, goodbye
        try:
            connection.send_bytes(msgspec.json.encode(keys))
            update = msgspec.json.decode(connection.recv_bytes(), type=Update)
        except (OSError, EOFError, msgspec.DecodeError):
            update = Goodbye("The console has stopped. `toam play` carries the show on.", True)
        keys.clear()
        if isinstance(update, Goodbye):
            goodbye = update
            return None
        view = update.view or view
        return view

    with connection:
        run_terminal(exchange, keys.append)
    if goodbye.failed:
        raise Problem(goodbye.text)
    return goodbye.text
