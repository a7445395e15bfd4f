"""What each key offers in each phase, and the host's menus. The moves decide what is legal."""

from toam.games.risk.rules.board import question_up
from toam.games.risk.rules.cards import all_in
from toam.games.risk.rules.moves import AGAIN, ANSWER, FREEZE, LINE, OVERRULE, RISK, WAGER
from toam.games.risk.rules.state import Player, State, Table
from toam.games.risk.rules.view import LINES
from toam.rules.controls import Ask, Controls, Decision, Option, on_next
from toam.rules.menus import RUN_OUT, Menus, folder, join_option, rename_folder
from toam.rules.moves import END, NEXT, RESHUFFLE, SET, SPOIL, WITHDRAW

NEXT_LABELS = {
    "opening": "Start the round",
    "spin": "Spin",
    "spun": "First statement",
    "truth": "Leave this statement",
    "theme": "Take the wagers",
    "wagered": "Turn the first card",
    "bust": "Final standings",
    "blitz": "Final standings",
}


def controls(table: Table, state: State) -> Controls:
    if label := NEXT_LABELS.get(state.phase):
        return on_next(label)
    decisions: tuple[Decision, ...] = ()
    match state.phase:
        case "decided":
            return on_next("Turn the next card" if state.still_in() else "Final standings")
        case "seating":
            decisions = (Decision(entry=join_option(state)),)
        case "lines":
            decisions = tuple(_lines(seat, p) for seat, p in state.playing() if not p.line)
        case "answer" | "locked":
            options = (
                Option("Says true", ANSWER("true"), "A"),
                Option("Says false", ANSWER("false"), "B"),
                Option("Reveal the truth", NEXT, "C"),
            )
            decisions = (Decision(options, podium=question_up(state).seat),)
        case "no-statement":
            decisions = (Decision(RUN_OUT),)
        case "wagers":
            decisions = tuple(_wager(table, seat, p) for seat, p in state.playing() if not p.wager)
        case "decide":
            decisions = tuple(_choice(seat, p) for seat, p in state.still_in() if not p.choice)
    return Controls(decisions)


def _lines(seat: int, player: Player) -> Decision:
    options = tuple(
        Option(f"{player.name}: {line}", LINE(player.name, line), str(key))
        for key, line in enumerate(LINES, 1)
    )
    return Decision(options, podium=seat, name=player.name)


def _wager(table: Table, seat: int, player: Player) -> Decision:
    least, most = table.rules.least_wager, all_in(table, player)
    label = f"{player.name}'s wager, {table.money(least)} to {table.money(most)}"
    ask = Ask(label, least=least, most=most, all_in=True, secret=True)
    return Decision(
        entry=Option("Wager", WAGER.begun(player.name), asks=(ask,)), podium=seat, name=player.name
    )


def _choice(seat: int, player: Player) -> Decision:
    options = (
        Option(f"{player.name} risks", RISK(player.name), "A"),
        Option(f"{player.name} freezes", FREEZE(player.name), "B"),
    )
    return Decision(options, podium=seat, name=player.name)


def menus(table: Table, state: State) -> Menus:
    def score(each: Player) -> Option:
        label = f"{each.name} (now {table.money(each.score)})"
        return Option(label, SET.begun(each.name, "score"), asks=(Ask(f"{each.name}'s score"),))

    can_join = None in state.seats and state.phase in ("opening", "seating")
    return Menus(
        figures=folder("Correct a score", state.everyone(), score),
        ruling=Option("Overrule the pack on this statement", OVERRULE, confirm=True),
        spoil=Option("Swap this statement for a fresh one", SPOIL, confirm=True),
        reshuffle=Option("Deal the face-down cards again", RESHUFFLE, confirm=True),
        join=join_option(state) if can_join else None,
        rename=rename_folder(state),
        withdraw=folder(
            "Withdraw",
            (player.name for _, player in state.playing()),
            lambda name: Option(f"Withdraw {name}", WITHDRAW(name), confirm=True),
        ),
        end=Option("End the show (open wagers lapse)", END, confirm=True),
        again=Option("Play another round, keeping the scores", AGAIN, confirm=True),
    )
