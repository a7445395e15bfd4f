"""Each phase of Three on a Match, told once, from the audience's view alone."""

from msgspec.structs import replace

from toam.games.match.rules.controls import GRID_KEYS
from toam.games.match.rules.phases import QUESTION_IS_UP
from toam.games.match.rules.view import (
    IMAGES,
    ROWS,
    BonusView,
    GridView,
    MatchView,
    SeatView,
    ShowdownView,
)
from toam.games.match.rules.wording import award_in_full, box_name, progress, special_prize
from toam.rules.captions import Captions, Nameplate, standings
from toam.rules.messages import Amount, joined, message, price_tag, scored
from toam.rules.telling import Personal, PictureNames, Prompt, Sketch, Telling, Tile, in_threes
from toam.rules.views import money

ENDINGS = {
    "stop": "The stop sign ends the trip.",
    "out-of-reach": "No match is within reach any more.",
    "timeout": "Time is up: the trip has failed, and the third category is next.",
}


def tell(view: MatchView, pictures: PictureNames) -> Telling:
    if view.phase == "over":
        return Telling(standings(view), Prompt("Closing standings", "Thank everyone for playing."))
    if view.showdown and view.phase in QUESTION_IS_UP:
        told = _question(view, view.showdown)
    elif view.showdown:
        told = _showdown(view, view.showdown)
    elif view.grid:
        told = _grid(view, view.grid, pictures)
    elif view.bonus:
        told = _bonus(view, view.bonus)
    else:
        told = _between(view)
    plates = tuple(each and _plate(view, seat, each) for seat, each in enumerate(view.podiums))
    return replace(told, captions=replace(told.captions, plates=plates))


def _plate(view: MatchView, seat: int, each: SeatView) -> Nameplate:
    counting = view.showdown and view.phase != "choice"
    details = (
        scored(view.currency, "points", count=each.points) if counting else "",
        message("strikes", count=each.strikes) if each.strikes else "",
        message("won", amount=Amount(each.winnings, view.currency)) if each.winnings else "",
    )
    in_control = view.control == seat and view.phase not in (*QUESTION_IS_UP, "no-spare")
    won = in_control and view.phase == "match"
    tag = "winner" if won else "in-control" if in_control else "champion" * each.champion
    return Nameplate(
        each.name,
        Amount(each.cash, view.currency),
        joined(" · ", *details),
        tag and message(tag),
        lit=won or (view.phase == "ruling" and view.recognised == seat),
    )


def _cash_in_control(view: MatchView) -> int:
    each = view.podiums[view.control or 0]
    return each.cash if each else 0


def _means(view: MatchView) -> str:
    cash = money(_cash_in_control(view), view.currency)
    return f"{cash} and {view.free} free" if view.free else cash


def _between(view: MatchView) -> Telling:
    line = (f"Waiting: {', '.join(view.waiting[:6])}",) if view.waiting else ()
    name = view.leaver.name if view.leaver else view.name_at(view.control)
    winnings = view.leaver.winnings if view.leaver else 0
    won = money(winnings, view.currency)
    match view.phase:
        case "farewell":
            say = f"That is {name}'s last strike. {name} leaves with {won}."
            return Telling(Captions(message("farewell"), name), Prompt("Farewell", say))
        case "retirement":
            return Telling(
                Captions(message("retires", name=name), Amount(winnings, view.currency)),
                Prompt("Retirement", f"{name} retires as champion, with {won}!"),
            )
        case "opening":
            say = "Welcome the audience and the contestants."
            return Telling(prompt=Prompt("Opening titles", say, notes=line))
        case "seating":
            say = "Type the next contestant's name, or end the show from the menu."
            return Telling(prompt=Prompt("Seating", say))
    if not view.board:
        say = "Add a pack from the menu, or go round again."
        return Telling(prompt=Prompt("No categories left", say))
    return Telling(
        Captions(message("pick-a-category", name=name), " · ".join(view.board)),
        Prompt("Category", f"{name}, pick a category.", notes=line),
    )


