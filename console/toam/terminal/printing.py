"""Prints plain lines, outside the host monitor."""

from collections.abc import Iterable

import typer

from toam.formats.text import printable
from toam.rules.direction import LEFT_TO_RIGHT_MARK, for_a_terminal


def say(text: str, *, err: bool = False) -> None:
    say_lines(text.split("\n"), err=err)


def say_lines(lines: Iterable[str], *, err: bool = False) -> None:
    """Each stays one line, whatever a user's text in it holds."""
    for line in lines:
        parts = for_a_terminal(line).split(LEFT_TO_RIGHT_MARK)
        typer.echo(LEFT_TO_RIGHT_MARK.join(map(printable, parts)), err=err)
