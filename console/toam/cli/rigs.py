"""The --rig option: a rig file, or the name of a stock rig."""

from pathlib import Path
from typing import Annotated

import typer

from toam.files.settings import read_settings
from toam.problem import Problem
from toam_firmware import stock_rigs
from toam_hardware.rig import Rig

RigOption = Annotated[
    str | None,
    typer.Option(
        "--rig",
        metavar="FILE",
        help=f"A rig file, or a stock rig: {', '.join(stock_rigs())}.",
        show_default=False,
    ),
]


def load_rig(name_or_path: str | None) -> Rig:
    """A file wins over a stock rig of the same name. None is a laptop with no devices."""
    if name_or_path is None:
        return Rig()
    path, stock = Path(name_or_path), stock_rigs()
    if not path.is_file() and name_or_path in stock:
        path = stock[name_or_path]
    elif not path.exists():
        raise Problem(f"{path}: there is no such rig file. The stock rigs are {', '.join(stock)}.")
    return read_settings(path, Rig)
