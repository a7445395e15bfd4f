"""`toam paper` makes a quiz's pages to print."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from toam.cli.options import (
    ColumnsOption,
    CountsFromOption,
    EveningOption,
    LookOption,
    PacksOption,
    RulesOption,
    UsedOption,
    check_page,
    layout_of,
    write_page,
)
from toam.formats.files import write_private
from toam.games.registry import GAMES
from toam.packs.load import pack_files
from toam.problem import Problem
from toam.rules.room.facts import MOST_TABLES
from toam.rules.room_game import RoomGame
from toam.store.request import Request
from toam.store.unpacking import evening_file
from toam.terminal.printing import say

ROOM_GAME = next(name for name, kind in GAMES.items() if issubclass(kind.game, RoomGame))


def paper(
    evening: EveningOption = None,
    sheets: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write each table's answer sheets.")
    ] = None,
    pictures: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write each round's pictures, to hand out.")
    ] = None,
    cards: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write the host's cue cards, with answers.")
    ] = None,
    copies: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST_TABLES,
            help="This many answer sheets for each round, with no names.",
            show_default="one for each table",
        ),
    ] = None,
    packs: PacksOption = None,
    rules: RulesOption = None,
    look: LookOption = None,
    columns: ColumnsOption = None,
    counts_from: CountsFromOption = None,
    used: UsedOption = None,
) -> None:
    """Make a quiz's answer sheets, picture pages and cue cards, for an evening or a pack."""
    from toam.evening.reading import EveningSource
    from toam.look.load import load_look
    from toam.look.requests import in_the_look
    from toam.planning import paper as pages
    from toam.store.starting import new_setup

    if not (paths := [each for each in (sheets, pictures, cards) if each]):
        raise Problem(
            "Say what to print: --sheets, --pictures or --cards, each with a file's name."
        )
    if len({each.resolve() for each in paths}) < len(paths):
        raise Problem("Give --sheets, --pictures and --cards a file each: the cards hold answers.")
    for path in paths:
        check_page(path)
    evening = evening and evening_file(evening)
    request = Request(
        game=None if evening else ROOM_GAME,
        evening=evening,
        packs=pack_files(packs or ()),
        layout=layout_of(columns, counts_from, packs),
        rules=rules,
        used=tuple(used or ()),
    )
    shown = load_look(look or (evening and EveningSource(evening).look))
    setup = new_setup(in_the_look(request, shown))
    makers: dict[Path | None, Callable[[], str]] = {
        sheets: lambda: pages.sheets_html(setup, shown.words, copies),
        pictures: lambda: pages.pictures_html(setup, shown.words),
        cards: lambda: pages.cards_html(setup),
    }
    for path, page in [(path, makers[path]()) for path in paths]:
        if path == cards:
            write_private(path, page.encode())
        else:
            write_page(path, page)
        secret = "; it holds the answers" * (path == cards)
        say(f"Wrote {path}. Open it in a browser to print it{secret}.")
