"""What each key offers in each phase. The moves decide what is legal."""

from toam.games.match.rules.bonus import DIGITS
from toam.games.match.rules.buzzcodes import codes_sent
from toam.games.match.rules.moves import (
    BOX,
    BUZZ,
    CATEGORY,
    CODE,
    CODES,
    CORRECT,
    DIGIT,
    GRID,
    KEEP,
    OPEN,
    PASS,
    SIDEBAR,
    TIE,
    WRITE,
    WRONG,
)
from toam.games.match.rules.showdown import under_way
from toam.games.match.rules.state import State, Table
from toam.games.match.rules.view import ROWS
from toam.rules.controls import Ask, Clock, Controls, Decision, Option, Race, on_next
from toam.rules.menus import RUN_OUT, join_option
from toam.rules.moves import (
    NEXT,
    TIMEOUT,
    Verb,
)

GRID_KEYS = ("123", "456", "789", "*0#")
NEXT_LABELS = {
    "opening": "Start the show",
    "award": "First riddlegram",
    "result": "On to the grid or the board",
    "special": "To the grid",
    "trip-over": "Uncover the rest",
    "match": "Uncover the rest",
    "uncovered": "Leave the grid",
    "kept": "Pay it",
    "payout": "Finish this game",
    "farewell": "Say goodbye",
    "retirement": "Say goodbye",
}


def _after_solution(state: State) -> str:
    showdown = under_way(state)
    if len(showdown.marks) < len(showdown.riddlegrams):
        return "Next riddlegram"
    return "Tie-breaker" if showdown.points(0) == showdown.points(1) else "Show who won"


def controls(table: Table, state: State) -> Controls:
    if label := NEXT_LABELS.get(state.phase):
        return on_next(label)
    clocks, seat = table.rules.clocks, state.control
    choosing = Clock(clocks.category, "host", TIMEOUT)
    match state.phase:
        case "solution":
            return on_next(_after_solution(state))
        case "seating":
            return Controls((Decision(entry=join_option(state)),))
        case "category":
            picks = tuple(
                Option(f"Pick {table.pack.categories[i].name}", CATEGORY(n), str(n), confirm=True)
                for n, i in enumerate(state.board, 1)
            )
            return Controls((Decision(picks + RUN_OUT),), clock=choosing if picks else None)
        case "buzz":
            return _buzzers(table, state)
        case "codes":
            return _buzzcodes(table, state)
        case "ruling":
            rulings = (Option("Correct", CORRECT, "A"), Option("Wrong", WRONG, "B"))
            spoken = table.rules.showdown.recognise == "buzzers"
            clock = Clock(clocks.answer, "at once", None) if spoken else None
            return Controls((Decision(rulings),), clock=clock)
        case "no-spare":
            return Controls((Decision(RUN_OUT),))
        case "choice":
            choices = (
                Option("Go to the grid", GRID, "A"),
                Option("Pass, and pick a category", PASS, "B"),
            )
            return Controls((Decision(choices, podium=seat),), clock=choosing)
        case "grid":
            boxes = tuple(
                Option(f"Uncover {table.money(price)} {row}", BOX(price, row), key, confirm=True)
                for row, keys in zip(ROWS, GRID_KEYS, strict=True)
                for price, key in zip(table.rules.grid.prices, keys, strict=True)
            )
            return Controls(
                (Decision(boxes, podium=seat),), clock=Clock(clocks.grid, "host", TIMEOUT)
            )
        case "sidebar":
            paid = Option("Sidebar", SIDEBAR.begun(), asks=(Ask("The sidebar game paid"),))
            return Controls((Decision(entry=paid),))
        case "digits":
            return Controls((Decision(_digits("Call", DIGIT), podium=seat),))
        case "prizes":
            keep = Option("Keep this prize", KEEP, "A")
            return Controls((Decision((*_digits("Open", OPEN), keep), podium=seat),))
    return Controls()


def _digits(label: str, verb: Verb[int]) -> tuple[Option, ...]:
    return tuple(Option(f"{label} {n}", verb(n), str(n), confirm=True) for n in DIGITS)


def _buzzcodes(table: Table, state: State) -> Controls:
    """The host keys in whichever codes have not been sent."""
    most, names = table.rules.showdown.highest_code, (state.at(0).name, state.at(1).name)
    missing = [name for seat, name in enumerate(names) if seat not in codes_sent(state)]
    asks = tuple(Ask(f"{name}'s code", least=1, most=most) for name in missing)
    if missing:
        move = CODE.begun(*missing) if len(missing) == 1 else CODES.begun()
        hosts = Decision(entry=Option("Buzzcodes", move, asks=asks))
    else:
        hosts = Decision((Option("Draw the number", NEXT, "C"),))
    words = (
        Ask("Riddlegram", least=1, most=len(under_way(state).riddlegrams)),
        Ask("Buzzcode", least=1, most=most),
        Ask("Answer", "text"),
    )
    writing = tuple(
        Decision(entry=Option("Write", WRITE.begun(name, "for"), asks=words), podium=seat)
        for seat, name in enumerate(names)
    )
    return Controls((hosts,), by_phone=writing)


def _buzzers(table: Table, state: State) -> Controls:
    names = (state.at(0).name, state.at(1).name)
    moves = tuple(BUZZ(name) for name in names)
    options = (
        *(Option(f"Recognise {names[s]}", moves[s], str(s + 1)) for s in (0, 1)),
        Option("Give up: nobody knows", TIMEOUT, "#", confirm=True),
    )
    return Controls(
        (Decision(options),),
        Race(names, moves, TIE, table.rules.showdown.read_aloud),
        Clock(table.rules.clocks.buzz, "buzzers", TIMEOUT),
    )
