"""Phrases that several scenes share."""

from toam.games.match.rules.view import Award, MatchView, RiddlegramView
from toam.screens.audience.parts.shot import Shot


def award_extra(shot: Shot[MatchView], award: Award) -> str:
    if award.doubler:
        return shot.say("doubler")
    return shot.say("free-boxes", count=award.free) if award.free else ""


def quoted(shot: Shot[MatchView], riddlegram: RiddlegramView) -> str:
    return shot.say("exact-words", text=riddlegram.text) if riddlegram.exact else riddlegram.text


def special_prize(shot: Shot[MatchView]) -> str:
    name, value = shot.view.special_name, shot.view.special_value
    if value is None:
        return name or shot.say("unnamed-sidebar")
    if name and value:
        return shot.say("prize-with-value", prize=name, amount=shot.money(value))
    return name or shot.money(value)
