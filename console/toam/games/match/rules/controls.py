"""What each key offers in each phase, and the host's menus. The moves decide what is legal."""

from toam.games.match.rules.bonus import DIGITS
from toam.games.match.rules.state import Contestant, State, Table, matched
from toam.games.match.rules.view import ROWS
from toam.rules.controls import Ask, Clock, Controls, Decision, Folder, Option, Race, on_next
from toam.rules.game import RUN_OUT, Menus, join_option, rename_folder
from toam.rules.moves import END, LAST, TIMEOUT, Move

GRID_KEYS = ("123", "456", "789", "*0#")
NEXT_LABELS = {
    "opening": "Start the show",
    "award": "First riddlegram",
    "solution": "Go on",
    "result": "Go on",
    "special": "To the grid",
    "trip-over": "Uncover the rest",
    "match": "Uncover the rest",
    "uncovered": "Go on",
    "kept": "Pay it",
    "payout": "Go on",
    "farewell": "Go on",
    "retirement": "Go on",
}


def controls(table: Table, state: State) -> Controls:
    if label := NEXT_LABELS.get(state.phase):
        return on_next(label)
    clocks, seat = table.rules.clocks, state.control
    choosing = Clock(clocks.category, "host", TIMEOUT)
    match state.phase:
        case "seating":
            return Controls((Decision(entry=join_option(each.name for each in state.everyone())),))
        case "category":
            picks = tuple(
                Option(table.pack.categories[i].name, Move("category", (n,)), str(n), confirm=True)
                for n, i in enumerate(state.board, 1)
            )
            return Controls((Decision(picks + RUN_OUT),), clock=choosing if picks else None)
        case "buzz":
            return _buzzers(table, state)
        case "codes":
            most = table.rules.showdown.highest_code
            asks = tuple(Ask(f"{state.at(s).name}'s code", least=1, most=most) for s in (0, 1))
            return Controls((Decision(entry=Option("Buzzcodes", Move("codes"), asks=asks)),))
        case "ruling":
            rulings = (Option("Correct", Move("correct"), "A"), Option("Wrong", Move("wrong"), "B"))
            spoken = table.rules.showdown.recognise == "buzzers"
            clock = Clock(clocks.answer, "at once", None) if spoken else None
            return Controls((Decision(rulings),), clock=clock)
        case "no-spare":
            return Controls((Decision(RUN_OUT),))
        case "choice":
            choices = (
                Option("Go to the grid", Move("grid"), "A"),
                Option("Pass, and pick a category", Move("pass"), "B"),
            )
            return Controls((Decision(choices, podium=seat),), clock=choosing)
        case "grid":
            boxes = tuple(
                Option(f"{table.money(price)} {row}", Move("box", (price, row)), key, confirm=True)
                for row, keys in zip(ROWS, GRID_KEYS, strict=True)
                for price, key in zip(table.rules.grid.prices, keys, strict=True)
            )
            return Controls((Decision(boxes),), clock=Clock(clocks.grid, "host", TIMEOUT))
        case "sidebar":
            paid = Option("Sidebar", Move("sidebar"), asks=(Ask("The sidebar game paid"),))
            return Controls((Decision(entry=paid),))
        case "digits":
            return Controls((Decision(_digits("Call", "digit")),))
        case "prizes":
            keep = Option("Keep this prize", Move("keep"), "A")
            return Controls((Decision((*_digits("Open", "open"), keep), podium=seat),))
    return Controls()


def _digits(label: str, verb: str) -> tuple[Option, ...]:
    return tuple(Option(f"{label} {n}", Move(verb, (n,)), str(n), confirm=True) for n in DIGITS)


def _buzzers(table: Table, state: State) -> Controls:
    names = (state.at(0).name, state.at(1).name)
    moves = tuple(Move("buzz", (name,)) for name in names)
    options = (
        *(Option(f"Recognise {names[s]}", moves[s], str(s + 1)) for s in (0, 1)),
        Option("Nobody knows", TIMEOUT, "#", confirm=True),
    )
    return Controls(
        (Decision(options),),
        Race(names, moves, Move("tie"), table.rules.showdown.read_aloud),
        Clock(table.rules.clocks.buzz, "buzzers", TIMEOUT),
    )


def _figures(table: Table, state: State, contestant: Contestant) -> Folder:
    name = contestant.name

    def correct(figure: str, now: str, *words: str) -> Option:
        move = Move(words[0], (name, *words[1:]))
        return Option(f"{figure} (now {now})", move, asks=(Ask(f"{name}'s {figure.lower()}"),))

    items = [correct("Winnings", table.money(contestant.winnings), "amend")]
    if state.phase == "category" and contestant in state.seats:
        items.append(correct("Cash", table.money(contestant.cash), "set", "cash"))
        items.append(correct("Strikes", str(contestant.strikes), "set", "strikes"))
    return Folder(name, tuple(items))


def menus(table: Table, state: State) -> Menus:
    everyone = state.everyone()
    marks = state.showdown.marks if state.showdown else ()
    overturns = tuple(
        Option(
            f"Give riddlegram {number}'s point to {state.at(1 - mark.scorer).name}",
            Move("overturn", (number,)),
            confirm=True,
        )
        for number, mark in reversed(list(enumerate(marks, 1)))
        if mark.scorer is not None
    )
    voids = state.phase not in ("opening", "seating") and not matched(state)

    def withdrawal(each: Contestant) -> Option:
        warning = " (this game is void)" if voids and each in state.seats else ""
        return Option(
            f"Withdraw {each.name}{warning}", Move("withdraw", (each.name,)), confirm=True
        )

    figures = "cash, winnings or strikes" if state.phase == "category" else "winnings"
    return Menus(
        corrections=(
            Folder(f"Correct {figures}", tuple(_figures(table, state, each) for each in everyone)),
            Folder("Overturn a ruling", overturns),
            Option("Throw out this riddlegram for a spare", Move("spoil"), confirm=True),
            Option("Reshuffle what is still covered", Move("reshuffle"), confirm=True),
        ),
        contestants=(
            join_option(each.name for each in state.everyone()),
            rename_folder(each.name for each in everyone),
            Folder("Withdraw", tuple(map(withdrawal, (*filter(None, state.seats), *state.line)))),
            Folder(
                "Bring back someone who left",
                tuple(Option(each.name, Move("rejoin", (each.name,))) for each in state.gone),
            ),
        ),
        show=(
            Option("Make this game the last", LAST),
            Option("Play on after this game", Move("play-on")),
            Option(f"End the show{' (this game is void)' if voids else ''}", END, confirm=True),
        ),
    )
