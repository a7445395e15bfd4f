"""An evening on the stream overlay, between its games."""

from toam.evening.rules.view import Award, EveningView
from toam.rules.captions import Captions, Row, ranking, standings
from toam.rules.views import money
from toam.rules.words import counted

ROW_LETTERS, CARD_LETTERS = 30, 120


def captions(view: EveningView) -> Captions:
    name = view.round.name if view.round else ""
    sitting = f"{'Heat' if view.heats else 'Group'} {view.sitting} of {view.sittings}"
    match view.phase:
        case "opening":
            return Captions(view.date, view.title)
        case "slide":
            return Captions(text=view.slides[0].title)
        case "how-to-play":
            return Captions(f"How to play {view.game_title}", view.steps[view.page].title)
        case "round-title":
            return Captions(view.game_title if view.game_title != name else "", name)
        case "line-up":
            return _listing(view, sitting if view.sittings > 1 else "To the podiums!")
        case "going-through":
            return _listing(view, "Going through")
        case "entrance":
            return Captions("Please welcome", view.people[0].name)
        case "round-result":
            winners = [each.name for each in view.people if each.winner]
            rows = (Row("", each.name, money(each.amount, view.currency)) for each in view.people)
            title = f"{winners[0]} wins!" if len(winners) == 1 else "Well played!"
            return Captions(ranking=ranking(title, rows))
        case "standings" if view.standings:
            return standings(view, "The standings")
        case "interval":
            return Captions("Interval", "We’re back in", at_zero="Please take your seats")
        case "qualifier-intro":
            return Captions("The qualifier", "Win a place in the show!")
        case "qualifier-statement" | "qualifier-truth":
            truth = "" if view.truth is None else str(view.truth)
            progress = f"{view.page} of {view.statements}"
            return Captions("True or false?", view.statement, progress, truth)
        case "qualifier" if view.people:
            return _listing(view, "Our new contestants")
        case "prize-giving" if view.awards:
            return _prize_giving(view, view.awards[-1])
        case "over":
            return standings(view, "Thank you, and good night!")
    return Captions()


def _listing(view: EveningView, title: str) -> Captions:
    return Captions(ranking=ranking(title, (Row("", each.name) for each in view.people)))


def _prize_giving(view: EveningView, awards: tuple[Award, ...]) -> Captions:
    if len(awards) != 1:
        rows = (Row(str(e.place), e.person.name, _prize(view, e, ROW_LETTERS)) for e in awards)
        return Captions(ranking=ranking("Prize-giving", rows))
    (award,) = awards
    heading = "Tonight’s winner" if award.place == 1 else f"In place {award.place}"
    return Captions(heading, award.person.name, answer=_prize(view, award, CARD_LETTERS))


def _prize(view: EveningView, award: Award, letters: int) -> str:
    """Goods are counted where their names would not fit."""
    cash = [money(award.money, view.prize_currency)] if award.money else []
    in_full = " + ".join((*cash, *award.goods))
    if len(in_full) <= letters or not award.goods:
        return in_full
    return " + ".join((*cash, counted(len(award.goods), "prize")))
