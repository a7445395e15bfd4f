"""Views of every scene, filled with ordinary texts or with the longest that the console takes."""

from typing import NamedTuple

from msgspec.structs import replace

from toam.games.match.rules import view as match
from toam.games.match.rules.game import ThreeOnAMatch
from toam.games.match.rules.moves import BOX, CATEGORY, DIGIT, OPEN
from toam.games.risk.rules import view as risk
from toam.games.risk.rules.game import FiveCardRisk
from toam.rules import limits
from toam.rules.messages import message
from toam.rules.posed import PosedQuestion
from toam.rules.questions import TRUE_OR_FALSE
from toam.rules.views import RoundInfo, rank
from toam.show.views import AudienceView, Buzzers, ClockFace


class Words(NamedTuple):
    names: tuple[str, ...]
    categories: tuple[str, ...]
    question: str
    answer: str
    prize: str
    currency: str
    small: int
    large: int
    crowd: int
    rehearsal: bool
    round: str = ""  # its name, in an evening
    posed: dict | None = None  # in place of the usual questions with choices, pictures and clips


def longest(filler, currency, small, large):
    def text(length, start=""):
        return (start + filler * length)[: length - 1] + "z"

    names = tuple(text(limits.NAME_LENGTH, str(n)) for n in range(3))
    return Words(
        names, (text(limits.CATEGORY_LENGTH),) * 3, text(limits.QUESTION_LENGTH),
        text(limits.ANSWER_LENGTH), text(limits.PRIZE_NAME_LENGTH) + " ($1,006,160)", currency,
        small, large, 60, True,
    )  # fmt: skip


PLAIN = Words(
    ("Ada", "Benedict", "Cy"), ("At the Movies", "Proverbs and Sayings", "General Knowledge"),
    "Feline Upon a Scorching Metal Housetop", "Cat on a Hot Tin Roof", "A weekend away ($2,500)",
    "$", 120, 12_400, 4, False,
)  # fmt: skip
WORDS = {
    "plain": PLAIN,
    "long": longest("Whatever Mr Wolfeschlegel may imagine, ", "$", 1_006_160, 1_006_160),
    "unbroken": longest("Donaudampfschifffahrtsgesellschaft", "CY$", 9_990, limits.LARGEST_AMOUNT),
    "foreign": longest("Щедрый Ψυχοφθόρα Ångström жюри βδελυγμία ", "руб.", 990, 1_006_160),
    "points": PLAIN._replace(currency=" points", round="The heats"),
    "long word": longest(
        "Whatever Mr Wolfeschlegel may imagine, ", " Gummibärchen", 990, 1_006_160
    )._replace(round="Whatever Mr Wolfeschlegel may imagine, " * 2),
}
OWN_TITLES = ("opening", "seating", "over")
CLOCK = ClockFace(15, 15, 112.0)
BUZZERS = {
    "match-buzz": Buzzers(True, (None, None)),
    "match-buzz-closed": Buzzers(False, (None, None)),
    "match-locked-out": Buzzers(True, (100.2, None)),
    "match-ruling": Buzzers(margin_ms=0, were_locked_out=(0,)),
    "match-ruling-left": Buzzers(margin_ms=41.7),
}
FINGERPRINT = "3fa9 07c2 d41e 88b0 5c6d e2f7 190a b3c4"


