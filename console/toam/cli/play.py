"""`toam play` runs a show. `toam start` takes the same options, and lets the host choose."""

from pathlib import Path
from typing import Annotated, Any

import typer

from toam.cli.application import HOST
from toam.cli.options import (
    ColumnsOption,
    CountsFromOption,
    EveningOption,
    GameOption,
    LookOption,
    PacksOption,
    RigOption,
    RulesOption,
    SeedOption,
    TablesOption,
    ThemeOption,
    UsedOption,
    layout_of,
)
from toam.cli.web import WebCommand, WebOption
from toam.launcher.options import Options, Screens
from toam.packs.load import pack_files
from toam.problem import Problem
from toam.store.request import Request, parse_players, parse_scores

START = "start"
START_HELP = """Wait at the start screen for the host to choose an evening, or carry on a show.

With a show, an evening, a game or a pack among its options, it is the same as `toam play`."""


class PlayCommand(WebCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        screens = Screens.NONE if Screens.NONE in args else Screens.BOTH
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException as error:
            from toam.launcher.waiting import wait_if_unattended

            wait_if_unattended(error.format_message(), screens)
            raise


def play(
    ctx: typer.Context,
    evening: EveningOption = None,
    game: GameOption = None,
    players: Annotated[
        str | None,
        typer.Option(metavar="Ada,Ben,Cy", help="Names in podium order, then the waiting line."),
    ] = None,
    scores: Annotated[
        str | None,
        typer.Option(metavar="Ada=1200,Ben=0", help="What each contestant brings in."),
    ] = None,
    tables: TablesOption = None,
    theme: ThemeOption = None,
    packs: PacksOption = None,
    columns: ColumnsOption = None,
    counts_from: CountsFromOption = None,
    used: UsedOption = None,
    rig: RigOption = None,
    rules: RulesOption = None,
    look: LookOption = None,
    show: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The show file: resumed if it is there, or else made.",
            show_default="kept for you; see `toam shows`",
        ),
    ] = None,
    new: Annotated[
        bool, typer.Option("--new", help="Start another show, leaving an unfinished one as it is.")
    ] = False,
    carry: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Bring back a finished show's contestants and scores."),
    ] = None,
    mirror: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keep a second copy of the show here, as on a USB stick."),
    ] = None,
    screens: Annotated[
        Screens, typer.Option(help="Which windows. With no host's window, it uses the terminal.")
    ] = Screens.BOTH,
    practice: Annotated[
        bool, typer.Option("--practice", help="Mark it as a rehearsal, and keep nothing of it.")
    ] = False,
    seed: SeedOption = None,
    web: WebOption = None,
) -> None:
    """Run a show, or carry on the unfinished one."""
    from toam.launcher.playing import run_show
    from toam.launcher.standby import stand_by
    from toam.launcher.waiting import is_service, wait_if_unattended

    if is_service():
        stand_by()
    try:
        if practice and (show or mirror):
            raise Problem("A practice is not kept, so it takes no --show or --mirror.")
        brought, layout = parse_scores(scores), layout_of(columns, counts_from, packs)
    except Problem as problem:
        wait_if_unattended(str(problem), screens)
        raise
    request = Request(
        evening=evening,
        game=game,
        players=parse_players(players),
        scores=brought,
        tables=tables,
        theme=theme,
        packs=pack_files(packs or ()),
        layout=layout,
        used=tuple(used or ()),
        rules=rules,
        carry=carry,
        seed=seed,
        practice=practice,
    )
    options = Options(request, show, new, rig, look, mirror, screens, web)
    if ctx.info_name == START:
        from toam.launcher.start.screen import run_start_screen

        run_start_screen(options)
    else:
        run_show(options)


def add_to(app: typer.Typer) -> None:
    app.command(START, rich_help_panel=HOST, cls=PlayCommand, help=START_HELP)(play)
    app.command(rich_help_panel=HOST, cls=PlayCommand)(play)
