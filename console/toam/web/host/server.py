"""Each tablet has its own menu and privacy, and so its own view."""

from toam.web.messages import Caller
from toam.web.server.side import ServerSide


def tablet_name(caller: Caller) -> str:
    return f"{caller.channel}/{caller.device}"


class OwnViews(ServerSide):
    def view_name(self, caller: Caller) -> str:
        return tablet_name(caller)
