"""What the host says between games, and what they need to keep the evening to time."""

from toam.evening.rules import places
from toam.evening.rules.audience import prize_currency
from toam.evening.rules.line_up import is_for_fun
from toam.evening.rules.outcomes import money_at_risk
from toam.evening.rules.plan import Interval, RoomRound, Round, Slide
from toam.evening.rules.state import State
from toam.evening.rules.table import Table
from toam.evening.rules.view import Award, EveningView, Person
from toam.rules.direction import isolated
from toam.rules.telling import Prompt
from toam.rules.timing import Agenda
from toam.rules.views import money
from toam.rules.words import listed

MOST_NAMED = 12


def _names(people: tuple[Person, ...]) -> str:
    names = [isolated(each.name) for each in people]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} more"]
    return listed(names) or "nobody"


def _award(view: EveningView, award: Award) -> str:
    won = [*([money(award.money, view.prize_currency)] if award.money else []), *award.goods]
    return award.person.name + (f", who wins {listed(won)}" if won else "")


def _prize_giving(view: EveningView) -> Prompt:
    awards = view.awards[-1] if view.awards else ()
    if len({each.place for each in awards}) != 1 or len(awards) > MOST_NAMED:
        return Prompt("Prizes", f"Our thanks to {_names(tuple(each.person for each in awards))}.")
    place, who = awards[0].place, "; ".join(_award(view, each) for each in awards)
    if view.of_room and place == 1:
        return Prompt("The room's winner", f"First in the room: {who}!")
    if place == 1:
        return Prompt(
            "The winner", f"Tonight’s {'winner' if len(awards) == 1 else 'winners'}: {who}!"
        )
    return Prompt("Prizes", f"In {'joint ' * (len(awards) > 1)}place {place}: {who}.")


def _going_through(state: State, view: EveningView, item: Round) -> Prompt:
    played = tuple(each for each in view.out if state.find(each.name).played)
    notes = ["A tie at the cut was settled by lot."] if view.by_lot else []
    if idle := tuple(each for each in view.out if each not in played):
        notes.append(f"Out without having played, unless you put them in: {_names(idle)}.")
    thanks = f" Our thanks to {_names(played)}." if played else ""
    say = f"Through to {item.name}: {_names(view.people)}.{thanks}"
    return Prompt("Who goes through", say, notes=tuple(notes))


def _title(table: Table, state: State, view: EveningView, item: Round) -> Prompt:
    names = _names(view.people)
    say = isolated(item.say) or f"Now for {item.name}, with {names}."
    if view.too_few and state.resuming and not view.people:
        say = f"Nobody is still to play {item.name}. Add someone, or skip it."
    elif view.too_few:
        say = f"{item.name} needs two contestants, and has {names}. Add someone, or skip it."
    notes = ["The menu's Running order can change who plays."]
    if fun := [state.guest(e).name for e in state.line_up if is_for_fun(table, state, e)]:
        notes.append(f"Playing for fun, with no change of score or place: {listed(fun)}.")
    return Prompt(item.name, say, notes=tuple(notes), warnings=(*money_at_risk(table, state),))


def _round(table: Table, state: State, view: EveningView, item: Round) -> Prompt:
    names, part = _names(view.people), f"{'Heat' if item.heats else 'Group'} {view.sitting}"
    match view.phase:
        case "going-through":
            return _going_through(state, view, item)
        case "round-title":
            return _title(table, state, view, item)
        case "line-up":
            return Prompt(f"{part} of {view.sittings}", f"To the podiums, please: {names}.")
        case "no-questions":
            return Prompt("No questions left", "Add a pack from the menu, or go round again.")
        case "entrance":
            return Prompt(
                "Entrance", f"Please welcome {names}! {isolated(view.people[0].about)}".strip()
            )
    winners = _names(tuple(each for each in view.people if each.winner))
    scores = " · ".join(
        f"{isolated(e.name)} {money(e.amount, view.currency)}" for e in view.people[:MOST_NAMED]
    )
    heading = part if view.sittings > 1 else item.name
    return Prompt(heading, f"Well played, {winners}!", notes=(scores,))


def prompt(table: Table, state: State, view: EveningView) -> Prompt:
    match state.inserts[-1].item if state.inserts else table.item(state):
        case Slide() as slide:
            return Prompt(slide.label, isolated(slide.say or slide.text or slide.title))
        case Interval() as interval:
            return Prompt(
                "Interval",
                isolated(interval.say) or f"We are back in {interval.minutes:g} minutes.",
            )
        case Round() as item:
            return _round(table, state, view, item)
    match view.phase:
        case "opening":
            return Prompt("Opening titles", f"Welcome to {table.rules.title}!")
        case "how-to-play":
            step, heading = (
                view.steps[view.page],
                f"How to play: {view.page + 1} of {len(view.steps)}",
            )
            return Prompt(heading, step.text)
        case "standings":
            return Prompt("Standings", "Here is how things stand.")
        case "prize-giving":
            return _prize_giving(view)
    return Prompt("Finale", "Thank everyone for coming, and say good night.")


def _payout(table: Table, state: State) -> str:
    """No prize that goes by place is owed while a round is still to be played."""
    plan = table.rules
    to_come = {type(item) for item in plan.order[max(0, state.item) :]}
    prizes, playing = plan.prizes, to_come & {Round, RoomRound}
    if prizes and ((prizes.places and Round in to_come) or (prizes.room and playing)):
        return "By place, at the end"
    return money(places.total_to_pay(table, state), prize_currency(table))


def agenda(table: Table, state: State) -> Agenda:
    plan = table.rules
    number = min(state.item, len(plan.order))
    following = plan.order[number + 1 :] if state.then is None else plan.order[state.then :]
    return Agenda(
        next=following[0].label if following else "The end" if number < len(plan.order) else "",
        payout=_payout(table, state),
        starts=plan.starts,
        began=state.began,
        item_began=state.item_began,
        item=max(0, number),
        lengths=plan.seconds,
    )
