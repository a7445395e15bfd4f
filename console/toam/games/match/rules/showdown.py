"""The showdown (S1 to S9)."""

from msgspec.structs import replace

from toam.games.match.rules.state import BOOK, Mark, Showdown, State, Table
from toam.games.match.rules.supply import go_round, take_spare
from toam.rules.draws import BadStage, staged
from toam.rules.moves import NAME, NUMBER, Event, Log, Refusal, put

ASKING = ("buzz", "codes", "ruling")


def under_way(state: State) -> Showdown:
    assert state.showdown is not None
    return state.showdown


def current(state: State) -> int:
    """The index of the riddlegram that is up, or was last."""
    settled = len(under_way(state).marks)
    return settled if state.phase in ASKING else max(0, settled - 1)


def _text(table: Table, state: State, index: int) -> str:
    return table.riddlegram(under_way(state).riddlegrams[index]).text


def _ask(table: Table, state: State, log: Log, showdown: Showdown) -> State:
    index = len(showdown.marks)
    buzzcodes = table.rules.showdown.recognise == "buzzcodes"
    appearing = showdown.riddlegrams[index : None if buzzcodes else index + 1]
    text = f"Riddlegram {index + 1}" if index < table.rules.showdown.riddlegrams else "Tie-breaker"
    for ref in appearing:
        log.append(Event("asked", text, about=table.riddlegram(ref).text, reveals="a riddlegram"))
    showdown = replace(showdown, recognised=None, codes=None, drawn=None)
    return replace(state, phase="codes" if buzzcodes else "buzz", showdown=showdown)


@BOOK.move("next", during=["award", "solution"])
def go_on(table: Table, state: State, log: Log) -> State:
    showdown = under_way(state)
    if len(showdown.marks) < len(showdown.riddlegrams):
        return _ask(table, state, log, showdown)
    if showdown.points(0) != showdown.points(1):
        return _pay(table, state, log)
    return _break_tie(table, state, log) or replace(state, phase="no-spare")


def _break_tie(table: Table, state: State, log: Log) -> State | None:
    showdown = under_way(state)
    taken = take_spare(table, state, showdown.board[-1])
    if taken is None:
        return None
    state, spare = taken
    return _ask(table, state, log, replace(showdown, riddlegrams=(*showdown.riddlegrams, spare)))


@BOOK.move("restock", during=["no-spare"])
def restock(table: Table, state: State, log: Log) -> State:
    asked = _break_tie(table, state, log)
    if asked is None:
        raise Refusal("There is no spare riddlegram left.")
    return asked


@BOOK.move("reuse", during=["no-spare"])
def reuse(table: Table, state: State, log: Log) -> State:
    log.append(Event("correction", "The pack goes round again: questions will repeat"))
    state, showdown = go_round(state), under_way(state)
    # With a pack so small that this showdown has had all of it, begin on that again.
    again = replace(showdown, riddlegrams=(*showdown.riddlegrams, showdown.riddlegrams[0]))
    return _break_tie(table, state, log) or _ask(table, state, log, again)


def _recognise(state: State, log: Log, seat: int, how: str) -> State:
    log.append(Event("buzz", f"{state.at(seat).name} {how}", amount=seat))
    return replace(state, phase="ruling", showdown=replace(under_way(state), recognised=seat))


@BOOK.move("buzz", NAME, during=["buzz"])
def buzz(table: Table, state: State, log: Log, name: str) -> State:
    return _recognise(state, log, state.seat_of(name), "buzzes")


@BOOK.move("tie", during=["buzz"])
def dead_heat(table: Table, state: State, log: Log) -> State:
    seat = table.draws.below(f"tie/{state.picks}/{current(state)}", 2)
    return _recognise(state, log, seat, "wins a dead heat by lot")


@BOOK.move("codes", NUMBER, NUMBER, during=["codes"])
def enter_codes(table: Table, state: State, log: Log, left: int, right: int) -> State:
    highest = table.rules.showdown.highest_code
    if not (1 <= left <= highest and 1 <= right <= highest):
        raise Refusal(f"A buzzcode is a number from 1 to {highest}.")
    drawn = staged(table.stage.buzzcodes, state.buzzcodes) or 1 + table.draws.below(
        f"buzzcode/{state.buzzcodes}", highest
    )
    if drawn > highest:
        raise BadStage(f"buzzcodes: {drawn} is more than {highest}")
    text = f"Codes {left} and {right}; the draw is {drawn}"
    log.append(Event("draw", text, reveals="the drawn number"))
    showdown = replace(under_way(state), codes=(left, right), drawn=drawn)
    state = replace(state, buzzcodes=state.buzzcodes + 1, showdown=showdown)
    if abs(left - drawn) == abs(right - drawn):
        return _settle(table, state, log, "nobody", "Equally near: nobody scores", None)
    return _recognise(state, log, int(abs(right - drawn) < abs(left - drawn)), "is nearer")


