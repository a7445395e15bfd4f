"""Makes the `toam` command, with nothing in it yet, and runs it."""

import sys
from functools import cache
from io import TextIOWrapper
from typing import Annotated

import typer

from toam.formats.findings import Finding
from toam.formats.notices import listening
from toam.problem import Problem
from toam.terminal.printing import say
from toam_hardware.interface import RigError

PRODUCER = "For the producer: questions, running order and prizes"
HOST = "For the host: running the show"
TECHNICIAN = "For the technician: buttons, lamps and the computer"
OPERATOR = "For the operator: lights, sound and stream"


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"toam {version('toam')}")
        raise typer.Exit


def _toam(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A studio game console. Try `toam demo`, then `toam prepare`."""


def new_app() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_toam)
    return app


def _say_notice(notice: Finding) -> None:
    say(str(notice), err=True)


def run(app: typer.Typer, arguments: list[str] | None = None) -> None:
    if sys.platform == "win32" and isinstance(sys.stdout, TextIOWrapper):
        # On Windows, output to a file or a pipe is in a code page, which lacks most letters.
        sys.stdout.reconfigure(errors="replace")
    try:
        with listening(cache(_say_notice)):  # A file may be read more than once.
            app(arguments, prog_name="toam")
    except (Problem, RigError) as problem:
        say(str(problem), err=True)
        sys.exit(2)
