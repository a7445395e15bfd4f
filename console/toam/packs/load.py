"""Reads and checks a show's question packs, in whatever form they were saved."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib.resources import files
from itertools import chain
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from toam.formats.decoders import Decoders
from toam.formats.files import MEGABYTE, accented_words, decode, guessed, read_bytes
from toam.formats.findings import BadFile, Finding, Findings, Place, in_reading_order
from toam.formats.memory import remembered_whole
from toam.formats.text import Undrawable
from toam.packs.check import Checker
from toam.packs.draft import Draft
from toam.packs.from_sheets import read_sheets
from toam.packs.from_text import is_a_list, read_text, refuse_other_quizzes
from toam.packs.from_yaml import read_yaml
from toam.packs.layout import AS_IT_STANDS, Layout
from toam.packs.sheets.delimited import read_delimited
from toam.packs.sheets.header import Header
from toam.packs.sheets.workbook import LARGEST_WORKBOOK, read_workbook
from toam.packs.tables import header_of
from toam.rules.questions import TRUE_OR_FALSE, TYPED, Need, Pack
from toam.rules.room.typed import ENGLISH, Notation

LARGEST_FILE = 20 * MEGABYTE
MOST_QUESTIONS = 50_000
_STOCK = Path(str(files("toam_assets") / "packs"))
STARTER = {TYPED: _STOCK / "riddlegrams.yaml", TRUE_OR_FALSE: _STOCK / "statements.yaml"}
STARTER_QUIZ = _STOCK / "quiz" / "quiz.csv"
WHOLE_STARTER = (*STARTER.values(), STARTER_QUIZ)
STARTER_NAME = "the starter pack"

WORKBOOKS, TREES = (".xlsx", ".ods"), (".yaml", ".yml", ".json")
TEXTS = (".txt", ".md", ".gift")  # which may hold a table or a numbered list
SHEETS = (".csv", ".tsv", *TEXTS)

_GLANCE = 8192  # characters, within which any header is expected
_ZIP = b"PK\x03\x04"
_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"


class Checked(Struct, frozen=True):
    """`pack` has the rows that are sound. It can be played if there are no `bad_files`."""

    pack: Pack
    errors: tuple[Finding, ...]
    bad_files: tuple[Finding, ...]  # the errors that cost more than a row or a category
    warnings: tuple[Finding, ...]
    notices: tuple[Finding, ...]  # the warnings of a guess or a loss, with no answer in them
    names: tuple[str, ...]  # of the packs, by the `source` of their questions
    places: dict[str, Place]  # of the questions, by id

    @property
    def bad_rows(self) -> list[Finding]:
        fatal = set(self.bad_files)
        return [each for each in self.errors if each not in fatal]


def pack_files(
    names: Iterable[Path | str], locate: Callable[[str], Path] = Path
) -> tuple[Path, ...]:
    """Returns the files that these names stand for. The word `starter` is the starter pack."""
    each = (WHOLE_STARTER if str(e).casefold() == "starter" else [locate(str(e))] for e in names)
    return tuple(chain.from_iterable(each))


def files_for(need: Need, paths: Sequence[Path]) -> list[Path]:
    """Narrows the starter pack to the parts for this show: the stage's, the room's or both."""
    paths = paths or WHOLE_STARTER
    if not set(paths) >= set(WHOLE_STARTER) or (need.for_the_room and need.shared):
        return list(paths)
    unwanted = list(STARTER.values()) if need.for_the_room else [STARTER_QUIZ]
    return [path for path in paths if path not in unwanted]


def pack_names(paths: Sequence[Path]) -> tuple[str, ...]:
    """Names the packs, by the `source` of their questions. The starter's files are one pack."""
    own = (None if path in WHOLE_STARTER else path for path in paths or STARTER.values())
    return tuple(each.name if each else STARTER_NAME for each in dict.fromkeys(own))


