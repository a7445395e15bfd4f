"""Makes the pages to print that this evening has a use for."""

from collections.abc import Iterator

from msgspec import convert

from toam.evening.rules.plan import Plan
from toam.look.load import load_look
from toam.packs.cards import cards_html
from toam.planning import paper, run_sheet
from toam.planning.check import Checked
from toam.planning.room_rounds import planned_rounds
from toam.prepare.evening_files import EveningFiles
from toam.problem import Problem
from toam.rules.setup import Setup


def papers_for(setup: Setup) -> Iterator[str]:
    rounds = planned_rounds(setup).values()
    known = [question for each in rounds for question in each.questions]
    yield "run-sheet"
    if known:
        yield "round-cards"
    if convert(setup.rules, Plan).has_a_stage or not all(each.questions for each in rounds):
        yield "cue-cards"
    if rounds:
        yield "answer-sheets"
    if any(each.picture for each in known):
        yield "pictures"


def page(what: str, checked: Checked, files: EveningFiles) -> str:
    setup = checked.setup
    if what == "run-sheet" and checked.plan:
        return run_sheet.page(checked.plan, checked)
    if what == "run-sheet" or setup is None:
        raise Problem("This can be printed once the running order is mended.")
    if what == "cue-cards":
        return cards_html(setup.pack, convert(setup.rules, Plan).per_category)
    if what == "round-cards":
        return paper.cards_html(setup)
    for_guests = paper.pictures_html if what == "pictures" else paper.sheets_html
    return for_guests(setup, load_look(files.paths.get("look")).words)
