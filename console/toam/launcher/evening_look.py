"""Gives a look the title, pictures and clips of the show that it is used for."""

import os
from pathlib import Path

from msgspec.structs import replace

from toam.evening.rules.plan import Interval, Plan
from toam.formats.sounds import why_unplayable
from toam.formats.text import quoted
from toam.look.look import Look
from toam.look.stock import ASSETS
from toam.packs.media_files import MediaFiles
from toam.rules.words import gist, listed
from toam.show.views import Status
from toam.store.rows import to_json
from toam.store.show import Show
from toam.store.sources import near

MOST_NAMED = 3
STOCK = ASSETS / "look.yaml"  # the starter pack's media is wherever toam is installed


def look_for(show: Show, look: Look, evening: Path | None = None, *packs: Path) -> Look:
    """`evening` and `packs` are the files given this time. What has moved is sought near them."""
    plan, landmarks = (
        show.game.table.rules,
        [*filter(None, (evening, *packs, show.journal.path, STOCK))],
    )
    media = MediaFiles(
        lambda: show.pack, lambda was: (e for at in landmarks for e in near(at, was))
    )
    for digest in media.by_digest:  # now, since a resumed show's very first cue may be of a clip
        media.find(digest, by_content=False)
    look = replace(look, media=media)
    if not isinstance(plan, Plan):
        return look
    moved = evening and not os.path.isdir(plan.folder)  # noqa: PTH112
    folder = evening.absolute().parent if evening and moved else Path(plan.folder)
    return replace(look, folder=folder, title=look.title_for(plan.shown_title))


def uncredited(show: Show, look: Look) -> list[str]:
    """Returns a warning for each sponsor whose category is not in the show."""
    names = {gist(each.name) for each in show.pack.categories}
    return [
        f"{sponsor.name} will not be credited: there is no category {quoted(category)}."
        for category, sponsor in look.sponsors.items()
        if names and category not in names
    ]


def missing_pictures(show: Show, look: Look) -> list[Status]:
    plan = show.game.table.rules
    if not isinstance(plan, Plan):
        return []
    gone = [n for n in plan.pictures() if not os.path.isfile(look.folder / n)]  # noqa: PTH113
    if len(gone) > MOST_NAMED + 1:
        gone[MOST_NAMED:] = [f"{len(gone) - MOST_NAMED} more"]
    text = f"missing from {look.folder}, and left out: {listed(gone)}"
    return [Status("pictures", False, text)] if gone else []


def missing_fonts(show: Show, look: Look, lost: list[str]) -> list[Status]:
    """A resumed show goes on without a font. `lost` says what is wrong with the look file's own."""
    names = (each.name for each in (*show.state.everyone(), *look.sponsors.values()))
    texts = (to_json(show.pack), to_json(show.setup.rules), look.title, *show.setup.tables, *names)
    characters = {*"".join(texts), *look.words.wording()} - {"\x7f"}
    faults = [f"is left out: {why}" for why in lost]
    if why := look.undrawable("".join(sorted(characters))):
        faults.append(f"is missing, so some text is drawn as boxes: {why}")
    return [Status("font", False, ". It ".join(faults))] if faults else []


def missing_sounds(show: Show, look: Look, lost: list[str]) -> list[Status]:
    """`lost` says what is wrong with any of the look file's own sounds."""
    plan, faults = show.game.table.rules, list(lost)
    if isinstance(plan, Plan):
        intervals = (each for each in plan.order if isinstance(each, Interval))
        tunes = {*(each.music for each in intervals), *(each.music for each in plan.slides())}
        for name in sorted(filter(None, tunes)):
            faults += [f"{name} {why}"] if (why := why_unplayable(look.folder / name)) else []
    if len(faults) > MOST_NAMED + 1:
        faults[MOST_NAMED:] = [f"{len(faults) - MOST_NAMED} more cannot be played"]
    return [Status("music", False, f"is left out: {listed(faults)}")] if faults else []
