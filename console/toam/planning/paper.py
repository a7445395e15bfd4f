"""Makes a quiz's pages to print: answer sheets, the pictures, and the host's cue cards."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from toam.formats.pages import render_page
from toam.look.words import Words
from toam.packs.cards import embedded, rounds_html
from toam.planning.room_rounds import planned_rounds
from toam.problem import Problem
from toam.rules.posed import shown_letter
from toam.rules.questions import TRUE_OR_FALSE, Category, Question
from toam.rules.room_game import PlannedRound
from toam.rules.setup import Setup

PICTURE_SIDE = 800  # pixels, which is sharp across half a page
ON_HALF_A_PAGE = 12  # questions


def _rounds(setup: Setup) -> list[tuple[int, PlannedRound]]:
    if not (rounds := list(enumerate(planned_rounds(setup).values(), 1))):
        raise Problem("There is no quiz round to print. For the other games, use toam pack cards.")
    return rounds


def _to_circle(words: Words, question: Question) -> Sequence[str]:
    if question.kind == TRUE_OR_FALSE:
        return words.say("is-true"), words.say("is-false")
    return [words.text(shown_letter(place)) for place in range(len(question.choices))]


def sheets_html(setup: Setup, words: Words, copies: int | None = None) -> str:
    """Each table has a sheet for each round. With `copies`, that many have no name instead."""
    names = [""] * copies if copies else setup.tables or [""]
    rounds = [
        (
            number,
            words.text(each.shown_name),
            [_to_circle(words, q) for q in each.questions] or [()] * each.size,
        )
        for number, each in _rounds(setup)
    ]
    return render_page(
        Path(__file__).with_name("sheets.html"),
        rounds=[each for each in rounds if each[2]],
        names=names,
        guests_words=words,
        on_half_a_page=ON_HALF_A_PAGE,
    )


def pictures_html(setup: Setup, words: Words) -> str:
    """It has each picture under its question's number, and no answer, question or file name."""
    rounds = [
        (number, words.text(each.shown_name), pictures)
        for number, each in _rounds(setup)
        if (pictures := [(n, q.picture) for n, q in enumerate(each.questions, 1) if q.picture])
    ]
    if not rounds:
        raise Problem("There are no pictures to print: no round that names its categories has any.")
    return render_page(
        Path(__file__).with_name("pictures.html"),
        rounds=rounds,
        guests_words=words,
        embedded=cache(partial(embedded, side=PICTURE_SIDE)),
    )


def cards_html(setup: Setup) -> str:
    rounds = [
        (Category(f"{number}. {each.name}", note=each.say), each.questions)
        for number, each in _rounds(setup)
        if each.questions
    ]
    if not rounds:
        raise Problem("There are no cue cards to print: no round names its categories.")
    return rounds_html(rounds)