def _standings(words, count):
    names = [f"{words.names[n % 3][:37]}{n if n > 2 else ''}" for n in range(count)]
    return rank({name: words.large // (n + 1) for n, name in enumerate(names)})


def grid_after(*called, layout=("abcd", "badc", "cXab"), blocker="stop", **changes):
    def face(column, row):
        return layout[column][row].replace("X", blocker) if (column, row) in called else ""

    boxes = tuple(tuple(face(column, row) for row in range(4)) for column in range(3))
    lamps = tuple(not changes.get("ending") and faces.count("") > 1 for faces in boxes)
    grid = match.GridView(boxes, called, lamps, blocker, 0, False, "", (), 0, False)
    return replace(grid, **changes)


def match_views(words):
    small, large = words.small, words.large
    podiums = (
        match.SeatView(words.names[0], small, 2, 0, large, True),
        match.SeatView(words.names[1], small // 3, 1, 1, 0, False),
    )
    base = match.MatchView(
        phase="category", currency=words.currency, games=1, podiums=podiums,
        waiting=(words.names[2],) * words.crowd, control=0, recognised=None, free=0,
        strikes_to_leave=2, last_game=words.rehearsal, prices=(20, 30, 40),
        board=words.categories, special_prize=words.prize, special_name=words.prize,
    )  # fmt: skip
    asked = PosedQuestion("", words.question, exact=True, in_tiles=True)
    solved = replace(asked, answer=words.answer)
    one = match.ShowdownView(
        category=words.categories[1], place=1, award=match.Award(small, free=2), length=5,
        number=3, riddlegrams=(asked,), current=0, buzzcodes=False, codes=None, drawn=None,
        verdict="", spare_from="", winner=None, paid=(0, 0), sweep=False, scorers=(0, 1),
    )  # fmt: skip
    five = replace(
        one, riddlegrams=(solved, solved, asked, asked, asked), current=2, buzzcodes=True
    )
    three = ((0, 0), (1, 1), (2, 2))
    won = grid_after(*three, ending="match", matched=three)
    every = [(column, row) for column in range(3) for row in range(4)]
    digits = match.BonusView(
        cells=(4, 0, 0, 0, 9, 2, 0, 0, 0), called=(4, 9, 2), line=(), opened=(), opens_left=3,
        digit_price=100, lowest=1000, highest=large, quick_line=0, prize=0, cash_left=0,
    )  # fmt: skip
    line = replace(digits, cells=(4, 0, 0, 0, 9, 2, 0, 0, 7), called=(4, 9, 2, 7), line=(0, 4, 8))
    quick = replace(line, cells=(0, 0, 4, 0, 9, 0, 7, 0, 0), called=(4, 9, 7), line=(2, 4, 6))
    opened = replace(line, opened=((2, 3000), (9, large)), opens_left=1)
    leaver = match.LeaverView(words.names[0], large // 4, large)

    def at(phase, **changes):
        return replace(base, phase=phase, **changes)

    return {
        "opening": at("opening"),
        "seating": at("seating", podiums=(podiums[0], None), waiting=()),
        "category": base,
        "bare-board": at("category", board=()),
        "award": at("award", showdown=one),
        "buzz": at("buzz", showdown=one),
        "buzz-closed": at("buzz", showdown=one),
        "locked-out": at("buzz", showdown=one),
        "ruling": at("ruling", showdown=one, recognised=1),
        "ruling-left": at("ruling", showdown=one, recognised=0),
        "solution": at("solution", showdown=replace(one, riddlegrams=(solved,), verdict="right")),
        "wrong": at(
            "solution", showdown=replace(one, riddlegrams=(solved,), verdict="wrong", number=6)
        ),
        "codes": at("codes", showdown=replace(five, riddlegrams=(asked,) * 5, current=0, number=1)),
        "codes-sent": at(
            "codes", showdown=replace(five, riddlegrams=(asked,) * 5, sent=((1,),) * 5)
        ),
        "written": at(
            "solution",
            showdown=replace(five, current=1, verdict="wrong", written=words.answer),
            recognised=0,
        ),
        "codes-later": at("codes", showdown=five),
        "draw": at("ruling", showdown=replace(five, codes=(1, 77), drawn=58), recognised=1),
        "equally-near": at(
            "solution",
            showdown=replace(five, codes=(40, 60), drawn=50, current=1, verdict="nobody"),
        ),
        "no-spare": at("no-spare", showdown=one),
        "result": at("result", showdown=replace(one, winner=0, paid=(small, 20), sweep=True)),
        "choice": at("choice", showdown=one, free=2),
        "special": at("special", grid=grid_after(special=True)),
        "grid": at("grid", grid=grid_after((0, 0), (0, 2), (0, 3), (1, 1), special=True), free=1),
        "no-match": at("grid", grid=grid_after((0, 0), (2, 1), blocker="no-match")),
        "wild": at("grid", grid=grid_after((0, 0), (2, 1), blocker="wild")),
        "stop": at("trip-over", grid=grid_after((0, 0), (2, 1), ending="stop")),
        "out-of-reach": at("trip-over", grid=grid_after((0, 0), (1, 0), ending="out-of-reach")),
        "match": at("match", grid=won),
        "instant": at("match", grid=replace(won, instant=large, special_won=True)),
        "uncovered": at("uncovered", grid=replace(won, boxes=grid_after(*every).boxes)),
        "sidebar": at("sidebar", grid=won),
        "digits": at("digits", bonus=digits),
        "line": at("prizes", bonus=line),
        "jackpot": at("prizes", bonus=replace(quick, quick_line=large)),
        "prizes": at("prizes", bonus=opened),
        "kept": at("kept", bonus=replace(opened, prize=large)),
        "no-line": at("kept", bonus=replace(digits, prize=1000)),
        "payout": at("payout", bonus=replace(opened, prize=large, cash_left=small)),
        "farewell": at("farewell", leaver=leaver, podiums=(None, podiums[1]), control=None),
        "retirement": at("retirement", leaver=leaver, control=None),
        "over": at("over", standings=_standings(words, words.crowd)),
    }


def risk_views(words):
    large, currency = words.large, "CY$" if words.currency == "$" else words.currency
    lines = ("top", "top", "top") if words.rehearsal else ("top", "center", "bottom")
    values = (250, 500, words.small * 10 if words.rehearsal else 1000)

    def podiums(*each, **shared):
        return tuple(
            replace(risk.SeatView(name, large, line, 0, (), False, 0, 0, ""), **shared | own)
            for name, line, own in zip(words.names, lines, each or [{}] * 3, strict=True)
        )

    def at(phase, seats=None, **changes):
        return risk.RiskView(
            phase=phase,
            currency=currency,
            games=0,
            podiums=seats or podiums(),
            values=values,
            **changes,
        )

    def dealt(*faces, theme=None):
        return replace(theme or face, cards=(*faces, "", "", "", "", "")[:5])

    face = risk.CardsView(
        "face",
        "Any Face Loses",
        "a jack, queen or king",
        ("J", "Q", "K"),
        "",
        "",
        (),
        500,
        50,
        words.large if words.round else None,
    )
    spade = replace(face, theme="spade", title="Any Spade Loses", losing_ranks=(), losing_suit="S")
    pair = replace(
        face,
        theme="pair",
        title="Any Pair Loses",
        losing_ranks=("Q", "2", "3", "K", "J"),
        extra_rank="Q",
    )
    statement = risk.StatementView(
        PosedQuestion("", words.question, TRUE_OR_FALSE), 2, 3, None, None
    )
    answering = podiums(value=values[2], marks=(True, False, True))
    staked = {"wager": 500, "stake": large, "status": "in"}
    frozen = {"status": "frozen"}
    return {
        "opening": at("opening"),
        "seating": at("seating", (*podiums()[:2], None)),
        "lines": at("lines", podiums({}, {}, {"line": ""}), turn=2),
        "spin": at("spin"),
        "spun": at("spun", podiums(value=values[2]), slots="aaabcbcab"),
        "answer": at("answer", answering, turn=2, statement=statement),
        "locked": at("locked", answering, turn=2, statement=replace(statement, said=False)),
        "truth": at(
            "truth", answering, turn=1, statement=replace(statement, said=True, truth=True)
        ),
        "untruth": at(
            "truth", answering, turn=0, statement=replace(statement, said=True, truth=False)
        ),
        "no-statement": at("no-statement", answering),
        "theme": at("theme", cards=dealt()),
        "wagers": at("wagers", podiums({"locked": True}, {}, {}), cards=dealt(theme=spade)),
        "wagered": at("wagered", podiums(**staked), cards=dealt()),
        "decide": at(
            "decide",
            podiums({"locked": True}, {}, frozen, **staked),
            cards=dealt("10H", "7C", "AS"),
        ),
        "decided": at(
            "decided",
            podiums({}, frozen, {"status": "withdrawn"}, **staked),
            cards=dealt("2D", "3S", "KH", "JC", theme=pair),
        ),
        "bust": at(
            "bust",
            podiums({}, frozen, {}, **staked | {"status": "bust"}),
            cards=dealt("4S", "5D", "QS", "JOKER"),
        ),
        "blitz": at(
            "blitz",
            podiums({}, frozen, {}, **staked | {"status": "blitz"}),
            cards=dealt("6C", "8D", "9S", "10C", "AH"),
        ),
        "over": at("over", standings=_standings(words, 3), winners=words.names[:1]),
    }


def showing(view, **more):
    game = ThreeOnAMatch if isinstance(view, match.MatchView) else FiveCardRisk
    return AudienceView(step=1, game=game.name, title=message(game.name), view=view, **more)


def frames(words):
    """A frame at rest for every scene, by name. The time to draw them at is 100."""
    views = {f"match-{name}": view for name, view in match_views(words).items()}
    views |= {f"risk-{name}": view for name, view in risk_views(words).items()}
    if words.round:  # the evening opens and closes its games itself
        views = {name: each for name, each in views.items() if each.phase not in OWN_TITLES}
        views = {
            name: replace(each, round=RoundInfo("", words.round)) for name, each in views.items()
        }
        views |= {
            f"{name} for two": replace(each, podiums=each.podiums[:2], turn=each.turn and 1)
            for name, each in views.items()
            if name.startswith("risk")
        }
    lit = {
        "category": CATEGORY(2),
        "grid": BOX(40, "yellow"),
        "digits": DIGIT(3),
        "prizes": OPEN(7),
    }
    found = {
        name: showing(
            view,
            called=lit.get(view.phase),
            clock=CLOCK
            if view.phase in ("buzz", "ruling") or (words.rehearsal and view.phase in lit)
            else None,
            buzzers=BUZZERS.get(name),
            rehearsal=words.rehearsal,
            fingerprint=FINGERPRINT,
            seal=FINGERPRINT[::-1] if view.standings else "",
        )
        for name, view in views.items()
    }
    return found | {"holding": replace(found["match-grid"], holding=True, view=None)}
