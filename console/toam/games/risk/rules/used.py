"""Keeps which statements have been asked, in a form that does not grow as a show goes on.

It is a number in hexadecimal, with one bit for each statement by its place in the pack. Before
revision 4 of the rules it was a list of the places, which a stored show may still have.
"""

Used = str | tuple[int, ...]


def _bits(used: Used) -> int:
    return int(used, 16) if isinstance(used, str) else sum(1 << place for place in used)


def _flags(used: Used, statements: int) -> str:
    """Returns a "1" for each statement that has been asked and a "0" for each other, in order."""
    return bin(_bits(used))[:1:-1].ljust(statements, "0")


def count_used(used: Used) -> int:
    return int(used, 16).bit_count() if isinstance(used, str) else len(used)


def unused(used: Used, statements: int) -> list[int]:
    """Returns the places that are left among that many statements, in order."""
    return [
        place for place, flag in enumerate(_flags(used, statements)[:statements]) if flag == "0"
    ]


def nth_unused(used: Used, statements: int, n: int) -> int:
    """Returns `unused(used, statements)[n]`, without the work of listing them."""
    return _flags(used, statements).replace("0", "1", n).index("0")


def also_using(used: Used, place: int, revision: int) -> Used:
    if revision < 4 and isinstance(used, tuple):
        return (*used, place)
    return f"{_bits(used) | 1 << place:x}"
