"""What a check found, and how it is printed."""

from textwrap import fill
from typing import Literal, NamedTuple

from toam.formats.text import printable

# A note needs nothing done. After a warning the show will run, and after a failure it will not.
Grade = Literal["ok", "note", "WARN", "FAIL"]
INDENT = " " * 19


class Finding(NamedTuple):
    grade: Grade
    subject: str
    text: str
    fix: str = ""

    def __str__(self) -> str:
        lines = [f"{self.grade:<5} {self.subject:<12} {self.text}"]
        if self.fix:
            lines.append(f"{INDENT}Fix: {self.fix}")
        return "\n".join(
            fill(
                printable(line),
                width=100,
                subsequent_indent=INDENT,
                break_long_words=False,
                break_on_hyphens=False,
            )
            for line in lines
        )


def summary(findings: list[Finding]) -> str:
    counts = []
    for grade, word in (("FAIL", "failure"), ("WARN", "warning")):
        named = [finding.subject for finding in findings if finding.grade == grade]
        if named:
            counts.append(f"{len(named)} {word}{'s' * (len(named) > 1)} ({', '.join(named)})")
    return f"{' and '.join(counts)}." if counts else "All is well."


def failed(findings: list[Finding]) -> bool:
    return any(finding.grade == "FAIL" for finding in findings)
