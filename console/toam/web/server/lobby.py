"""Connections that have not said who they are. However many come, the newest gets a turn."""

from aiohttp import web

from toam.web.limits import MOST_IN_LOBBY, share

BACKLOG = 1024  # the most that are accepted at one go


class Lobby:
    def __init__(self) -> None:
        self._waiting: dict[web.RequestHandler, None] = {}  # oldest first; some have since closed

    def enter(self, connection: web.RequestHandler) -> web.RequestHandler:
        self._waiting[connection] = None
        if len(self._waiting) > share(MOST_IN_LOBBY):
            oldest = next(iter(self._waiting))
            self.leave(oldest)
            if oldest.transport:
                oldest.transport.abort()
        return connection

    def leave(self, connection: web.RequestHandler) -> None:
        self._waiting.pop(connection, None)

    def sweep(self) -> None:
        """Forget those that have closed. The newest may be still opening."""
        opened = list(self._waiting)[:-BACKLOG]
        for connection in opened:
            if not connection.connected:
                self.leave(connection)
