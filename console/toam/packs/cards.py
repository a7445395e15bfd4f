"""Cue cards for the host and answer slips for the contestants, as one page to print."""

from pathlib import Path

from toam.formats.pages import render_page
from toam.packs.listing import prize
from toam.rules.questions import Pack
from toam.rules.words import gist


def cards_html(pack: Pack, *, showdown: int, highest_code: int, slips: int) -> str:
    """Cards are in alphabetical order, since the show draws its categories by lot."""
    return render_page(
        Path(__file__).with_name("cards.html"),
        categories=sorted(pack.categories, key=lambda category: gist(category.name)),
        statements=sorted(pack.statements, key=lambda statement: gist(statement.text)),
        special=prize(pack.special) if pack.special else "",
        showdown=showdown,
        highest_code=highest_code,
        slips=slips,
    )
