"""`toam bench` prints this computer's figures, each beside a reference from the same run."""

from concurrent.futures import ProcessPoolExecutor
from enum import StrEnum
from importlib import import_module
from multiprocessing import get_context
from typing import Annotated

import typer

from toam.terminal.printing import say


class Part(StrEnum):
    FAIRNESS = "fairness"
    RACES = "races"
    LATENCY = "latency"
    STUDIO = "studio"
    FRAMES = "frames"
    PICTURES = "pictures"
    START = "start"
    STORAGE = "storage"
    SIMULATION = "simulation"
    PACKS = "packs"
    PREPARE = "prepare"
    WEB = "web"
    QUIZ = "quiz"


def _measure(part: str, quick: bool) -> list[str]:
    lines: list[str] = import_module(f"toam.bench.{part}").measure(quick)
    return lines


def bench(
    parts: Annotated[
        list[Part] | None,
        typer.Argument(metavar="[PART]...", help=f"{', '.join(Part)}. With none, all of them."),
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Fewer trials, and rougher.")] = False,
) -> None:
    """Measure the buzzers, screens, start-up, show file, packs and more. It needs no rig."""
    for part in parts or Part:
        # A process each, so that no part inherits another's memory or OpenGL context.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            say("\n".join(process.submit(_measure, part, quick).result()) + "\n")