def _showdown(view: MatchView, shown: ShowdownView) -> Telling:
    name = view.name_at(view.control)
    match view.phase:
        case "award":
            award = award_in_full(shown.award, view.currency)
            return Telling(
                Captions(shown.category, joined(" ", message("playing-for"), award)),
                Prompt("Award"),
                buzzers=not shown.buzzcodes,
            )
        case "no-spare":
            return Telling(
                Captions(message("a-tie"), message("tie-breaker-coming")),
                Prompt("No spare left", "It is a tie. Add a pack from the menu, or go round."),
            )
        case "result":
            paid = shown.paid[view.control or 0]
            won = money(paid, view.currency)
            yours = message("phone-you-win-amount", amount=Amount(paid, view.currency))
            sweep = " with a clean sweep" if shown.sweep else ""
            return Telling(
                Captions(message("wins-the-showdown", name=view.name_at(shown.winner))),
                Prompt("Showdown result", f"{name} wins {won}{sweep}."),
                personal={name: Personal(text=yours, tone="gold")},
            )
    return Telling(
        Captions(message("your-choice", name=name), message("grid-or-category")),
        Prompt("Grid or pass", f"{name}, with {_means(view)}: the grid, or another category?"),
    )


def _question(view: MatchView, shown: ShowdownView) -> Telling:
    up, name = shown.up, view.name_at(view.recognised)
    asked = Captions(
        shown.spare_from or shown.category, up.shown_text, progress(shown), question=up
    )
    heading = f"{shown.category}: {shown.number} of {shown.length}"
    if shown.number > shown.length:
        heading = "Tie-breaker"
    told = Telling(asked, Prompt(heading), buzzers=not shown.buzzcodes)
    if view.phase == "solution":
        return _solution(view, shown, told)
    if view.phase == "ruling":
        how = message("nearer" if shown.codes else "buzzed-in")
        turn = (
            message("phone-nearer")
            if any(shown.sent_by(view.recognised)[:1])
            else message("phone-say-your-answer")
        )
        return replace(
            told,
            captions=replace(asked, buzz=(how, name)),
            prompt=Prompt(f"{heading} · {name} answers"),
            personal={name: Personal(turn, tone="gold")},
        )
    left = shown.riddlegrams[shown.current :]
    sent = {view.name_at(seat): sum(shown.sent_by(seat)) for seat in (0, 1)}
    counts = ", ".join(f"{who} {count} of {len(left)}" for who, count in sent.items())
    notes = (f"Answers in: {counts}.",) if any(shown.sent) else ()
    done = Personal(message("phone-answers-in"))
    personal = {who: done for who, count in sent.items() if count == len(left)}
    return replace(told, prompt=Prompt(heading, notes=notes), personal=personal)


def _solution(view: MatchView, shown: ShowdownView, asked: Telling) -> Telling:
    up, name = shown.up, view.name_at(view.recognised)
    solved = replace(asked.captions, answer=up.answer, verdict=message("nobody-scores"))
    say, personal = "Nobody scores.", {}
    if shown.verdict in ("right", "wrong"):
        scorer = view.name_at(shown.scorers[-1])
        verdict = scored(view.currency, f"point-for-{shown.verdict}", name=scorer)
        solved = replace(solved, verdict=verdict, tone=shown.verdict)
        goes = "That one goes" if view.currency.startswith(" ") else "A point"
        say = f"{name} is {shown.verdict}.\n{goes} to {scorer}."
        personal = {scorer: Personal(scored(view.currency, "phone-your-point"), tone="right")}
    return replace(asked, captions=solved, prompt=replace(asked.prompt, say=say), personal=personal)


