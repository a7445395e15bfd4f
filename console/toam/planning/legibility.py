"""Finds the questions that are within their limits, and yet too wide to read on the big screen."""

from collections.abc import Iterator

from toam.formats.findings import Finding
from toam.look.look import Look
from toam.packs.load import Checked
from toam.rules.questions import Question

# Texts of so few characters fit together on any screen, however wide their script is.
SURE_TEXT, SURE_CHOICE = 80, 16


def _surely_fits(question: Question) -> bool:
    """The limits were set for English."""
    return all(each.isascii() for each in (question.text, *question.choices)) or (
        len(question.text) <= SURE_TEXT
        and all(len(each) <= SURE_CHOICE for each in question.choices)
    )


def too_wide(packs: Checked, look: Look) -> Iterator[Finding]:
    """Yields a warning for each. The question is still asked, and the host can read it out."""
    if doubtful := [each for each in packs.pack.questions if not _surely_fits(each)]:
        # The drawing code is slow to load, and most packs have no need of it.
        from toam.screens.audience.crowding import what_to_cut
        from toam.screens.audience.drawing.shaping import Typeface

        face = Typeface.for_words(look.text_fonts, look.words)
        for each in doubtful:
            if advice := what_to_cut(face, each):
                yield Finding(packs.places[each.id], advice)
