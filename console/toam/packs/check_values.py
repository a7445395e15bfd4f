"""Checks a pack's single values: texts, ticks and numbers."""

import re
from decimal import Decimal

from msgspec.structs import replace

from toam.formats import scalars
from toam.formats.findings import Findings
from toam.formats.text import Undrawable, printable, quoted
from toam.packs.draft import Value
from toam.rules.characters import PRIVATE_USE, is_blank, is_legible, length
from toam.rules.room.typed import ENGLISH, Notation

_TICKS = ("x", "✓", "✔", "☑")
_SECRETS = ("answer", "accepted answer", "choice", "fact")
_SIGNS = re.compile(r"[$€£¥%٪％￥₪₹฿₩]")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([, '’])\d{3}(\1\d{3})*(\.\d+)?")
_EITHER_WAY = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")


class ValueChecker:
    def __init__(self, findings: Findings, drawable: Undrawable | None, notation: Notation) -> None:
        self.findings, self.drawable, self.notation = findings, drawable, notation

    def in_the_language(self, entry: Value) -> Value:
        """Writes a workbook's number as the show does, since that is how answers are read."""
        if not entry.is_number:
            return entry
        marks = {".": self.notation.point, ",": self.notation.thousands}
        return replace(entry, text=re.sub(r"(?<=\d)[.,](?=\d)", lambda e: marks[e[0]], entry.text))

    def text(self, entry: Value, what: str, longest: int) -> str:
        if fault := entry.fault or self._fault(entry.text, longest):
            self.findings.error(
                entry.place, f"the {what} {fault}", fault if what in _SECRETS else ""
            )
        elif meant := _before_misreading(entry.text):
            self.findings.warn(entry.place, f"the {what} looks like a garbled {quoted(meant)}.")
        return printable(entry.text)

    def _fault(self, text: str, longest: int) -> str:
        if is_blank(text):
            return "is missing."
        if (size := length(text)) > longest:
            return f"is too long for the screen: {size:,} characters, of {longest} at most."
        if "\ufffd" in text or not is_legible(PRIVATE_USE.sub("", text)):
            return f"{quoted(text)} has a control or damaged character. Type it again."
        if self.drawable and (why := self.drawable(text)):
            return f"{quoted(text)} cannot be drawn: {why.rstrip('.')}."
        return ""

    def flag(self, entry: Value, name: str) -> bool:
        if entry.text in ("", "-"):
            return False
        return entry.text.lower() in _TICKS or self.truth(entry, f'"{name}"', "yes or no")

    def truth(self, entry: Value, what: str, wanted: str) -> bool:
        truth = scalars.TRUTHS.get(scalars.keyword(entry.text))
        if truth is None or entry.fault:
            fault = (
                f"should be {wanted}, not {quoted(entry.text)}." if entry.text else "is missing."
            )
            self.findings.error(entry.place, f"{what} {entry.fault or fault}", entry.fault or fault)
        return bool(truth)

    def amount(self, entry: Value, what: str, most: int, least: int = 0) -> int | None:
        if not entry.is_given:
            return None
        try:
            value = scalars.whole_number(entry.text)
        except ValueError as error:
            self.findings.error(entry.place, f"the {what} {entry.fault or error}")
            return None
        if not least <= value <= most:
            self.findings.error(entry.place, f"the {what} should be from {least} to {most:,}.")
        return value

    def number(self, entry: Value) -> str:
        """Returns the answer to a nearest question as a plain decimal."""
        text = _SIGNS.sub("", self.in_the_language(entry).text).replace("−", "-").strip()
        either_way = not entry.is_number and _EITHER_WAY.fullmatch(text)
        if (as_in_the_show := self.notation.read(text)) is not None:
            text = ENGLISH.written(as_in_the_show)
        elif grouped := _GROUPED.fullmatch(text):
            text = text.replace(grouped[1], "")
        try:
            plain = f"{Decimal(str(scalars.number(text))).normalize():f}"
        except ValueError:
            plain = ""
        if entry.fault or not plain:
            advice = "Put any unit in the question."
            wrong = f"should be a number, not {quoted(entry.text)}. {advice}"
            fault = entry.fault or (wrong if entry.text else "is missing.")
            self.findings.error(entry.place, f"the answer {fault}", secret=fault)
        elif either_way:
            cause = "the answer is read as the show's language writes numbers"
            self.findings.doubt(entry.place, f"{cause}: here, as {plain}.", for_anyone=f"{cause}.")
        return plain


def _before_misreading(text: str) -> str:
    """Returns Amélie for AmÃ©lie, which is what Excel makes of a UTF-8 CSV that it misreads."""
    try:
        meant = text.encode("cp1252").decode()
    except UnicodeError:
        return ""
    return meant if meant != text else ""
