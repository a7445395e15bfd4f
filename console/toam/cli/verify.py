"""`toam verify`: check a stored show against its seed and rules."""

from pathlib import Path
from typing import Annotated

import typer

from toam.cli.options import say_lines
from toam.reports.verify import Verification, read_fingerprint
from toam.reports.wording import verification_lines


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A show file.")],
    fingerprint: Annotated[
        str | None,
        typer.Option(metavar="F", help="The one from the opening screen, in any case or spacing."),
    ] = None,
) -> None:
    """Derive every draw again and replay every move. Exits 1 unless all agree."""
    digits = None if fingerprint is None else read_fingerprint(fingerprint)
    check = Verification(file)
    say_lines(verification_lines(check, digits))
    if not check.agrees or (digits and not check.has_fingerprint(digits)):
        raise typer.Exit(1)