def _settle(
    table: Table, state: State, log: Log, kind: str, text: str, scorer: int | None
) -> State:
    showdown = under_way(state)
    about = _text(table, state, len(showdown.marks))
    log.append(Event(kind, text, about=about, reveals="the solution"))
    marks = (*showdown.marks, Mark(showdown.recognised, scorer))
    return replace(state, phase="solution", showdown=replace(showdown, marks=marks))


def _recognised(state: State) -> int:
    seat = under_way(state).recognised
    assert seat is not None
    return seat


@BOOK.move("correct", during=["ruling"])
def rule_right(table: Table, state: State, log: Log) -> State:
    seat = _recognised(state)
    return _settle(table, state, log, "right", f"{state.at(seat).name} is right", seat)


@BOOK.move("wrong", during=["ruling"])
def rule_wrong(table: Table, state: State, log: Log) -> State:
    seat = _recognised(state)
    return _settle(table, state, log, "wrong", f"{state.at(seat).name} is wrong", 1 - seat)


@BOOK.move("timeout", during=["buzz"])
def nobody_buzzes(table: Table, state: State, log: Log) -> State:
    return _settle(table, state, log, "time-up", "Nobody buzzed in time", None)


def _pay(table: Table, state: State, log: Log) -> State:
    rules, showdown = table.rules.showdown, under_way(state)
    award = showdown.award
    winner = int(showdown.points(1) > showdown.points(0))
    sweep = all(mark.scorer == winner for mark in showdown.marks)
    prize = award.cash + (rules.sweep if sweep else 0)
    left, right = (
        (showdown.points(seat) * rules.point + (prize if seat == winner else 0))
        * (2 if award.doubler else 1)
        for seat in (0, 1)
    )
    won = table.money(right if winner else left)
    log.append(Event("result", f"{state.at(winner).name} wins the showdown and {won}"))
    return replace(
        state.adding_cash(0, left).adding_cash(1, right),
        phase="result",
        control=winner,
        free=award.free,
        showdown=replace(showdown, winner=winner, paid=(left, right), sweep=sweep),
    )


@BOOK.move("overturn", NUMBER, during=["buzz", "codes", "solution", "no-spare", "result", "choice"])
def overturn(table: Table, state: State, log: Log, number: int) -> State:
    """Give a ruled riddlegram's point to the other contestant, until the winner has moved on."""
    showdown = under_way(state)
    mark = showdown.marks[number - 1] if 1 <= number <= len(showdown.marks) else Mark()
    if mark.scorer is None:
        raise Refusal(f"There is no ruling on riddlegram {number} to overturn.")
    scorer = 1 - mark.scorer
    text = f"Ruling on riddlegram {number} overturned: the point goes to {state.at(scorer).name}"
    log.append(Event("correction", text, about=_text(table, state, number - 1)))
    marks = put(showdown.marks, number - 1, replace(mark, scorer=scorer))
    paid = showdown.winner is not None
    state = state.adding_cash(0, -showdown.paid[0]).adding_cash(1, -showdown.paid[1])
    showdown = replace(showdown, marks=marks, winner=None, paid=(0, 0), sweep=False)
    length = table.rules.showdown.riddlegrams
    regular = replace(showdown, marks=marks[:length], riddlegrams=showdown.riddlegrams[:length])
    if len(showdown.riddlegrams) > length and regular.points(0) != regular.points(1):
        # There should never have been a tie-breaker.
        return _pay(table, replace(state, showdown=regular), log)
    state = replace(state, showdown=showdown, free=0, control=showdown.picker)
    return go_on(table, state, log) if paid or state.phase == "no-spare" else state


@BOOK.move("spoil", during=[*ASKING, "solution"])
def throw_out(table: Table, state: State, log: Log) -> State:
    showdown, index = under_way(state), current(state)
    taken = take_spare(table, state, showdown.riddlegrams[index][0])
    if taken is None:
        raise Refusal("There is no spare riddlegram left.")
    text = f"Riddlegram {index + 1} thrown out for a spare"
    log.append(Event("correction", text, about=_text(table, state, index)))
    state, spare = taken
    riddlegrams = put(showdown.riddlegrams, index, spare)
    return _ask(
        table, state, log, replace(showdown, riddlegrams=riddlegrams, marks=showdown.marks[:index])
    )
