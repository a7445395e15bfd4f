"""Questions for computer players, when only the money and the time matter."""

from toam.rules.questions import Category, Pack, Riddlegram, Special, Statement

CATEGORIES, SPARES, STATEMENTS = 20, 2, 60


def practice_pack(showdown: int, special: Special | None = None) -> Pack:
    """It stands in for a pack of any size, or for one that cannot be read."""

    def category(n: int) -> Category:
        riddlegrams = (Riddlegram(f"Riddlegram {n}.{r}", "") for r in range(showdown + SPARES))
        return Category(f"Category {n}", tuple(riddlegrams))

    statements = (Statement(f"Statement {n}", n % 2 == 0) for n in range(STATEMENTS))
    return Pack(tuple(map(category, range(CATEGORIES))), tuple(statements), special)