def _boxes(view: MatchView, grid: GridView, faces: dict[str, str]) -> Sketch:
    def box(column: int, row: int) -> Tile:
        colour, price = ROWS[row], view.prices[column]
        if face := grid.boxes[column][row]:
            return Tile(faces.get(face, face.upper().replace("-", " ")), colour, shown_as="–")
        can_call = view.phase == "grid" and grid.open_columns[column]
        tag = price_tag(price, view.currency)
        call = message("box-name", price=tag, colour=message(f"row-{colour}"))
        key = GRID_KEYS[row][column] if can_call else ""
        return Tile(
            box_name(price, colour, view.currency), colour, False, key, call if can_call else "–"
        )

    return in_threes(box(column, row) for row in range(len(ROWS)) for column in range(3))


def _grid(view: MatchView, grid: GridView, pictures: PictureNames) -> Telling:
    name, prize = view.name_at(view.control), view.special_prize
    themes, first = pictures.get("themes", "ABCD"), grid.theme * len(IMAGES)
    faces = {image: themes[(first + n) % len(themes)] for n, image in enumerate(IMAGES)}
    special = faces["special"] = pictures.get("special", ["special symbol"])[0]
    boxes = _boxes(view, grid, faces)
    match view.phase:
        case "special":
            say = f"Uncover the {special} in all three columns to win: {prize}."
            captions = Captions(message("special-symbol"), special_prize(view))
            return Telling(captions, Prompt("Special symbol", say))
        case "sidebar":
            captions = Captions(message("sidebar-game"), special_prize(view))
            return Telling(captions, Prompt("Sidebar game", f"Run it for {name}: {prize}."))
        case "grid":
            prompt = Prompt("The grid", f"{name}, with {_means(view)}: call a box.")
            return Telling(Captions(message("find-three")), prompt, sketch=boxes)
    bonus = message("instant-bonus", amount=Amount(grid.instant, view.currency))
    heading = message("a-match" if grid.ending == "match" else f"ending-{grid.ending}")
    captions = Captions(heading, bonus if grid.instant else "")
    if view.phase == "uncovered":
        return Telling(
            captions, Prompt("The whole grid", "Here is where everything was.", sketch=boxes)
        )
    if view.phase == "trip-over":
        return Telling(captions, Prompt("Trip over", ENDINGS[grid.ending], sketch=boxes))
    return Telling(captions, Prompt("Match", sketch=boxes), personal={name: Personal(tone="gold")})


def _bonus(view: MatchView, bonus: BonusView) -> Telling:
    def cash(amount: int) -> str:
        return money(amount, view.currency)

    name = view.name_at(view.control)
    if view.phase == "digits":
        price = Amount(bonus.digit_price, view.currency)
        captions = Captions(message("three-in-a-row"), message("call-a-digit", amount=price))
        has = cash(_cash_in_control(view))
        say = f"{name}, with {has}: call a digit for {cash(bonus.digit_price)}."
    elif view.phase == "prizes" and bonus.opened:
        held = bonus.opened[-1][1]
        captions = Captions(message("keep-or-open"), Amount(held, view.currency))
        say = f"{name}: keep {cash(held)}, or give it up and open another?"
        say += f" Opens left: {bonus.opens_left}."
    elif view.phase == "prizes":
        captions = Captions(message("a-line"), message("open-a-digit"))
        say = f"Three in a row! {name}, open any digit that is showing."
    else:
        prize, total = cash(bonus.prize), Amount(bonus.prize + bonus.cash_left, view.currency)
        captions = Captions(message("wins-a-prize", name=name), total)
        say = f"{name} wins {prize}." if bonus.line else f"No line: {name} gets {prize}."
        if view.phase == "payout":
            say = f"{prize} and {cash(bonus.cash_left)} left over go to {name}'s winnings."
    notes = [f"Prizes run from {cash(bonus.lowest)} to {cash(bonus.highest)}."]
    if bonus.quick_line:
        notes.append(f"A line in the first three digits: {cash(bonus.quick_line)}!")
    cells = in_threes(Tile(str(digit or "·"), face_up=bool(digit)) for digit in bonus.cells)
    return Telling(captions, Prompt("Three in a Row", say, notes=tuple(notes)), sketch=cells)
