"""The room backs a contestant in each showdown, until its first riddlegram is up."""

from toam.games.match.rules.state import State
from toam.rules.room import Choice, Poll

POINTS = 200


def polls(state: State) -> tuple[Poll, ...]:
    left, right = state.seats
    coming = state.phase == "category"
    showdown = None if coming else state.showdown
    if not (left and right and (coming or showdown)):
        return ()
    backing = Poll(
        slot=f"showdown/{state.picks + coming}",
        about=f"{left.who} {right.who}",
        heading="Back a contestant",
        text="Who wins this showdown?",
        choices=(Choice(left.name, POINTS, "red"), Choice(right.name, POINTS, "blue")),
        stage="open" if coming or state.phase == "award" else "closed",
        answer=showdown.winner if showdown else None,
    )
    return (backing,)
