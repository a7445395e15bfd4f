"""Finds the questions that are within their limits, and yet too wide to read on the big screen."""

from toam.formats.findings import Finding
from toam.formats.memory import remembered
from toam.look.fonts import Font
from toam.look.look import Look
from toam.look.words import Words
from toam.packs.load import Checked
from toam.rules.questions import Question

# Texts of so few characters fit together on any screen, however wide their script is.
SURE_TEXT, SURE_CHOICE = 80, 16


def _surely_fits(question: Question) -> bool:
    """Plain English fits at any length that the limits allow."""
    return all(each.isascii() for each in (question.text, *question.choices)) or (
        len(question.text) <= SURE_TEXT
        and all(len(each) <= SURE_CHOICE for each in question.choices)
    )


@remembered
def _advice(questions: tuple[Question, ...], fonts: tuple[Font, ...], locale: str) -> list[str]:
    # The drawing code is slow to load, and most packs have no need of it.
    from toam.screens.audience.crowding import what_to_cut
    from toam.screens.audience.drawing.shaping import Typeface

    face = Typeface.for_words(fonts, Words(locale))
    return [what_to_cut(face, each) for each in questions]


def too_wide(packs: Checked, look: Look) -> list[Finding]:
    """Returns a warning for each. The question is still asked, and the host can read it out."""
    doubtful = tuple(each for each in packs.pack.questions if not _surely_fits(each))
    advice = _advice(doubtful, look.text_fonts, str(look.words.locale)) if doubtful else []
    advised = zip(doubtful, advice, strict=True)
    return [Finding(packs.places[each.id], cause) for each, cause in advised if cause]
