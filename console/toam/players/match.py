"""Computer players for Three on a Match."""

from random import Random

from msgspec import Struct

from toam.players.crew import pick
from toam.rules.game import REUSE
from toam.rules.match.view import ROWS, BonusView, GridView, MatchView
from toam.rules.moves import NEXT, TIMEOUT, Move


class MatchCrew(Struct, frozen=True):
    skill: float = 0.75  # the chance that a recognised contestant is right
    silence: float = 0.08  # the chance that nobody buzzes
    highest_code: int = 100

    def choose(self, view: MatchView, luck: Random) -> Move:
        match view.phase:
            case "seating":
                return Move("join", (f"Player {view.games + 3}{'AB'[view.podiums.index(None)]}",))
            case "category" if not view.board:
                return REUSE
            case "no-spare":
                return REUSE
            case "category":
                return Move("category", (1 + pick(luck, len(view.board)),))
            case "buzz":
                podium = view.podiums[pick(luck, 2)]
                assert podium
                return TIMEOUT if luck.random() < self.silence else Move("buzz", (podium.name,))
            case "codes":
                return Move("codes", tuple(1 + pick(luck, self.highest_code) for _ in range(2)))
            case "ruling":
                return Move("correct" if luck.random() < self.skill else "wrong")
            case "choice":
                return Move("grid" if luck.random() < 0.7 else "pass")
            case "grid" if view.grid:
                return _box(view, view.grid, luck)
            case "sidebar":
                return Move("sidebar", (500 * pick(luck, 6),))
            case "digits" | "prizes" if view.bonus:
                return _bonus(view.bonus, luck)
        return NEXT


def _box(view: MatchView, grid: GridView, luck: Random) -> Move:
    """A box in the open column with fewest showing, cheapest first."""
    podium = view.podiums[view.control or 0]
    assert podium
    columns = [c for c in range(3) if grid.open_columns[c]]
    columns = [c for c in columns if view.prices[c] <= podium.cash] or columns
    column = max(columns, key=lambda c: grid.boxes[c].count(""))
    rows = [row for row, face in zip(ROWS, grid.boxes[column], strict=True) if not face]
    return Move("box", (view.prices[column], rows[pick(luck, len(rows))]))


def _bonus(bonus: BonusView, luck: Random) -> Move:
    if not bonus.line:
        digits = [digit for digit in range(1, 10) if digit not in bonus.called]
        return Move("digit", (digits[pick(luck, len(digits))],))
    if bonus.opened and 2 * bonus.opened[-1][1] > bonus.lowest + bonus.highest:
        return Move("keep")
    digits = [digit for digit in bonus.called if digit not in dict(bonus.opened)]
    return Move("open", (digits[pick(luck, len(digits))],))
