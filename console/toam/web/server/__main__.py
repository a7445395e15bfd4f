"""The server's process. The console writes lines of JSON to its input, and reads its output."""

import asyncio
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from traceback import format_exc

from aiohttp import web
from msgspec import json

from toam.web.address import why_not
from toam.web.limits import share, suit_many_sockets
from toam.web.messages import Alive, Failed, Fault, Listening, Start, ToConsole, ToServer
from toam.web.server.hub import Hub
from toam.web.server.lobby import BACKLOG, Lobby
from toam.web.server.site import make_site

NICENESS = 5
ALIVE_SECONDS = 0.5
FROM_CONSOLE: json.Decoder[ToServer] = json.Decoder(ToServer)


def _send(message: ToConsole) -> None:
    # A page may put line breaks between the words of its JSON, which is passed on as it came.
    sys.stdout.buffer.write(json.encode(message).replace(b"\n", b" ") + b"\n")
    sys.stdout.buffer.flush()


def _read(deliver: Callable[[ToServer], object]) -> None:
    """The input ends however the console does, and this thread sees that even if the loop hangs."""
    try:
        for line in sys.stdin.buffer:
            deliver(FROM_CONSOLE.decode(line))
    finally:
        os._exit(0)


async def _serve() -> None:
    loop, lobby = asyncio.get_running_loop(), Lobby()
    inbox: asyncio.Queue[ToServer] = asyncio.Queue()
    threading.Thread(
        target=_read, args=(lambda m: loop.call_soon_threadsafe(inbox.put_nowait, m),), daemon=True
    ).start()
    start = await inbox.get()
    assert isinstance(start, Start)
    hub = Hub(start, _send, lobby)
    site = make_site(start, hub.socket, lambda path: hub.pictures.get(path))
    runner = web.AppRunner(site, access_log=None)
    await runner.setup()
    connect = runner.server
    assert connect
    hub.from_console(await inbox.get())  # the keys, so that no good link is ever turned away
    try:
        server = await loop.create_server(
            lambda: lobby.enter(connect()), start.host, start.port, backlog=share(BACKLOG)
        )
    except OSError as error:
        _send(Failed(why_not(error)))
        os._exit(1)
    gc.freeze()  # or a room that reconnects at once waits while every module is searched
    _send(Listening(server.sockets[0].getsockname()[1]))
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(_stay_alive(lobby))
        while True:
            hub.from_console(await inbox.get())


async def _stay_alive(lobby: Lobby) -> None:
    while True:
        await asyncio.sleep(ALIVE_SECONDS)
        _send(Alive())
        lobby.sweep()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows gives Ctrl-C to every process
    suit_many_sockets(NICENESS)
    try:
        asyncio.run(_serve())
    except Exception:
        _send(Fault(format_exc()))
        os._exit(1)
