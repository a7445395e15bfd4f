"""Who plays in a round, and in which groups (E3, E4, E5)."""

from msgspec.structs import replace

from toam.evening.rules.moves import LEAVE_OUT, PUT_IN
from toam.evening.rules.plan import Round
from toam.evening.rules.state import Guest, Ids, State
from toam.evening.rules.table import BOOK, Table
from toam.rules.events import Event, Log
from toam.rules.moves import Refusal

BEFORE_A_ROUND = ("going-through", "round-title")


def _merit(guest: Guest) -> tuple[bool, int, int]:
    return guest.played, guest.score, guest.points


def tie_at_cut(item: Round, state: State) -> list[Guest]:
    """Those whom only a lot can part, if the cut falls among them."""
    ranked = sorted((each for each in state.guests() if each.is_in), key=_merit, reverse=True)
    if item.who != "top" or len(ranked) <= item.top:
        return []
    first_out = _merit(ranked[item.top])
    tied = [each for each in ranked if _merit(each) == first_out]
    return tied if ranked[item.top - 1] in tied else []


def choose(table: Table, state: State, log: Log, item: Round) -> Ids:
    still_in = [each for each in state.guests() if each.is_in]
    if item.who == "named":
        return tuple(who for who in item.named if state.guest(who).is_in)
    if item.who != "top":
        return tuple(each.who for each in still_in if item.who == "all" or each.won)
    label = f"cut/{state.item}/{state.cuts}"
    lots = {each.who: table.draws.below(f"{label}/{each.who}", 1 << 64) for each in still_in}
    tied = tie_at_cut(item, state)
    still_in.sort(key=lambda each: (_merit(each), each in tied and lots[each.who]), reverse=True)
    through = still_in[: item.top]
    if tied:
        lucky = " and ".join(each.name for each in through if each in tied)
        among = ", ".join(each.name for each in tied)
        log.append(Event("lot", f"A tie at the cut among {among} goes by lot to {lucky}"))
    return tuple(each.who for each in through)


def choose_again(table: Table, before: State, after: State, log: Log) -> State:
    """Until its round starts, `top N` follows the standings, unless the host has changed it."""
    if before.item_phase not in BEFORE_A_ROUND or (item := table.round(before)).who != "top":
        return after
    untouched = before.line_up == choose(table, before, [], item)
    if not untouched or choose(table, after, [], item) == before.line_up:
        return after
    return replace(after, line_up=choose(table, after, log, item))


def group_size(table: Table, item: Round, waiting: int) -> int:
    """The fewest groups, the largest first, that leave nobody to play alone."""
    game = table.games[item.game]
    if game.winner_stays_on and not item.heats:
        return waiting
    leaves_one = waiting == game.podiums + 1 and game.podiums > 2
    return min(waiting, game.podiums - leaves_one)


def groups_needed(table: Table, item: Round, waiting: int) -> int:
    return (
        1 + groups_needed(table, item, waiting - group_size(table, item, waiting)) if waiting else 0
    )


def next_group(table: Table, state: State, log: Log) -> Ids:
    """Nobody, if two podiums cannot be filled."""
    record = state.rounds[-1]
    group = record.waiting[: group_size(table, table.round(state), len(record.waiting))]
    if len(group) != 1:
        return group
    losers = [who for who in record.losers if state.guest(who).is_in and who not in group]
    if not losers:
        return ()
    opponent = table.draws.one_of(f"odd-one-out/{len(state.rounds)}/{record.sittings}", losers)
    names = state.guest(group[0]).name, state.guest(opponent).name
    log.append(Event("lot", "{} meets {}, a loser drawn by lot".format(*names)))
    return *group, opponent


@BOOK.on(PUT_IN, during=BEFORE_A_ROUND)
def put_in(table: Table, state: State, log: Log, name: str) -> State:
    guest = state.find(name)
    if guest.who in state.line_up:
        raise Refusal(f"{name} is already playing in this round.")
    log.append(Event("correction", f"{name} is put into {table.round(state).name}", guest.who))
    state = state.changing([guest.who], withdrawn=False)
    return replace(state, line_up=(*state.line_up, guest.who))


@BOOK.on(LEAVE_OUT, during=BEFORE_A_ROUND)
def leave_out(table: Table, state: State, log: Log, name: str) -> State:
    guest = state.find(name)
    if guest.who not in state.line_up:
        raise Refusal(f"{name} is not playing in this round.")
    log.append(Event("correction", f"{name} is left out of {table.round(state).name}", guest.who))
    return replace(state, line_up=tuple(who for who in state.line_up if who != guest.who))