@remembered_whole
def load_packs(
    paths: Sequence[Path],
    *,
    layouts: Mapping[Path, Layout] | None = None,
    per_category: int = 5,
    drawable: Undrawable | None = None,
    notation: Notation = ENGLISH,
) -> Checked:
    """Reads the files, in order of preference, as one pack. With none, the stage's starter.

    A showdown takes `per_category` questions. `drawable` says why a text cannot be drawn, if so.
    """
    findings, bad_rows = Findings(), []
    checker = Checker(findings, per_category, drawable, notation)
    pack, questions, sources = Pack(), 0, dict[Path | None, int]()
    for path in dict.fromkeys(paths or STARTER.values()):
        own = None if path in WHOLE_STARTER else path  # The starter's files are one pack.
        source = sources.setdefault(own, len(sources))
        layout = (layouts or {}).get(path, AS_IT_STANDS)
        draft = Draft(path, findings, layout if own else Layout(leave_out=layout.leave_out))
        errors_before = len(findings.errors)
        try:
            code_page = _read(draft)
            size = max(len(draft.questions), len(draft.categories))
            if questions + size > MOST_QUESTIONS:
                raise BadFile(path, f"more than the limit of {MOST_QUESTIONS:,} questions in all.")
        except BadFile as refusal:
            del findings.errors[errors_before:]
            findings.errors.append(refusal.finding)
            continue
        with Decoders() as decoders:
            read = checker.pack(draft, source, decoders)
        if path == STARTER[TRUE_OR_FALSE] and STARTER_QUIZ in paths:
            read = Pack(tuple(replace(each, for_the_stage=True) for each in read.questions))
        faulty = draft.bad_rows or len(findings.errors) > errors_before
        if not (draft.questions or draft.special or faulty):
            findings.error(Place(path), "holds no questions.")
        if code_page:
            _own_up(draft, code_page, read)
        pack, questions = pack.plus(read), questions + size
        bad_rows += draft.bad_rows
    order = {path: number for number, path in enumerate(paths)}
    every = sorted(findings.errors + bad_rows, key=lambda each: order.get(each.place.file, 0))
    found = every, findings.errors, findings.warnings, findings.notices
    errors, bad_files, warnings, notices = map(in_reading_order, found)
    names = pack_names(paths)
    return Checked(pack, errors, bad_files, warnings, notices, names, checker.places)


def _own_up(draft: Draft, code_page: str, pack: Pack) -> None:
    """Start-up may be watched, so there an answer's words are reduced to their accented letters."""
    secrets = (text for each in pack.questions for text in (each.answer, *each.accept))
    answers = " ".join((*secrets, *(each.fact for each in pack.questions)))
    names = " ".join(f"{category.name} {category.note}" for category in pack.categories)
    asked = " ".join(each.text for each in pack.questions)
    secret = set(accented_words(answers.casefold()))
    public = [word for word in accented_words(f"{names} {asked}") if word.casefold() not in secret]
    letters = " ".join(sorted(letter for letter in set(answers) if not letter.isascii())[:24])
    draft.findings.doubt(
        Place(draft.path),
        guessed(code_page, accented_words(f"{answers} {names} {asked}")),
        for_anyone=guessed(code_page, filter(None, [*public[:5], letters])),
    )


def _read(draft: Draft) -> str:
    """Returns the name of the file's code page, if that had to be guessed."""
    path, suffix = draft.path, draft.path.suffix.lower()
    data = read_bytes(path, LARGEST_WORKBOOK if suffix in WORKBOOKS else LARGEST_FILE)
    if data.startswith(_ZIP):
        read_sheets(read_workbook(path, data), draft)
        return ""
    if data.startswith(_OFFICE_CONTAINER):
        cause = "this is an old .xls workbook, or has a password. Save it as .xlsx, without one."
        raise BadFile(path, cause)
    if suffix in WORKBOOKS:
        raise BadFile(path, "this is not a workbook. If it is text, name it .csv or .yaml.")
    if suffix not in SHEETS + TREES:
        raise BadFile(path, "a pack is an .xlsx, .ods, .csv, .tsv, .txt, .yaml or .json file.")
    text, code_page = decode(path, data)
    if suffix in TREES:
        read_yaml(text, draft)
        return code_page
    if suffix in TEXTS and not draft.layout.columns and not _has_a_header(path, text[:_GLANCE]):
        refuse_other_quizzes(draft, text)
        if is_a_list(text):
            read_text(text, draft)
            return code_page
    read_sheets([read_delimited(path, text)], draft)
    return code_page


def _has_a_header(path: Path, text: str) -> bool:
    return any(not header_of(row).missing for row in read_delimited(path, text).rows)


def looks_like_a_pack(path: Path) -> bool:
    """Judges a file at a glance, so that the host's menu does not offer a rig file or a report."""
    suffix = path.suffix.lower()
    if suffix not in SHEETS + TREES or not path.is_file():
        return suffix in WORKBOOKS and path.is_file()
    try:
        with path.open("rb") as file:
            # Headings are in ASCII, whatever the encoding.
            start = file.read(_GLANCE).replace(b"\0", b"").decode("ascii", "ignore")
    except OSError:
        return False
    if suffix in TREES:
        # Not plurals: a rules file counts its `riddlegrams`.
        keys = re.findall(r"\b(\w[\w -]{0,30})(?<!s)[\"']? *:", start)
        return not Header(dict(enumerate(keys))).missing
    return _has_a_header(path, start) or (suffix == ".txt" and is_a_list(start))
