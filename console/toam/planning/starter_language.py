"""Says when a show in another language would ask the starter questions, which are in English."""

from collections.abc import Sequence

from babel import Locale

from toam.evening.playing_out import Trial
from toam.evening.rules.plan import Plan, RoomRound, Round
from toam.formats.text import quoted
from toam.packs.load import STARTER_NAME
from toam.reports.budget.supplies import supplies
from toam.rules.questions import Pack
from toam.rules.words import listed


def english_questions(
    language: Locale, plan: Plan, pack: Pack, sources: Sequence[str], tried: Sequence[Trial]
) -> str | None:
    """Returns a warning, if one is due. `sources` names the packs, in order of preference."""
    if language.language == "en" or STARTER_NAME not in sources:
        return None
    starter = sources.index(STARTER_NAME)
    own = pack.keeping(lambda each: each.source < starter)
    rounds = [each for each in plan.order if isinstance(each, Round | RoomRound)]
    named = {name for each in rounds for name in each.categories}
    theirs = pack.keeping(lambda each: each.source == starter).categories
    cause = f"the show is in {Locale(language.language).english_name}, but the starter questions"
    if rounds and not own.questions:
        return f"{cause} are in English, and will be asked. Put a pack of your own first."
    if chosen := [quoted(each.name) for each in theirs if each.name in named]:
        return f"{cause} are in English, and will be asked from {listed(chosen)}."
    short = [each for each in supplies(plan, own, tried) if each.have < each.need] if tried else []
    if lacking := [f"{each.unit}: {each.need - each.have:,}" for each in short]:
        cause += " are in English, and are asked when your own run out."
        return f"{cause} To have enough, write this many more {'; '.join(lacking)}."
    return None
