"""A contestant's phone. A category, box or digit cannot be unseen, so it is only called out."""

from msgspec.structs import replace

from toam.games.match.rules.moves import GRID, KEEP, PASS, WRITE
from toam.games.match.rules.view import ROWS, BonusView, GridView, MatchView, ShowdownView
from toam.rules.controls import Tile, in_threes
from toam.rules.phone import Choice, Choose, PhonePage, Question, Write
from toam.rules.views import money

WATCH = "Watch the big screen."
HEADINGS = {
    "opening": "Welcome",
    "seating": "The next game is coming",
    "no-spare": "It is a tie",
    "special": "The special symbol",
    "trip-over": "No match this time",
    "match": "A match!",
    "uncovered": "The whole grid",
    "sidebar": "Sidebar game",
    "kept": "Three in a Row",
    "payout": "Three in a Row",
    "farewell": "Farewell",
    "retirement": "A champion retires",
    "over": "Thank you for playing",
}


def phone_page(view: MatchView, seat: int | None) -> PhonePage:
    mine, name = seat is not None and seat == view.control, view.name_at(view.control)
    if heading := HEADINGS.get(view.phase):
        return PhonePage(heading, WATCH, tone="gold" if mine and view.phase == "match" else "")
    if view.showdown:
        return _showdown(view, view.showdown, seat)
    if view.grid:
        return _grid(view, view.grid) if mine else PhonePage("The grid", f"{name} is at the grid.")
    if view.bonus:
        return _bonus(view, view.bonus) if mine else PhonePage("Three in a Row", f"{name} plays.")
    say = "Tell the host which you want." if mine else f"{name} is picking."
    board = tuple((Tile(category),) for category in view.board)
    return PhonePage("Pick a category" if mine else "The categories", say, sketch=board)


def _means(view: MatchView) -> str:
    each = view.podiums[view.control or 0]
    cash = money(each.cash if each else 0, view.currency)
    free = f" and {view.free} free box{'' if view.free == 1 else 'es'}" if view.free else ""
    return f"You have {cash}{free}."


def _showdown(view: MatchView, shown: ShowdownView, seat: int | None) -> PhonePage:
    mine, name = seat == view.control, view.name_at(view.control)
    if view.phase == "choice" and mine:
        choices = (
            Choice("The grid", GRID, "Try for a match now"),
            Choice("Pass", PASS, "Pick a category" + ", and lose the free boxes" * bool(view.free)),
        )
        return PhonePage("The grid, or pass?", _means(view), form=Choose(choices))
    if view.phase in ("result", "choice"):
        won = money(shown.paid[view.control or 0], view.currency)
        say = f"You win {won}!" if mine else f"{name} wins {won}."
        return PhonePage("The showdown", say, tone="gold" if mine else "")
    if view.phase == "award":
        doubled = ", doubled" * shown.award.doubler
        say = f"Playing for {money(shown.award.cash, view.currency)}{doubled}."
        page = PhonePage(shown.category, say)
    else:
        page = _riddlegram(view, shown, seat)
    return replace(page, buzzer=not shown.buzzcodes)


def _riddlegram(view: MatchView, shown: ShowdownView, seat: int | None) -> PhonePage:
    up = shown.riddlegrams[shown.current]
    text, tie = f"“{up.text}”" if up.exact else up.text, shown.number > shown.length
    heading = "Tie-breaker" if tie else f"{shown.category}: {shown.number} of {shown.length}"
    if view.phase == "solution":
        if up.scorer is None:
            return PhonePage("Nobody scores", up.solution)
        if up.scorer == seat:
            return PhonePage("A point to you", up.solution, tone="right")
        return PhonePage(f"A point to {view.name_at(up.scorer)}", up.solution)
    if shown.codes and view.phase == "codes":
        return PhonePage("The draw", text)
    if view.phase == "ruling":
        if view.recognised != seat:
            return PhonePage(f"{view.name_at(view.recognised)} answers", text)
        heading = "You are nearer" if seat in up.sent else "Say your answer"
        return PhonePage(heading, text, tone="gold")
    if view.phase == "buzz" or seat is None:
        return PhonePage(heading, text)
    questions = tuple(
        Question(number, each.text, each.exact, seat in each.sent)
        for number, each in enumerate(shown.riddlegrams[shown.current :], shown.number)
    )
    if all(each.sent for each in questions):
        return PhonePage(heading, text, "Your answers are in. Wait for the draw.")
    form = Write(WRITE.begun(view.name_at(seat), "for"), questions, shown.highest_code)
    return PhonePage("Tie-breaker" if tie else shown.category, form=form)


def _grid(view: MatchView, grid: GridView) -> PhonePage:
    def box(column: int, row: int) -> Tile:
        if grid.boxes[column][row] or not grid.open_columns[column]:
            return Tile("–", face_up=False)
        return Tile(f"{money(view.prices[column], view.currency)} {ROWS[row]}", ROWS[row])

    boxes = in_threes(box(column, row) for row in range(len(ROWS)) for column in range(3))
    return PhonePage("Call a box", _means(view), "Say its price and colour.", sketch=boxes)


def _bonus(view: MatchView, bonus: BonusView) -> PhonePage:
    cells = in_threes(Tile(str(digit or "?"), face_up=bool(digit)) for digit in bonus.cells)
    if view.phase == "digits":
        price = f"Each costs {money(bonus.digit_price, view.currency)}."
        return PhonePage("Call a digit", _means(view), price, sketch=cells)
    if not bonus.opened:
        return PhonePage("Three in a row!", "Tell the host which digit to open.", sketch=cells)
    held, top = (money(each, view.currency) for each in (bonus.opened[-1][1], bonus.highest))
    return PhonePage(
        "Keep it, or open another?",
        f"The top prize is {top}. Opens left: {bonus.opens_left}.",
        "To give this one up, tell the host another digit.",
        Choose((Choice(f"Keep {held}", KEEP),)),
    )
