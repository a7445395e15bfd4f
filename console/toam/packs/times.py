"""Reads the times of a row, which a spreadsheet may have taken for times of day."""

import re

from toam.formats.scalars import number
from toam.formats.text import quoted
from toam.packs.draft import DraftQuestion, Value
from toam.rules.characters import in_ascii_figures

TIMES = ("start", "length", "seconds")
_CLOCK = re.compile(
    r"(?:(?P<hours>\d{1,3}):)??(?P<minutes>\d{1,3}):(?P<seconds>[0-5]\d(?:[.,]\d{1,6})?)"
    r"(?: ?(?P<half>[ap])\.?m\.?)?",
    re.IGNORECASE,
)
_UNIT = re.compile(r" ?(s|secs?|seconds?)\.?$", re.IGNORECASE)


def read_times(questions: list[DraftQuestion]) -> None:
    """Leaves each time as a plain number of seconds, or with a fault."""
    for name in TIMES:
        timed = [each for each in questions if name in each.given and each[name].is_given]
        clocks = [_CLOCK.fullmatch(in_ascii_figures(each[name].text)) for each in timed]
        # A spreadsheet makes 01:05:00 of 1:05. Seconds anywhere show that hours were typed too.
        in_full = any(each and each["hours"] and _seconds(each) for each in clocks)
        for question, clock in zip(timed, clocks, strict=True):
            typed = question[name]
            if clock:
                question.given[name] = Value(typed.place, str(_on_the_clock(clock, in_full)))
            elif not typed.fault:
                question.given[name] = _plain(typed)


def _seconds(clock: re.Match[str]) -> float:
    return float(clock["seconds"].replace(",", "."))


def _on_the_clock(clock: re.Match[str], in_full: bool) -> float:
    parts = [float(each) for each in (clock["hours"], clock["minutes"]) if each] + [_seconds(clock)]
    if clock["half"]:
        parts[0] = parts[0] % 12 + (12 if clock["half"].lower() == "p" else 0)
    # No clip starts an hour in, so 01:05:00 is 1:05 in any column.
    if len(parts) == 3 and not parts[2] and (parts[0] or not in_full):
        parts.pop()
    return sum(part * 60**power for power, part in enumerate(reversed(parts)))


def _plain(typed: Value) -> Value:
    try:
        if (seconds := number(_UNIT.sub("", typed.text))) >= 0:
            return Value(typed.place, str(seconds))
    except ValueError:
        pass
    fault = f"should be a number of seconds, or a time such as 1:05, not {quoted(typed.text)}."
    return Value(typed.place, typed.text, fault)
