"""What is wrong with a pack, and where."""

import re
from pathlib import Path

from msgspec import Struct

from toam.formats.text import printable


class Place(Struct, frozen=True):
    file: Path
    sheet: str = ""
    row: int = 0
    line: int = 0

    def __str__(self) -> str:
        return ", ".join([str(self.file), *self._within_file()])

    def seen_from(self, other: "Place") -> str:
        """As short a name as will do for somebody who is looking at `other`."""
        if (self.file, self.sheet) == (other.file, other.sheet) and self != other:
            return self._within_file()[-1]
        return str(self)

    def _within_file(self) -> list[str]:
        parts = [f'sheet "{self.sheet}"'] if self.sheet else []
        if self.row and self.line and self.row != self.line:
            parts.append(f"row {self.row} (line {self.line})")
        elif self.row or self.line:
            parts.append(f"row {self.row}" if self.row else f"line {self.line}")
        return parts


class Finding(Struct, frozen=True):
    place: Place
    cause: str
    secret: str = ""  # the part of the cause that may quote an answer

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.cause}")

    def for_anyone(self) -> str:
        """Fit for a screen that contestants may see."""
        masked = re.sub(r'".*"|\(.*\)(?= by)', '"…"', self.secret)
        return str(Finding(self.place, self.cause.replace(self.secret, masked)))


class Findings:
    """An error keeps a pack off the air; a warning is the producer's call."""

    def __init__(self) -> None:
        self.errors: list[Finding] = []
        self.warnings: list[Finding] = []
        self.notices: list[Finding] = []

    def error(self, place: Place, cause: str, secret: str = "") -> None:
        self.errors.append(Finding(place, cause, secret))

    def doubt(self, place: Place, cause: str, for_anyone: str = "") -> None:
        """A warning of a guess or a loss, which start-up repeats in words that hold no answer."""
        self.warn(place, cause)
        self.notices.append(Finding(place, for_anyone or cause))

    def warn(self, place: Place, cause: str) -> None:
        self.warnings.append(Finding(place, cause))


def in_reading_order(findings: list[Finding]) -> tuple[Finding, ...]:
    sheets: dict[tuple[Path, str], int] = {}
    for finding in findings:
        sheets.setdefault((finding.place.file, finding.place.sheet), len(sheets))

    def position(finding: Finding) -> tuple[int, int]:
        place = finding.place
        return sheets[place.file, place.sheet], place.row or place.line

    return tuple(sorted(dict.fromkeys(findings), key=position))
