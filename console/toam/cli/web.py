"""The --web option."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from msgspec.structs import replace
from typer.core import TyperCommand

from toam_hardware.rig import Rig, Web

if TYPE_CHECKING:
    from toam.cli.getting_ready import Ready
    from toam.running.console import Console
    from toam.web.service import WebService

ON, OFF = "on", "off"


def _checked(address: str | None) -> str | None:
    if address not in (None, ON, OFF):
        try:
            Web(address or "")
        except ValueError:
            raise typer.BadParameter("write an address and port like 0.0.0.0:8080") from None
    return address


WebOption = Annotated[
    str | None,
    typer.Option(
        "--web",
        metavar="[ADDRESS]",
        callback=_checked,
        help="Serve the pages for phones and tablets, at the rig's address or else 0.0.0.0:8080. "
        "`--web off` overrules the rig.",
        show_default=False,
    ),
]


class WebCommand(TyperCommand):
    """Typer has no option whose value may be left out, so a bare --web is given one."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        words = [
            f"--web={ON}" if word == "--web" and after.startswith("-") else word
            for word, after in zip(args, [*args[1:], "-"], strict=False)
        ]
        return super().parse_args(ctx, words)


def web_settings(option: str | None, rig: Rig) -> Web | None:
    if option in (None, OFF):
        return (option is None and rig.web) or None
    settings = rig.web or Web()
    return settings if option == ON else replace(settings, listen=option)


def serving(
    console: "Console", wake: threading.Event, settings: Web, ready: "Ready"
) -> "WebService":
    from toam.web.links import links_file
    from toam.web.service import WebService

    file = links_file(Path(ready.played.show), ready.show.journal.fingerprint)
    if not ready.resumed:  # an earlier show may have had the same name and seed
        with suppress(OSError):
            file.unlink()
    return WebService(console, wake.set, settings, ready.look, file)
