"""The host's changes to who is playing, and to their figures."""

from msgspec.structs import replace

from toam.games.match.rules.seating import fill_podiums, refuse_when_over, start_game, vacate
from toam.games.match.rules.state import BOOK, Contestant, State, Table, matched
from toam.rules.amounts import check_amount
from toam.rules.moves import NAME, NUMBER, WORD, Event, Log, Refusal
from toam.rules.names import new_name


def _find(state: State, name: str) -> Contestant:
    for contestant in state.everyone():
        if contestant.name == name:
            return contestant
    raise Refusal(f"There is no contestant called {name}.")


def _update(state: State, changed: Contestant) -> State:
    def swap(each: Contestant) -> Contestant:
        return changed if each.who == changed.who else each

    return replace(
        state,
        seats=tuple(each and swap(each) for each in state.seats),
        line=tuple(map(swap, state.line)),
        gone=tuple(map(swap, state.gone)),
    )


def _reseat(table: Table, state: State, log: Log) -> State:
    return fill_podiums(state) if state.phase == "opening" else start_game(table, state, log)


def _queue(table: Table, state: State, log: Log, contestant: Contestant) -> State:
    refuse_when_over(state)
    state = replace(state, line=(*state.line, contestant))
    return _reseat(table, state, log) if state.phase in ("opening", "seating") else state


@BOOK.move("join", NAME)
def join(table: Table, state: State, log: Log, name: str) -> State:
    everyone = state.everyone()
    name = new_name(name, (each.name for each in everyone))
    log.append(Event("note", f"{name} joins"))
    return _queue(table, state, log, Contestant(len(everyone), name))


@BOOK.move("rejoin", NAME)
def rejoin(table: Table, state: State, log: Log, name: str) -> State:
    contestant = _find(state, name)
    if contestant not in state.gone:
        raise Refusal(f"{name} has not left.")
    if contestant.retired:
        raise Refusal(f"{name} has retired.")
    log.append(Event("correction", f"{name} comes back"))
    state = replace(state, gone=tuple(each for each in state.gone if each != contestant))
    strikes = contestant.strikes % table.rules.match.strikes_to_leave
    return _queue(table, state, log, replace(contestant, strikes=strikes))


@BOOK.move("withdraw", NAME)
def withdraw(table: Table, state: State, log: Log, name: str) -> State:
    refuse_when_over(state)
    contestant = _find(state, name)
    if contestant in state.line:
        log.append(Event("correction", f"{name} withdraws from the line"))
        line = tuple(each for each in state.line if each != contestant)
        return replace(state, line=line, gone=(*state.gone, contestant))
    seat = state.seat_of(name)
    if matched(state):
        log.append(Event("correction", f"{name} withdraws after the bonus game"))
        return state.seating(seat, replace(contestant, withdrawing=True))
    void = "" if state.phase in ("opening", "seating") else f": game {state.games + 1} is void"
    log.append(Event("correction", f"{name} withdraws{void}"))
    return _reseat(table, vacate(state, seat, contestant), log)


@BOOK.move("rename", NAME, "(to)", NAME)
def rename(table: Table, state: State, log: Log, name: str, _: str, wanted: str) -> State:
    contestant = _find(state, name)
    wanted = new_name(wanted, (each.name for each in state.everyone() if each != contestant))
    log.append(Event("correction", f"{name} is renamed {wanted}"))
    if state.leaver and state.leaver.name == name:
        state = replace(state, leaver=replace(state.leaver, name=wanted))
    return _update(state, replace(contestant, name=wanted))


@BOOK.move("set", NAME, WORD, NUMBER, during=["category"])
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
    return _update(state, changed)


@BOOK.move("amend", NAME, NUMBER)
def amend_winnings(table: Table, state: State, log: Log, name: str, value: int) -> State:
    """Anyone's, at any time: a mistake may come to light after they have left."""
    contestant = _find(state, name)
    check_amount(value)
    change = f"{table.money(contestant.winnings)} to {table.money(value)}"
    log.append(Event("correction", f"{name}: winnings corrected from {change}"))
    log.append(Event("pay", "Corrected by the host", contestant.who, value - contestant.winnings))
    return _update(state, replace(contestant, winnings=value))
