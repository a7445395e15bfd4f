"""Finds the look of a show that is not running, for pages that its guests will read."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from toam.formats.findings import BadInput
from toam.look.load import load_look
from toam.look.look import Look
from toam.store.last_played import Played, shows_played
from toam.store.saved_show import SavedShow
from toam.store.sources import find_evening, look_it_began_with


def evening_of(saved: SavedShow) -> Path | None:
    return find_evening(saved.setup, saved.stored.path, _played(saved).evening)


def own_look(saved: SavedShow) -> Look:
    """Returns the one that it last had on this computer, or else its first. Raises BadInput."""
    load, last = partial(load_look, lost=lambda kind, why: None), _played(saved).look
    if last:
        with suppress(BadInput):
            return load(Path(last))
    began_with = look_it_began_with(saved.setup, saved.stored.path, evening_of(saved))
    return load(began_with or (Path(last) if last else None))


def _played(saved: SavedShow) -> Played:
    notes = (each for each in shows_played() if each.fingerprint == saved.stored.fingerprint)
    return next(notes, Played(""))
