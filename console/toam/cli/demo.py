"""`toam demo` has computer players play a show."""

import sys
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from toam.cli.options import (
    ColumnsOption,
    CountsFromOption,
    EveningOption,
    GameOption,
    LookOption,
    PacksOption,
    RulesOption,
    SeedOption,
    TablesOption,
    ThemeOption,
    UsedOption,
    layout_of,
)
from toam.cli.web import WebOption
from toam.demo.virtual import frames
from toam.evening.reading import EveningSource
from toam.games.registry import DEFAULT_GAME, kind_of
from toam.launcher.options import Screens, web_settings
from toam.packs.load import pack_files
from toam.problem import Problem
from toam.rules.dues import Due
from toam.rules.running_order import RunningOrder
from toam.rules.views import money
from toam.rules.words import counted
from toam.store.request import Request
from toam.store.resuming import resume_show, show_to_resume
from toam.store.show import Show
from toam.store.starting import create_show, new_setup
from toam.store.unpacking import evening_file
from toam.terminal.printing import say
from toam_hardware.rig import Rig, Web

if TYPE_CHECKING:
    from toam.look.look import Look

MOST_LISTED = 20  # of the room's places
CAST = 3


def _cast(name: str | None, look: "Look") -> tuple[str, ...]:
    """A game with no waiting line takes only as many as it has podiums."""
    game = kind_of(name or DEFAULT_GAME).game
    cast = tuple(dict.fromkeys(look.words.names("computer-names")))[:CAST]
    return cast if game.winner_stays_on else cast[: game.podiums]


def demo(
    evening: EveningOption = None,
    game: GameOption = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 1,
    seed: SeedOption = None,
    show: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the show here, or resume it if it is there."),
    ] = None,
    screens: Annotated[
        Screens, typer.Option(help="Which windows. With none, it runs flat out.")
    ] = Screens.BOTH,
    shots: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Save both screens at each scene. Needs no display."),
    ] = None,
    packs: PacksOption = None,
    columns: ColumnsOption = None,
    counts_from: CountsFromOption = None,
    used: UsedOption = None,
    rules: RulesOption = None,
    look: LookOption = None,
    tables: TablesOption = None,
    theme: ThemeOption = None,
    web: WebOption = None,
) -> None:
    """Watch computer players press the buttons and keys through a show."""
    from toam.launcher.evening_look import look_for, missing_pictures, uncredited
    from toam.launcher.watching import join_demo, watch_demo
    from toam.look.load import load_look
    from toam.look.requests import in_the_look
    from toam.screens.windows import display_available
    from toam.web.links_file import links_file_for

    # Phones are the buzzers, so that there is one to try.
    settings = web_settings(web, Rig(web=Web(buzzers=True))) if web else None
    if settings and shots:
        raise Problem("Give only one of --web and --shots.")
    evening = evening and evening_file(evening)
    source = EveningSource(evening) if evening else None
    style = load_look(look or (source.look if source else None))
    request = Request(
        game=game,
        evening=evening,
        players=()
        if source and (source.typed.players or source.is_the_rooms)
        else _cast(game, style),
        tables=tables,
        theme=theme,
        packs=pack_files(packs or ()),
        layout=layout_of(columns, counts_from, packs),
        used=tuple(used or ()),
        rules=rules,
        seed=seed,
        demo=True,
    )
    request = in_the_look(request, style)
    with ExitStack() as stack:
        path = show or Path(stack.enter_context(TemporaryDirectory())) / "demo.toam"
        stored = show_to_resume(request, path, new=False)
        running = resume_show(stored) if stored else create_show(new_setup(request), path)
        style = look_for(running, style, evening)
        for status in missing_pictures(running, style):
            say(f"Pictures {status.text}.", err=True)
        for warning in uncredited(running, style):
            say(warning, err=True)
        if settings:
            links = links_file_for(running, new=not stored) if show else None
            join_demo(running, games, style, screens, settings, links)
        elif shots:
            _take_shots(running, games, style, shots)
        elif screens != Screens.NONE and (display_available() or sys.stdout.isatty()):
            watch_demo(running, games, style, screens)
        else:
            if screens != Screens.NONE:
                say("There is no display or terminal to watch, so this runs flat out.")
            for _ in frames(running, games, words=style.words):
                pass
    _say_result(running)


def _take_shots(show: Show, games: int, look: "Look", folder: Path) -> None:
    from toam.screens.shots import Shots

    with closing(Shots(look, folder)) as shots:
        for _ in frames(show, games, shots.save_at_rest, look.picture_names(), look.words):
            pass


def _say_result(show: Show) -> None:
    played = show.state.games
    say(f"{show.game.title}: {counted(played, 'game')} played")
    for standing in show.state.standings():
        say(f"  {standing.label}: {money(standing.amount, show.game.currency)}")
    in_the_room = show.game.room_places(show.state) if show.state.room.contests else ()
    for each in in_the_room[:MOST_LISTED]:
        say(f"  In the room, {each.standing.label}: {counted(each.points, 'point')}")
    if isinstance(show.game, RunningOrder):
        dues, currency = show.game.dues(show.state), show.game.prize_currency
        ids = {each.name: each.who for each in show.state.everyone()}
        say("To hand over, had it been real")
        for each in (each for each in in_the_room if each.money or each.goods):
            say(f"  {each.name}: {Due(each.money, each.goods).in_words(currency)}")
        for standing in show.state.standings():
            if (due := dues[ids[standing.name]]).money or due.goods:
                say(f"  {standing.name}: {due.in_words(currency)}")
    if show.journal.unsaved:
        raise Problem(f"{show.journal.path}: the last {show.journal.unsaved} steps were not saved.")
