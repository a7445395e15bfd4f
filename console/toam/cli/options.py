"""Options that several commands share."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from toam.formats.text import printable
from toam.games.registry import DEFAULT_GAME, GAMES

THEMES = [theme for kind in GAMES.values() for theme in kind.game.themes]


class Screens(StrEnum):
    BOTH = "both"
    AUDIENCE = "audience"
    NONE = "none"


GameOption = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="NAME", help=f"{' or '.join(GAMES)}.", show_default=DEFAULT_GAME
    ),
]
EveningOption = Annotated[
    Path | None,
    typer.Option("--evening", metavar="FILE", help="A running order of rounds and slides (YAML)."),
]
PacksOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--pack",
        metavar="FILE",
        help="A question pack. Repeat it for several.",
        show_default="the starter pack",
    ),
]
RulesOption = Annotated[
    Path | None, typer.Option("--rules", metavar="FILE", help="Other amounts and clocks (YAML).")
]
LookOption = Annotated[
    Path | None,
    typer.Option("--look", metavar="FILE", help="Your title, colours, pictures and sounds (YAML)."),
]
ThemeOption = Annotated[
    str | None,
    typer.Option(
        "--theme",
        metavar="NAME",
        help=f"For a game that has themes: {', '.join(THEMES)}.",
        show_default="drawn by lot",
    ),
]
SeedOption = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="Fix every draw. The show's record will say so."),
]


def say(text: str, *, err: bool = False) -> None:
    say_lines(text.split("\n"), err=err)


def say_lines(lines: Iterable[str], *, err: bool = False) -> None:
    """Each stays one line, whatever a user's text in it holds."""
    for line in lines:
        typer.echo(printable(line), err=err)
