"""Cue cards for the host and answer slips for the contestants, as one page to print."""

from pathlib import Path

import jinja2

from toam.packs.listing import prize
from toam.packs.wording import gist
from toam.rules.questions import Pack


def cards_html(pack: Pack, *, showdown: int, highest_code: int, slips: int) -> str:
    """Cards are in alphabetical order, since the show draws its categories by lot."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    return templates.get_template("cards.html").render(
        categories=sorted(pack.categories, key=lambda category: gist(category.name)),
        statements=sorted(pack.statements, key=lambda statement: gist(statement.text)),
        special=prize(pack.special) if pack.special else "",
        showdown=showdown,
        highest_code=highest_code,
        slips=slips,
    )
