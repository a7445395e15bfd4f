"""What each key offers in each phase, and the host's menus. The moves decide what is legal."""

from toam.games.risk.rules.board import question_up
from toam.games.risk.rules.cards import all_in
from toam.games.risk.rules.state import Player, State, Table
from toam.games.risk.rules.view import LINES
from toam.rules.controls import Ask, Controls, Decision, Folder, Option, on_next
from toam.rules.game import RUN_OUT, Menus, join_option, rename_folder
from toam.rules.moves import END, Move

NEXT_LABELS = {
    "opening": "Start the round",
    "spin": "Spin",
    "spun": "First statement",
    "truth": "Go on",
    "theme": "Take the wagers",
    "wagered": "Turn the first card",
    "bust": "Final standings",
    "blitz": "Final standings",
}


def controls(table: Table, state: State) -> Controls:
    if label := NEXT_LABELS.get(state.phase):
        return on_next(label)
    desks: tuple[Decision, ...] = ()
    match state.phase:
        case "decided":
            return on_next("Turn the next card" if state.still_in() else "Final standings")
        case "seating":
            desks = (Decision(entry=join_option(each.name for each in state.everyone())),)
        case "lines":
            desks = tuple(_lines(p) for _, p in state.playing() if not p.line)
        case "answer":
            answers = (
                Option("Says true", Move("answer", ("true",)), "A"),
                Option("Says false", Move("answer", ("false",)), "B"),
            )
            desks = (Decision(answers, podium=question_up(state).seat),)
        case "no-statement":
            desks = (Decision(RUN_OUT),)
        case "wagers":
            desks = tuple(_wager(table, p) for _, p in state.playing() if not p.wager)
        case "decide":
            desks = tuple(_choice(seat, p) for seat, p in state.still_in() if not p.choice)
    return Controls(desks)


def _lines(player: Player) -> Decision:
    options = tuple(
        Option(f"{player.name}: {line}", Move("line", (player.name, line)), str(key))
        for key, line in enumerate(LINES, 1)
    )
    return Decision(options, name=player.name)


def _wager(table: Table, player: Player) -> Decision:
    least, most = table.rules.least_wager, all_in(table, player)
    label = f"{player.name}'s wager, {table.money(least)} to {table.money(most)}"
    ask = Ask(label, least=least, most=most, all_in=True, secret=True)
    return Decision(
        entry=Option("Wager", Move("wager", (player.name,)), asks=(ask,)), name=player.name
    )


def _choice(seat: int, player: Player) -> Decision:
    options = (
        Option(f"{player.name} risks", Move("risk", (player.name,)), "A"),
        Option(f"{player.name} freezes", Move("freeze", (player.name,)), "B"),
    )
    return Decision(options, podium=seat, name=player.name)


def menus(table: Table, state: State) -> Menus:
    players = [player for _, player in state.playing()]
    scores = tuple(
        Option(
            f"{each.name} (now {table.money(each.score)})",
            Move("set", (each.name, "score")),
            asks=(Ask(f"{each.name}'s score"),),
        )
        for each in players
    )
    withdrawals = tuple(
        Option(f"Withdraw {each.name}", Move("withdraw", (each.name,)), confirm=True)
        for each in players
    )
    can_join = None in state.seats and state.phase in ("opening", "seating")
    return Menus(
        corrections=(
            Folder("Correct a score", scores),
            Option("Overrule the pack on this statement", Move("overrule"), confirm=True),
            Option("Swap this statement for a fresh one", Move("spoil"), confirm=True),
            Option("Deal the face-down cards again", Move("reshuffle"), confirm=True),
        ),
        contestants=(
            *((join_option(each.name for each in state.everyone()),) if can_join else ()),
            rename_folder(each.name for each in players),
            Folder("Withdraw", withdrawals),
        ),
        show=(
            Option("Play another round, keeping the scores", Move("again"), confirm=True),
            Option("End the show (open wagers lapse)", END, confirm=True),
        ),
    )
