"""Each tablet has its own menu and privacy, and so its own view."""

from msgspec import Raw, json

from toam.formats.qr import qr_rows
from toam.web.messages import Caller
from toam.web.server.side import ServerSide


def tablet_name(caller: Caller) -> str:
    return f"{caller.channel}/{caller.device}"


class OwnViews(ServerSide):
    def view_name(self, caller: Caller) -> str:
        return tablet_name(caller)

    def published(self, name: str, view: Raw | None) -> None:
        """A QR code is slow to make, so it is added here and not on the show's thread."""
        fields = json.decode(view) if view else None
        if fields and (link := fields["host"]["link"]):
            view = Raw(json.encode(fields | {"code": qr_rows(link)}))
        super().published(name, view)
