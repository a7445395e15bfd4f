"""Each phase of Five-Card Risk, told once, from the audience's view alone."""

from typing import Literal

from msgspec.structs import replace

from toam.games.risk.rules.deck import card_name
from toam.games.risk.rules.view import CardsView, RiskView, SeatView, StatementView
from toam.games.risk.rules.wording import shown_card, shown_rank
from toam.rules.captions import Captions, Nameplate, standings
from toam.rules.direction import introduced
from toam.rules.messages import Amount, Text, joined, message
from toam.rules.telling import Personal, PictureNames, Prompt, Telling, Tile, in_threes
from toam.rules.views import money

# By phase: the key of the public heading, and the host's heading and words.
PHASES = {
    "opening": ("", "Opening titles", "Welcome the audience and the contestants."),
    "seating": ("", "Seating", "Type the next contestant's name."),
    "lines": ("pick-a-line", "Lines", "Each contestant picks a line of the slot machine."),
    "spin": ("spin", "The spin", "Everyone has a line. Spin the reels!"),
    "spun": ("", "The values", "What each question is worth:"),
    "no-statement": ("", "No statements left", "Add a pack from the menu, or go round again."),
    "theme": ("", "The theme", "Five cards lie face down."),
    "wagers": ("", "Wagers", "Collect each wager in secret."),
    "wagered": ("", "The wagers", ""),
    "decide": ("", "Freeze or risk", "The stakes double. Everyone still in: freeze, or risk it?"),
    "decided": ("", "The choices", ""),
    "bust": ("bust", "A losing card", "Everyone still in loses their wager."),
    "blitz": ("blitz", "Blitz", "Five winning cards: a blitz!"),
}
STAKES = {"in": "stake", "frozen": "frozen-at", "blitz": "blitz-pays"}
ASKING = {"wagers": "your-wager", "decide": "freeze-or-risk"}


def tell(view: RiskView, pictures: PictureNames) -> Telling:
    if view.phase == "over":
        title = message("wins", name=view.winners[0]) if len(view.winners) == 1 else ""
        return Telling(
            standings(view, title),
            Prompt("Final standings", "Thank everyone for playing."),
            personal=dict.fromkeys(view.winners, Personal(message("phone-you-win"), tone="gold")),
        )
    if view.statement and view.turn is not None and (player := view.podiums[view.turn]):
        told = _statement(view, view.statement, player)
    else:
        key, heading, say = PHASES[view.phase]
        playing = [each for each in view.podiums if each and each.status != "withdrawn"]
        if view.phase in ("spun", "wagered", "decided"):
            say = "\n".join((say, *(_read_out(view, each) for each in playing))).strip()
        personal = {each.name: _personal(view, each) for each in playing}
        told = Telling(Captions(key and message(key)), Prompt(heading, say), personal=personal)
    if view.cards:
        told = _cards(view, view.cards, told)
    elif view.phase == "spun":
        slots = (Tile(pictures.get("slots", "ABC")["abc".index(symbol)]) for symbol in view.slots)
        told = replace(told, prompt=replace(told.prompt, sketch=in_threes(slots)))
    plates = tuple(each and _plate(view, seat, each) for seat, each in enumerate(view.podiums))
    return replace(told, captions=replace(told.captions, plates=plates))


def _read_out(view: RiskView, each: SeatView) -> str:
    if view.phase == "spun":
        return f"{each.name}: {money(each.value, view.currency)}."
    if view.phase == "wagered":
        return f"{each.name} wagers {money(each.wager, view.currency)}."
    return f"{each.name} {'risks it' if each.status == 'in' else 'has frozen'}."


def _personal(view: RiskView, each: SeatView) -> Personal:
    def of(key: str, amount: int) -> Text:
        return message(key, amount=Amount(amount, view.currency))

    if each.locked and view.phase in ASKING:
        heading = message("phone-wager-in" if view.phase == "wagers" else "phone-choice-in")
        return Personal(heading, message("phone-stays-secret"))
    gain = of("phone-you-gain", each.stake - each.wager)
    match each.status:
        case "frozen":
            return Personal(message("phone-you-froze"), gain)
        case "blitz":
            return Personal(text=gain, tone="gold")
        case "bust":
            return Personal(text=of("phone-you-lose", each.wager), tone="wrong")
        case "in":
            return Personal(text=of("phone-your-stake", each.stake))
    if view.cards or not each.line:
        return Personal()
    worth = of("phone-each-is-worth", each.value) if each.value else message("phone-wait-for-spin")
    return Personal(message("phone-your-line", line=message(f"line-{each.line}")), worth)


def _detail(view: RiskView, each: SeatView) -> Text:
    if each.status == "withdrawn":
        return message("withdrawn")
    if each.status == "bust":
        return message("loses", amount=Amount(each.wager, view.currency))
    if each.status:
        return joined(" ", message(STAKES[each.status]), Amount(each.stake, view.currency))
    if view.cards:
        return ""
    if each.value:
        return message("each", amount=Amount(each.value, view.currency))
    return each.line and message(f"line-{each.line}")


def _plate(view: RiskView, seat: int, each: SeatView) -> Nameplate:
    tag = message("locked-in") if each.locked and view.phase in ASKING else ""
    lit = each.status == "blitz" or (view.turn == seat and not view.cards)
    return Nameplate(each.name, Amount(each.score, view.currency), _detail(view, each), tag, lit)


def _statement(view: RiskView, shown: StatementView, player: SeatView) -> Telling:
    name, said, text = player.name, str(shown.said).lower(), shown.question.text
    progress = message("progress", number=shown.number, total=shown.out_of)
    title = message("asked-true-or-false", name=name)
    asked = Captions(title, text, progress, question=shown.question)
    heading = f"{name}: statement {shown.number} of {shown.out_of}"
    if shown.said is None:
        return Telling(asked, Prompt(heading, introduced("True or false:", text)))
    if shown.truth is None:
        answer = message("exact-words", text=message(f"is-{said}"))
        say = f"{name} is locked in as {said}.\nReveal the truth when you are ready."
        return Telling(
            replace(asked, verdict=joined(": ", message("locked-in"), answer)),
            Prompt(f"{heading} · locked in as {said}", say, notes=(text,)),
        )
    tone: Literal["right", "wrong"] = "right" if shown.said == shown.truth else "wrong"
    verdict = message(f"answered-{tone}", amount=Amount(player.value, view.currency))
    return Telling(
        replace(asked, answer=shown.question.answer, verdict=verdict, tone=tone),
        Prompt(heading, f"{name} said {said}, and is {tone}.", notes=(text,)),
        personal={name: Personal(message(f"phone-{tone}"), tone=tone)},
    )


def _cards(view: RiskView, cards: CardsView, told: Telling) -> Telling:
    loses = joined(" ", message("you-lose-on"), message(f"loses-{cards.theme}"))
    showing = joined(" · ", *(shown_card(card) for card in cards.cards if card))
    asking = message(ASKING[view.phase]) if view.phase in ASKING else ""
    heading = told.captions.heading or message(f"theme-{cards.theme}")
    extra = cards.extra_rank and message("phone-extra-card", rank=shown_rank(cards.extra_rank))
    hand = (
        Tile(card_name(card), shown_as=shown_card(card)) if card else Tile("·", face_up=False)
        for card in cards.cards
    )
    return replace(
        told,
        captions=Captions(heading, showing or loses, asking),
        note=joined(". ", loses if showing else "", extra),
        sketch=(tuple(hand),),
    )
