"""`toam simulate`: what a show will cost."""

import secrets
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from toam.cli.options import GameOption, RulesOption, ThemeOption, say
from toam.formats.text import BadFile
from toam.games.computer_players import SKILL
from toam.problem import Problem
from toam.rules.words import counted
from toam.store.request import Request
from toam.store.starting import new_setup

MOST_GAMES = 10_000_000


def simulate(
    game: GameOption = None,
    games: Annotated[
        int, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="How many games to count.")
    ] = 10_000,
    rules: RulesOption = None,
    theme: ThemeOption = None,
    skill: Annotated[
        float,
        typer.Option(metavar="0..1", help="The chance that a contestant knows an answer."),
    ] = SKILL,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same figures.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a page with charts.")
    ] = None,
) -> None:
    """Have computer players play many games, to see what a show costs and what pack it needs."""
    from toam.reports.budget import forecast_tables, simulation
    from toam.reports.budget.forecast import forecast
    from toam.reports.budget.page import forecast_html

    if not 0 <= skill <= 1:
        raise Problem(f"--skill: {skill:g} should be a chance from 0 to 1, like {SKILL}.")
    if html:
        _check_page(html)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    setup = new_setup(Request(game=game, theme=theme, rules=rules, seed=seed))
    plan = simulation.Plan(setup, seed, skill, games)
    try:
        tally = simulation.simulate(plan, _progress(games, plan.study.unit))
    except Problem as problem:
        raise Problem(f"{rules}: {problem}") from None
    found = forecast(plan, tally)
    if json:
        typer.echo(msgspec.json.format(msgspec.json.encode(found)))
    else:
        say("\n".join(forecast_tables.lines(found, plan.study)))
    if html:
        try:
            html.write_text(forecast_html(found, plan.study, tally), encoding="utf-8")
        except OSError as error:
            raise BadFile(html, f"cannot be written: {error.strerror}.") from None
        say(f"Wrote {html}.", err=True)


def _check_page(path: Path) -> None:
    """Before the wait, not after it."""
    if path.is_dir():
        raise BadFile(path, "this is a folder, not a file.")
    if not path.parent.is_dir():
        raise BadFile(path, "cannot be written: there is no such folder.")
    if path.is_file() and path.suffix.lower() not in (".html", ".htm"):
        raise BadFile(path, "already exists, and is not a web page. Choose a name ending .html.")


def _progress(games: int, unit: str) -> Callable[[int], None]:
    """One line that counts up in a terminal; a line for each tenth in a log."""
    tenths = 0

    def show(done: int) -> None:
        nonlocal tenths
        text = f"Played {done:,} of {counted(games, unit)} ({100 * done // games}%)"
        if sys.stderr.isatty():
            typer.echo(f"{text}\r", err=True, nl=done == games)
        elif 10 * done // games > tenths:
            tenths = 10 * done // games
            say(text, err=True)

    return show
