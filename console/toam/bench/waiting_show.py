"""A show that stands at its first riddlegram, for racing on again and again."""

from pathlib import Path

from toam.rules.history import UNDO
from toam.rules.moves import NEXT, Move
from toam.running.console import Console
from toam.show.commands import OpenButtons
from toam.store.request import Request
from toam.store.show import Show
from toam.store.starting import create_show, new_setup

NAMES = ("Ada", "Ben")


def show_at_riddlegram(path: Path | None) -> Show:
    show = create_show(new_setup(Request(players=NAMES, seed=1)), path)
    for move in (NEXT, Move("category", (1,)), NEXT):
        show.commit(show.prepare(move))
    return show


def race_again(console: Console) -> None:
    if console.live.latest.controls.race is None:
        console.move(UNDO)
    console.do(OpenButtons())
