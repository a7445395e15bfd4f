"""The host's changes to who is playing, and to their figures."""

from msgspec.structs import replace

from toam.games.match.rules.moves import (
    AMEND,
    BRING_FORWARD,
    PASS_OVER,
)
from toam.games.match.rules.seating import fill_podiums, refuse_when_over, start_game, vacate
from toam.games.match.rules.state import BOOK, Player, State, Table, at_stake, matched
from toam.rules.characters import tidy
from toam.rules.contestants import check_amount
from toam.rules.events import Event, Log
from toam.rules.moves import (
    JOIN,
    REJOIN,
    RENAME,
    SET,
    WITHDRAW,
    Refusal,
)


def _reseat(table: Table, state: State, log: Log) -> State:
    return fill_podiums(state) if state.phase == "opening" else start_game(table, state, log)


def _queue(table: Table, state: State, log: Log, contestant: Player) -> State:
    refuse_when_over(state)
    state = replace(state, line=(*state.line, contestant))
    return _reseat(table, state, log) if state.phase in ("opening", "seating") else state


@BOOK.on(JOIN)
def join(table: Table, state: State, log: Log, name: str) -> State:
    newcomer = state.newcomer(log, Player, name, table.revision)
    return _queue(table, state, log, replace(newcomer, untried=table.marks_the_untried))


@BOOK.on(REJOIN)
def rejoin(table: Table, state: State, log: Log, name: str) -> State:
    contestant = state.find(name)
    if contestant.withdrawing and table.revision >= 3:
        log.append(Event("correction", f"{name} stays after all"))
        return state.updating(replace(contestant, withdrawing=False))
    if contestant not in state.gone:
        raise Refusal(f"{name} has not left.")
    if contestant.retired:
        raise Refusal(f"{name} has retired.")
    log.append(Event("correction", f"{name} comes back"))
    strikes = table.strikes_on_return(contestant)
    return _queue(table, state.without(contestant), log, replace(contestant, strikes=strikes))


@BOOK.on(WITHDRAW)
def withdraw(table: Table, state: State, log: Log, name: str) -> State:
    refuse_when_over(state)
    contestant = state.find(name)
    if contestant in state.line:
        log.append(Event("correction", f"{name} withdraws from the line"))
        return state.withdrawing(contestant)
    seat = state.seat_of(name)
    if matched(state):
        log.append(Event("correction", f"{name} withdraws after the bonus game"))
        return state.seating(seat, replace(contestant, withdrawing=True))
    void = f": game {state.games + 1} is void" if at_stake(state) else ""
    log.append(Event("correction", f"{name} withdraws{void}"))
    return _reseat(table, vacate(state, seat, contestant), log)


@BOOK.on(PASS_OVER)
def pass_over(table: Table, state: State, log: Log, name: str) -> State:
    """Sends someone to the end of the line, from a podium too before the game's first pick."""
    refuse_when_over(state)
    contestant = state.find(name)
    if contestant in state.gone:
        raise Refusal(f"{name} has left.")
    if state.line[-1:] in ((), (contestant,)):
        raise Refusal("Nobody is waiting to go ahead.")
    log.append(Event("note", f"{name} goes to the end of the line", contestant.who))
    if contestant in state.line:
        return _queue(table, state.without(contestant), log, contestant)
    if at_stake(state) or matched(state):
        raise Refusal(f"{name} is in the middle of a game.")
    state = vacate(state, state.seat_of(name), contestant).without(contestant)
    return _reseat(table, replace(state, line=(*state.line, contestant)), log)


@BOOK.on(BRING_FORWARD)
def bring_forward(table: Table, state: State, log: Log, name: str) -> State:
    refuse_when_over(state)
    contestant = state.find(name)
    if contestant not in state.line[1:]:
        raise Refusal(f"{name} is not waiting behind anyone.")
    log.append(Event("note", f"{name} goes to the front of the line", contestant.who))
    return replace(state, line=(contestant, *state.without(contestant).line))


@BOOK.on(RENAME)
def rename(table: Table, state: State, log: Log, name: str, _: str, wanted: str) -> State:
    if state.leaver and state.leaver.name == name:
        state = replace(state, leaver=replace(state.leaver, name=tidy(wanted)))
    return state.renaming(log, name, wanted, table.revision)


@BOOK.on(SET, during=["category"])
def set_figure(table: Table, state: State, log: Log, name: str, figure: str, value: int) -> State:
    contestant = state.at(state.seat_of(name))
    if figure == "winnings":
        return amend_winnings(table, state, log, name, value)
    if figure == "cash":
        check_amount(value)
        change = f"{table.money(contestant.cash)} to {table.money(value)}"
        changed = replace(contestant, cash=value)
    elif figure == "strikes":
        most = table.rules.match.strikes_to_leave - 1
        if not 0 <= value <= most:
            raise Refusal(f"Strikes can be set from 0 to {most}.")
        change = f"{contestant.strikes} to {value}"
        changed = replace(contestant, strikes=value)
    else:
        raise Refusal("Only cash, winnings and strikes can be corrected.")
    log.append(Event("correction", f"{name}: {figure} corrected from {change}"))
    return state.updating(changed)


@BOOK.on(AMEND)
def amend_winnings(table: Table, state: State, log: Log, name: str, value: int) -> State:
    """Anyone's, at any time: a mistake may come to light after they have left."""
    return state.correcting(log, state.find(name), value, "winnings", table.rules.currency)
