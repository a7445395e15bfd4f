"""Reading and checking a show's question packs, in whatever form they were saved."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from msgspec import Struct

from toam.formats.text import MEGABYTE, BadFile, Undrawable, decode, read_bytes
from toam.packs.check import Checker
from toam.packs.draft import Draft
from toam.packs.findings import Finding, Findings, Place, in_reading_order
from toam.packs.from_sheets import read_sheets
from toam.packs.from_yaml import read_yaml
from toam.packs.sheets.delimited import read_delimited
from toam.packs.sheets.workbook import read_workbook
from toam.rules.questions import Pack

LARGEST_FILE = 20 * MEGABYTE
STARTER = tuple(
    Path(str(files("toam_assets") / "packs" / name))
    for name in ("riddlegrams.yaml", "statements.yaml")
)

_ZIP = b"PK\x03\x04"
_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"


class Checked(Struct, frozen=True):
    """With any error, `pack` is only what could be read, and is not fit to play."""

    pack: Pack
    errors: tuple[Finding, ...]
    warnings: tuple[Finding, ...]


def load_packs(
    paths: Sequence[Path], *, showdown: int = 5, drawable: Undrawable | None = None
) -> Checked:
    """Read the files as one pack, or the starter pack if there are none.

    A showdown takes `showdown` riddlegrams. `drawable` says why a text cannot be drawn, or None.
    """
    findings = Findings()
    checker = Checker(findings, showdown, drawable)
    pack, questions = Pack(), 0
    for path in dict.fromkeys(paths or STARTER):
        draft = Draft(path, questions)
        errors_before = len(findings.errors)
        try:
            _read(draft, findings)
        except BadFile as refusal:
            del findings.errors[errors_before:]
            findings.error(Place(path, line=refusal.line), refusal.cause)
            continue
        read = checker.pack(draft)
        if read == Pack() and len(findings.errors) == errors_before:
            findings.error(Place(path), "holds no questions.")
        pack, questions = pack.plus(read), draft.questions
    return Checked(pack, in_reading_order(findings.errors), in_reading_order(findings.warnings))


def _read(draft: Draft, findings: Findings) -> None:
    path = draft.path
    data = read_bytes(path, LARGEST_FILE)
    suffix = path.suffix.lower()
    if data.startswith(_ZIP):
        read_sheets(read_workbook(path, data), draft, findings)
    elif data.startswith(_OFFICE_CONTAINER):
        cause = "this is an old .xls workbook, or has a password. Save it as .xlsx, without one."
        raise BadFile(path, cause)
    elif suffix in (".yaml", ".yml", ".json"):
        read_yaml(decode(path, data), draft, findings)
    elif suffix in (".csv", ".tsv", ".txt"):
        read_sheets([read_delimited(path, decode(path, data))], draft, findings)
    elif suffix in (".xlsx", ".ods"):
        raise BadFile(path, "this is not a workbook. If it is text, name it .csv or .yaml.")
    else:
        raise BadFile(path, "a pack is an .xlsx, .ods, .csv, .tsv or .yaml file.")
