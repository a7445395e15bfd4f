"""Makes one page to print, with cue cards for the host and any slips for the contestants."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from toam.formats.pages import render_page
from toam.packs import listing
from toam.packs.media_files import picture_jpeg
from toam.rules.direction import isolated
from toam.rules.media import Picture
from toam.rules.posed import answer_in_full, lettered
from toam.rules.questions import TRUE_OR_FALSE, Category, Pack, Question
from toam.rules.words import gist

PICTURE_SIDE = 480  # pixels, which is sharp at the size that a card prints it


def cards_html(pack: Pack, per_category: int, slips: Sequence[str] = ()) -> str:
    """Cards are in alphabetical order, since the show draws by lot. Each slip is given as HTML."""
    cards = [
        (category, questions, listing.before_the_spares(questions, per_category))
        for category, questions in zip(pack.categories, pack.by_category, strict=True)
        if not listing.are_statements(questions)
    ]
    return _page(
        sorted(cards, key=lambda card: gist(card[0].name)),
        sorted(pack.by_kind[TRUE_OR_FALSE], key=lambda each: gist(each.text)),
        listing.prize(pack.special) if pack.special else "",
        slips,
    )


def rounds_html(rounds: Sequence[tuple[Category, Sequence[Question]]]) -> str:
    """Makes a card for each of a quiz's rounds, in order."""
    return _page([(heading, questions, len(questions)) for heading, questions in rounds])


def _page(
    cards: Sequence[tuple[Category, Sequence[Question], int]],
    true_or_false: Sequence[Question] = (),
    special: str = "",
    slips: Sequence[str] = (),
) -> str:
    return render_page(
        Path(__file__).with_name("cards.html"),
        categories=cards,
        true_or_false=true_or_false,
        special=special,
        slips=slips,
        answer_in_full=answer_in_full,
        lettered=lettered,
        isolated=isolated,
        clip_in_words=listing.clip_in_words,
        embedded=cache(embedded),
    )


def embedded(picture: Picture, side: int = PICTURE_SIDE) -> str:
    return f"data:image/jpeg;base64,{b64encode(picture_jpeg(picture, side)).decode()}"
