"""Phrases that the big screen and the overlay share."""

from toam.games.match.rules.view import Award, MatchView, RiddlegramView, ShowdownView
from toam.rules.views import Wording


def award_extra(words: Wording, award: Award) -> str:
    if award.doubler:
        return words.say("doubler")
    return words.say("free-boxes", count=award.free) if award.free else ""


def award_in_full(words: Wording, award: Award, currency: str) -> str:
    return " + ".join(filter(None, (words.money(award.cash, currency), award_extra(words, award))))


def progress(words: Wording, showdown: ShowdownView) -> str:
    key = "tie-breaker" if showdown.number > showdown.length else "progress"
    return words.say(key, number=showdown.number, total=showdown.length)


def quoted(words: Wording, riddlegram: RiddlegramView) -> str:
    return words.say("exact-words", text=riddlegram.text) if riddlegram.exact else riddlegram.text


def special_prize(words: Wording, view: MatchView) -> str:
    if view.special_value is None:
        return view.special_name or words.say("unnamed-sidebar")
    name, amount = view.special_name, words.money(view.special_value, view.currency)
    if name and view.special_value:
        return words.say("prize-with-value", prize=name, amount=amount)
    return name or amount
