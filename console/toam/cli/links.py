"""`toam links` prints a show's links for phones and tablets."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from toam.formats.findings import BadInput
from toam.problem import Problem
from toam.store.last_played import note_for
from toam.store.saved_show import SavedShow
from toam.terminal.printing import say, say_lines

if TYPE_CHECKING:
    from toam.look.words import Words


def _words_of(show: SavedShow) -> "Words":
    from toam.look.words import english
    from toam.reports.own_look import own_look

    try:
        return own_look(show).words
    except BadInput as bad:
        say(f"The slips are in English. {bad.findings[0]}", err=True)
        return english()


def links(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A show file.", show_default="the last one played"),
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write them as QR slips, fit to print.")
    ] = None,
) -> None:
    """Print the private links that pair the crew's and contestants' phones and tablets."""
    from toam.web.links_file import links_file, read_links
    from toam.web.slips import every_link, write_slips

    if file is None:
        if (last := note_for(None)) is None:
            raise Problem("No show has been played yet. Start one with: toam play --web")
        file = Path(last.show)
    show = SavedShow(file)
    found = read_links(links_file(file, show.stored.fingerprint, show.setup.chosen_seed))
    if found is None or not found.origin:
        raise Problem(f"{file}: this show has no links yet. Run it once with --web.")
    found = found.without(show.last.settings.revoked)
    if html is None:
        say_lines(f"{name}: {link}" for name, link in every_link(found))
    else:
        write_slips(found, html, _words_of(show))
        say(f"Wrote {html}. Anyone who sees a slip can use its link.")
