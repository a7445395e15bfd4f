"""Computer players for Five-Card Risk."""

from random import Random

from msgspec import Struct

from toam.players.crew import pick
from toam.rules.game import REUSE
from toam.rules.moves import NEXT, Move
from toam.rules.risk.view import LINES, RiskView


class RiskCrew(Struct, frozen=True):
    knowledge: dict[str, bool]  # the truth of each statement, as a well-read person knows it
    skill: float = 0.75  # the chance of a right answer
    nerve: float = 0.65  # the chance of risking another card
    most_steps: int = 40  # a wager's limit above the least, in steps

    def choose(self, view: RiskView, luck: Random) -> Move:
        podiums = [each for each in view.podiums if each and each.status != "withdrawn"]
        match view.phase:
            case "seating":
                return Move("join", (f"Player {view.podiums.index(None) + 1}",))
            case "lines":
                name = next(each.name for each in podiums if not each.line)
                return Move("line", (name, list(LINES)[pick(luck, len(LINES))]))
            case "answer" if view.statement:
                said = self.knowledge[view.statement.text] == (luck.random() < self.skill)
                return Move("answer", (str(said).lower(),))
            case "no-statement":
                return REUSE
            case "wagers" if view.cards:
                player, cards = next(each for each in podiums if not each.locked), view.cards
                steps = min(self.most_steps, (player.score - cards.least_wager) // cards.wager_step)
                amount = cards.least_wager + cards.wager_step * pick(luck, steps + 1)
                return Move("wager", (player.name, amount))
            case "decide":
                name = next(e.name for e in podiums if e.status == "in" and not e.locked)
                return Move("risk" if luck.random() < self.nerve else "freeze", (name,))
            case "over":
                return Move("again")
        return NEXT
