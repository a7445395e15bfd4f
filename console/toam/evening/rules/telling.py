"""Each phase between an evening's games, told once, from the audience's view alone."""

from collections import Counter
from collections.abc import Iterable, Sequence

from toam.evening.rules.view import Award, EveningView
from toam.rules.captions import Captions, Row, ranking, standings
from toam.rules.characters import length
from toam.rules.messages import Amount, Text, joined, message
from toam.rules.telling import Personal, Telling

ROW_LETTERS, CARD_LETTERS = 30, 120
MONEY_LETTERS = 12  # allowed for an amount, and the plus sign after it
YOU_ARE_ON = Personal(message("phone-you-are-on"), message("phone-go-to-podium"), "gold")


def tell(view: EveningView) -> Telling:
    name = view.round.shown_name if view.round else ""

    def to_those_named(personal: Personal) -> dict[str, Personal]:
        return {each.name: personal for each in view.people}

    match view.phase:
        case "opening":
            note = message("phone-keep-open")
            return Telling(Captions(view.date, view.title), note=note)
        case "slide":
            return Telling(Captions(text=view.slides[0].title))
        case "how-to-play":
            step, heading = view.steps[view.page], message("how-to-play", game=view.game_title)
            return Telling(Captions(heading, step.title), note=step.text)
        case "round-title":
            captions = Captions(view.game_title if view.game_title != name else "", name)
            return Telling(
                captions, personal=to_those_named(Personal(message("phone-in-this-round")))
            )
        case "line-up":
            key = "to-the-podiums" if view.sittings < 2 else "heat" if view.heats else "group"
            captions = listing(view, message(key, number=view.sitting, total=view.sittings))
            return Telling(captions, personal=to_those_named(YOU_ARE_ON))
        case "going-through":
            through = to_those_named(Personal(message("phone-through"), name, "gold"))
            return Telling(listing(view, message("going-through")), personal=through)
        case "entrance":
            captions = Captions(message("please-welcome"), view.people[0].name)
            return Telling(captions, personal=to_those_named(YOU_ARE_ON))
        case "round-result":
            winners = [each.name for each in view.people if each.winner]
            rows = (Row("", each.name, Amount(each.amount, view.currency)) for each in view.people)
            title = (
                message("wins", name=winners[0]) if len(winners) == 1 else message("well-played")
            )
            won = dict.fromkeys(winners, Personal(message("phone-you-win"), name, "gold"))
            return Telling(Captions(ranking=ranking(title, rows)), personal=won)
        case "standings" if view.standings:
            title = message("quiz-leaderboard" if view.of_room else "standings")
            return Telling(standings(view, title))
        case "interval":
            captions = Captions(
                message("interval"), message("back-in"), at_zero=message("take-your-seats")
            )
            return Telling(captions, note=message("phone-be-back"))
        case "prize-giving" if not view.awards:
            return Telling(Captions(message("prize-giving")))
        case "prize-giving":
            return Telling(_prize_giving(view, view.awards[-1]), personal=_placed(view))
        case "over":
            # As on the rostrum. A score here would be taken for a prize.
            leaders = view.leaders() or [each for level in view.awards[::-1] for each in level]
            return Telling(
                _prize_list(view, message("good-night"), leaders), personal=_placed(view)
            )
    return Telling()


def listing(view: EveningView, title: Text) -> Captions:
    return Captions(ranking=ranking(title, (Row("", each.name) for each in view.people)))


def _prize_list(view: EveningView, title: Text, awards: Iterable[Award]) -> Captions:
    rows = (Row(str(e.place), e.person.name, _prize(view, e, ROW_LETTERS)) for e in awards)
    return Captions(ranking=ranking(title, rows))


def place_heading(view: EveningView, level: Sequence[Award]) -> Text:
    """The room's winner is not called tonight's, since the stage may have one too."""
    if view.of_room and level[0].place == 1:
        return message("best-in-the-room")
    return message("joint-place" if len(level) > 1 else "place", place=level[0].place)


def _prize_giving(view: EveningView, awards: tuple[Award, ...]) -> Captions:
    first = awards[0]
    if any(each.place != first.place for each in awards):
        return _prize_list(view, message("thanks-for-playing"), awards)
    heading = place_heading(view, awards)
    if view.of_room and first.place > 1:
        heading = joined(": ", message("the-room"), heading)
    if len(awards) > 1:
        return _prize_list(view, heading, awards)
    return Captions(heading, first.person.name, answer=_prize(view, first, CARD_LETTERS))


def _placed(view: EveningView) -> dict[str, Personal]:
    """At the close, each phone has its own place and prize. Until then, it only lights up."""
    if view.of_room:
        return {}
    if view.phase != "over":
        return {e.person.name: Personal(tone="gold") for e in view.awards[-1] if e.place == 1}
    awards = [each for level in view.awards for each in level]
    sharing = Counter(each.place for each in awards)

    def personal(award: Award) -> Personal:
        place = message("joint-place" if sharing[award.place] > 1 else "place", place=award.place)
        text = joined(": ", place, _prize(view, award, CARD_LETTERS))
        return Personal(text=text, tone="gold" if award.place == 1 else "")

    return {each.person.name: personal(each) for each in awards}


def _prize(view: EveningView, award: Award, letters: int) -> Text:
    """Goods are counted where their names would not fit."""
    cash = Amount(award.money, view.prize_currency) if award.money else None
    if length(" + ".join(award.goods)) <= letters - MONEY_LETTERS * bool(cash):
        return joined(" + ", cash, *award.goods)
    return joined(" + ", cash, message("prizes", count=len(award.goods)))
