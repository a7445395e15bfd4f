"""What each key offers between games, and the host's menus all evening."""

from msgspec.structs import replace

from toam.evening.rules import moves, places
from toam.evening.rules.contestants import in_the_game
from toam.evening.rules.explaining import how_to_steps
from toam.evening.rules.inserts import LONGEST_INTERVAL
from toam.evening.rules.line_up import BEFORE_A_ROUND, can_start
from toam.evening.rules.state import Guest, State
from toam.evening.rules.table import Table
from toam.rules.controls import Controls, on_next
from toam.rules.forms import Choice, Field, Form, fill_in
from toam.rules.menus import ADD_CONTESTANT, RUN_OUT, Folder, MenuItem, Menus, folder, rename_folder
from toam.rules.moves import END, NEXT, PLAY_ON, REJOIN, WITHDRAW

NEXT_LABELS = {
    "opening": "Start the evening",
    "going-through": "The round's title",
    "line-up": "Start the game",
    "entrance": "After the entrance",
    "round-result": "Leave the result",
}
MINUTES = Field("Minutes", least=1, most=LONGEST_INTERVAL)


def controls(table: Table, state: State) -> Controls:
    if label := NEXT_LABELS.get(state.phase):
        return on_next(label)
    label = table.going_on(state.item)
    if state.inserts and not state.inserts[-1].planned:
        label = "Take it down"
    options: tuple[Choice, ...] = (Choice(label, NEXT, "C"),)
    match state.phase:
        case "over":
            return Controls()
        case "no-questions":
            options = (*RUN_OUT, Choice("Skip this round", moves.SKIP, "0", confirm=True))
        case "prize-giving" if state.page + 1 < len(places.announcements(table, state)):
            return on_next("Next place")
        case "how-to-play" if state.page + 1 < len(how_to_steps(table, state)):
            return on_next("Next step")
        case "interval":
            options += (
                Choice("A minute longer", moves.LENGTHEN(1), "A"),
                Choice("A minute shorter", moves.SHORTEN(1), "B"),
            )
        case "round-title" if not can_start(table, state):
            skip = Choice("Skip this round", moves.SKIP, "#", confirm=True)
            return Controls((ADD_CONTESTANT, Form((skip,))))
        case "round-title":
            return on_next("Start the round")
    return Controls((Form(options),))


def _running_order(table: Table, state: State) -> Folder:
    plan = table.rules

    def change(guest: Guest) -> Choice:
        if guest.who in state.line_up:
            return Choice(f"Leave out {guest.name}", moves.LEAVE_OUT(guest.name))
        return Choice(f"Put in {guest.name}", moves.PUT_IN(guest.name))

    item = table.item(state)
    in_interval = state.phase == "interval"
    items = (
        Choice(f"Skip the rest of “{item and item.label}”", moves.SKIP, confirm=True),
        folder(
            "Jump to an item",
            enumerate(plan.order, 1),
            lambda each: Choice(f"Jump to “{each[1].label}”", moves.JUMP(each[0]), confirm=True),
        ),
        Choice("Put up the standings", moves.PUT_UP_STANDINGS),
        fill_in("Put up an interval", moves.PUT_UP_INTERVAL.begun(), MINUTES),
        folder(
            "Put up a slide",
            enumerate(plan.slides(), 1),
            lambda each: Choice(each[1].label, moves.PUT_UP_SLIDE(each[0])),
        ),
        Choice("End the round after this game", moves.LAST_OF_ROUND),
        fill_in("Lengthen the interval", moves.LENGTHEN.begun(), MINUTES) if in_interval else None,
        fill_in("Shorten the interval", moves.SHORTEN.begun(), MINUTES) if in_interval else None,
        folder("Change who plays", state.guests() if state.phase in BEFORE_A_ROUND else (), change),
    )
    return Folder("Running order", items)


def menus(table: Table, state: State, game: Menus) -> Menus:
    """`game` is the menus of the game under way."""
    figures = game.figures if isinstance(game.figures, Folder) else Folder("Correct a score", ())
    players = {each.who: each for each in figures.subjects}

    def correct(guest: Guest) -> MenuItem:
        if in_the_game(state, guest) and guest.who in players:
            return figures.item(players[guest.who])
        label, ask = (
            f"{guest.name} (now {table.money(guest.score)})",
            Field(f"{guest.name}'s score"),
        )
        return fill_in(label, moves.CORRECT_SCORE.begun(guest.name), ask)

    def withdrawal(guest: Guest) -> Choice:
        return Choice(f"Withdraw {guest.name} from the evening", WITHDRAW(guest.name), confirm=True)

    everyone = state.everyone()
    return replace(
        game,
        figures=folder(figures.label, everyone, correct),
        join=ADD_CONTESTANT,
        rename=rename_folder(state),
        withdraw=folder("Withdraw", (each for each in everyone if not each.withdrawn), withdrawal),
        rejoin=folder(
            "Bring back someone who withdrew",
            (each.name for each in everyone if each.withdrawn),
            lambda name: Choice(name, REJOIN(name)),
        ),
        last=Choice("End the round after this game", moves.LAST_OF_ROUND),
        play_on=Choice("Play on after all", PLAY_ON),
        end=Choice("End the evening now", END, confirm=True),
        own={keys: each for keys, each in game.own.items() if keys < 80},  # not its own endings
        order=_running_order(table, state),
    )
