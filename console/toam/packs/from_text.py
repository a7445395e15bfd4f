"""Reads a quiz that was typed as a numbered list, with `Answer:` lines or a list of answers."""

import re
from collections import deque

from msgspec import Struct, field

from toam.formats.findings import BadFile, Place
from toam.formats.scalars import keyword
from toam.packs.draft import Draft, DraftQuestion, visible
from toam.packs.drafting import Filer, draft_question, settle
from toam.packs.labels import with_english_labels
from toam.packs.sheets.header import ASKED, Header, bare, holds
from toam.packs.sheets.rows import Cell

_LONGEST_LINE = 5000
_MOST_SKIPPED = 100  # A line that begins with a number further on, such as a year, is run over.
_FLAGS = re.IGNORECASE | re.MULTILINE
_NUMBERED = re.compile(
    r"(?:(?:q|question) ?\d{1,5}\b ?[.):–-]?"
    r"|\(?\d{1,5} ?(?:[)\t]|[.:](?!\d)| [–-] )|(?:q|question) ?[.:])\s*",
    _FLAGS,
)
_ROUND = re.compile(
    r"(?:#+ *)?(?:(?:round|category(?! ?:))\b ?(?:\w{1,9} ?)?(?:[:.]|[–—-] ) *"
    r"|round \d+ +)(?P<name>\S.*)"
    r"|(?:#+ *)?(?P<whole>round \w{1,9})[:.]?|#+ *(?P<marked>.+)",
    _FLAGS,
)
_LABELLED = re.compile(
    r"(?P<heading>[a-z][a-z ]{0,20}?\d?) ?(?:[:=]| [–—-] ) *(?P<text>.*)", _FLAGS
)
_ANSWER = r"(?:correct answer|answer|ans|solution) ?(?::| [–—-] )"
_ANSWER_LINE = re.compile(rf"(?:^|\s)[*_(]*{_ANSWER}|^[ \t]*a:", _FLAGS)
_ANSWER_WITHIN = re.compile(rf"(?<=\S)(?<!\bthe)(?<!\byour)\s+(?={_ANSWER})", _FLAGS)
_IN_BRACKETS = re.compile(rf"\(({_ANSWER}.*)\)$", _FLAGS)
_ANSWERS = re.compile(
    r"(?<![^\r\n])[#* \t]*(?:round \w{1,9}[ :–—-]+|the |quiz )?(?:answers|answer key|solutions)"
    r"(?:[ :–—-]+(?:to |for )?round \w{1,9})?[:* \t]*(?![^\r\n])",
    _FLAGS,
)
_CHOICE = re.compile(r"\(?(?P<letter>[a-j])(?:\)|[.:](?=\s))\s*", _FLAGS)
_AFTER_AN_A = re.compile(r"(?P<initials>(?:[A-Z]\. ?)+)(?=\w\w|\w['’])")
_TWO_READINGS = 'this answer can be read in two ways. To leave no doubt, begin with "Answer:".'
_GIFT = re.compile(r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[}#])")
_DECORATION = re.compile(r"^[-=_*]{3,}$|^[-•*] +|(?<!\w)\*\*(\S.*?)(?<! )\*\*(?!\d)")


def is_a_list(text: str) -> bool:
    text = with_english_labels(text)
    return bool(_ANSWER_LINE.search(text) or _ANSWERS.search(text))


def refuse_other_quizzes(draft: Draft, text: str) -> None:
    """Raises BadFile for a text that is a quiz, but in a form that is not read."""
    example = 'numbered questions, each followed by a line such as "Answer: Paris"'
    if _GIFT.search(text):
        cause = f"this is in Moodle's GIFT format, which is not read. Write it as {example}."
        raise BadFile(draft.path, cause)
    lines = [line.strip() for line in with_english_labels(text).splitlines() if "\t" not in line]
    if not is_a_list(text) and sum(bool(_NUMBERED.match(line)) for line in lines) > 1:
        raise BadFile(draft.path, f"this list has no answers that can be read. Write {example}.")


class _Entry(Struct):
    line: int
    cells: dict[str, Cell] = field(default_factory=dict)  # by heading
    number: int | None = None  # as it was typed
    round: str = ""  # its number, if its heading has one
    next_choice: str = ""  # such as "3)", if its choices are numbered
    first_mark: str = ""  # such as "A.", as it was typed before its first choice or lone answer

    @property
    def is_open(self) -> bool:
        """Says whether the next line may be more of the question."""
        only_asked = self.cells.keys() <= {"question", "category"}
        return only_asked and len(self.cells["question"].text) < _LONGEST_LINE

    @property
    def is_unfinished(self) -> bool:
        """Says whether its last part may go on in the next line."""
        name, last = next(reversed(self.cells.items()))
        is_a_choice = name.startswith("option ") and not _is_answered(self)
        return not last.text or (is_a_choice and len(last.text) < _LONGEST_LINE)

    def carry_on(self, text: str) -> None:
        name, last = next(reversed(self.cells.items()))
        self.cells[name] = Cell(f"{last.text} {text}", line=last.line)


def _number_in(label: re.Match[str]) -> int | None:
    digits = re.search(r"\d+", label[0])
    return int(digits[0]) if digits else None


class _Reader:
    def __init__(self, draft: Draft, answers_apart: bool) -> None:
        self.draft, self.answers_apart = draft, answers_apart
        self.waiting = deque[_Entry]()  # for their answers, while a list of those is read
        self.round = ""
        self.listed = 0  # how many of the entries came before the last such list
        self.entries: list[_Entry] = []
        self.entry: _Entry | None = None
        self.heading: Cell | None = None  # of the round that the next question begins
        self.loose: list[Cell] = []  # lines whose meaning depends on what follows them
        self.twice: dict[int, int] = {}  # a second answer's line, by its question's

    def read(self, number: int, line: str, after_a_gap: bool) -> None:
        entry = self.entry
        # Where no answer ends a question, an empty line does.
        ended = after_a_gap and self.answers_apart and entry and entry.cells["question"].text
        runs_on = not (self.loose or ended)
        found = _NUMBERED.match(line)
        if name := _round_in(line):
            self.head(Cell(name, line=number))
            self.round = _round_number(line)
        elif found and entry and runs_on and self.is_within(entry, found, number):
            return
        elif found:
            if self.loose and not self.heading and self.loose[-1].fault == "":
                self.heading = self.loose.pop()
            self.give_up(self.loose if self.entries or not self.heading else self.after_heading())
            self.begin(Cell(line[found.end() :], line=number)).number = _number_in(found)
        elif self.labelled(number, line, after_a_gap):
            return
        elif entry and entry.is_open and runs_on:
            self.ask(entry, f"{entry.cells['question'].text} {line}", entry.line)
        elif entry and runs_on and not after_a_gap and entry.is_unfinished:
            entry.carry_on(line)
        else:
            # Straight after an answer, it is more likely a remark than a round's heading.
            follows = entry and not after_a_gap and not self.loose
            self.loose.append(Cell(line, "follows" if follows else "", line=number))

    def head(self, heading: Cell) -> None:
        self.give_up(self.loose if self.entries else [])  # At the top, they are a title.
        self.heading, self.entry, self.loose, self.round = heading, None, [], ""

    def is_within(self, entry: _Entry, label: re.Match[str], number: int) -> bool:
        """Takes a numbered line if it is a choice, or more of a question that has no answer yet."""
        typed, mark = _number_in(label), label[0].strip()
        if typed is None or "answer" in entry.cells or mark[0].isalpha():
            return False
        if mark == entry.next_choice or (typed == 1 and entry.is_open and entry.number != 0):
            entry.cells[f"option {typed}"] = Cell(label.string[label.end() :], line=number)
            entry.next_choice = mark.replace(str(typed), str(typed + 1))
            return True
        if entry.is_open and typed > (entry.number or 0) + _MOST_SKIPPED:
            self.ask(entry, f"{entry.cells['question'].text} {label.string}", entry.line)
            return True
        return False

    def begin_the_answers(self, number: int, line: str) -> None:
        self.give_up(self.loose if self.entries else [])
        self.waiting.extend(e for e in self.entries[self.listed :] if not _is_answered(e))
        self.entry, self.loose, self.listed = None, [], len(self.entries)
        self.check_the_round(number, line)

    def check_the_round(self, number: int, line: str) -> None:
        due = self.waiting[0].round if self.waiting else ""
        if due and _round_number(line) not in ("", due):
            raise self.out_of_step(number)

    def read_answers(self, number: int, line: str) -> None:
        """Raises BadFile once the two lists are out of step, since every answer may have moved."""
        if not _NUMBERED.match(line):
            self.check_the_round(number, line)
            heading, due = _round_in(line), self.waiting[0].cells.get("category")
            rounds = (each.cells.get("category", Cell("")).text for each in self.waiting)
            if keyword(heading or line) not in map(keyword, rounds):
                self.give_up([] if heading else [Cell(line, line=number)])
            elif due is None or keyword(due.text) != keyword(heading or line):
                raise self.out_of_step(number)
        while self.waiting and (label := _NUMBERED.match(line)):
            if (typed := _number_in(label)) is None or typed != self.waiting[0].number:
                raise self.out_of_step(number)
            cells, line = self.waiting.popleft().cells, line[label.end() :]
            following = self.waiting[0].number if self.waiting else None
            answer, *rest = re.split(rf"[,;]?\s+(?={following}[.)]\s)", line, maxsplit=1)
            answer = answer.removeprefix(cells["question"].text).strip()
            answer = re.sub(rf"^(?:{_ANSWER}|[–—-] )", "", answer, flags=re.IGNORECASE)
            cells["answer"], line = Cell(answer, line=number), "".join(rest)

    def out_of_step(self, number: int) -> BadFile:
        cause = f"line {number} should have the answer to the question on line"
        advice = "Give the answers the same numbers and order as their questions."
        return BadFile(self.draft.path, f"{cause} {self.waiting[0].line}. {advice}")

    def after_heading(self) -> list[Cell]:
        return [each for each in self.loose if self.heading and each.line > self.heading.line]

    def give_up(self, lines: list[Cell]) -> None:
        for each in lines:
            cause = (
                "this line is not a question, a choice, an answer or a heading, so it is not read."
            )
            self.draft.findings.doubt(Place(self.draft.path, line=each.line), cause)

    def begin(self, question: Cell) -> _Entry:
        self.entry = _Entry(question.line, {"category": self.heading} if self.heading else {})
        self.entry.round = self.round
        self.entries.append(self.entry)
        self.heading, self.loose = None, []
        self.ask(self.entry, question.text, question.line)
        return self.entry

    def ask(self, entry: _Entry, text: str, number: int) -> None:
        """The choices may follow on the question's own line."""
        inline = re.search(r"\s(?=\(?a\).*\s\(?b\))", text, re.IGNORECASE)
        entry.cells["question"] = Cell(text[: inline.start()] if inline else text, line=number)
        if inline:
            self.choices(entry, text[inline.end() :], number)

    def labelled(self, number: int, line: str, after_a_gap: bool) -> bool:
        """Takes the line if it is a choice, an answer, or another column with its heading."""
        choice, found = _CHOICE.match(line), _LABELLED.fullmatch(line)
        heading = found["heading"].lower() if found else ""
        name, entry = holds(bare("answer" if heading == "ans" else heading)), self.entry
        is_over = entry is None or _is_answered(entry)
        # The host reads a category's note out first, and one that follows an answer may tell it.
        if not choice and (name in ("", *ASKED) or (name == "note" and is_over)):
            return False
        if found and name == "category":
            if entry and not (is_over or after_a_gap or self.answers_apart):
                entry.cells[name] = Cell(found["text"], line=number)
            else:
                self.head(Cell(found["text"], line=number))
            return True
        starts = name == "answer" or (choice and choice["letter"] in "aA")
        if starts and self.loose and (entry is None or _is_answered(entry)):
            entry = self.begin(self.unnumbered())
        if entry is None:
            return False
        if choice and f"option {choice['letter'].lower()}" not in entry.cells:
            if "answer" not in entry.cells and "option a" in entry.cells and self.loose:
                entry.carry_on(" ".join(each.text for each in self.loose))
                self.loose = []
            self.choices(entry, line, number)
            return True
        name, text = (
            ("answer", line[choice.end() :]) if choice else (name, found["text"] if found else "")
        )
        if name in entry.cells or (choice and not starts):
            self.twice[entry.line] = number
        entry.cells.setdefault(name, Cell(text, line=number))
        return True

    def unnumbered(self) -> Cell:
        """Returns the last paragraph of loose lines, which has turned out to be a question."""
        lines = [self.loose.pop()]
        while self.loose and self.loose[-1].line == lines[-1].line - 1 and not self.loose[-1].fault:
            lines.append(self.loose.pop())
        self.give_up(self.loose if self.entries else [])
        return Cell(" ".join(each.text for each in reversed(lines)), line=lines[-1].line)

    def choices(self, entry: _Entry, line: str, number: int) -> None:
        """One line may hold several, as long as their letters follow one another."""
        while found := _CHOICE.match(line):
            letter, line = found["letter"], line[found.end() :]
            entry.first_mark = entry.first_mark or found[0].strip()
            mark = re.escape(found[0].strip().replace(letter, chr(ord(letter) + 1)))
            following = re.search(rf"[,;]?\s+(?={mark}{'' if ')' in mark else ' '})", line)
            text, line = (
                (line[: following.start()], line[following.end() :]) if following else (line, "")
            )
            entry.cells[f"option {letter.lower()}"] = Cell(text, line=number)


def _round_in(line: str) -> str:
    found = _ROUND.fullmatch(line)
    return (found["name"] or found["whole"] or found["marked"]) if found else ""


def _round_number(line: str) -> str:
    found = re.search(r"\bround (\d+)", line, re.IGNORECASE)
    return found[1] if found else ""


def _is_answered(entry: _Entry) -> bool:
    return "answer" in entry.cells or ("option a" in entry.cells and "option b" not in entry.cells)


def read_text(text: str, draft: Draft) -> None:
    text = with_english_labels(text)
    reader, after_a_gap = _Reader(draft, bool(_ANSWERS.search(text))), True
    for number, typed in enumerate(re.split(r"\r\n|[\r\n]", text), 1):
        line = _DECORATION.sub(r"\1", visible(typed[:_LONGEST_LINE].replace("\xa0", " "))).strip()
        if _ANSWERS.match(line):
            reader.begin_the_answers(number, line)
        elif line and reader.waiting:
            reader.read_answers(number, line)
        elif _NUMBERED.match(line):
            for part in _ANSWER_WITHIN.split(_IN_BRACKETS.sub(r"\1", line), 1):
                reader.read(number, part, after_a_gap)
        elif line:
            reader.read(number, _IN_BRACKETS.sub(r"\1", line), after_a_gap)
        after_a_gap = not line
    reader.give_up([reader.heading, *reader.loose] if reader.heading else reader.loose)
    _take_lone_answers(draft, reader.entries)
    questions = [_question(draft, each, reader.twice.get(each.line)) for each in reader.entries]
    settle(draft, questions)
    Filer(draft).file(questions)


def _take_lone_answers(draft: Draft, entries: list[_Entry]) -> None:
    """A lone "A. Paris" is the answer, but in "A. A. Milne" the mark is an initial too."""
    lone = [each for each in entries if "answer" not in each.cells and _is_answered(each)]
    for entry in lone:
        entry.cells["answer"] = entry.cells.pop("option a")
    dotted = [each.cells for each in lone if each.first_mark == "A."]
    is_a_habit = any(not _AFTER_AN_A.match(cells["answer"].text) for cells in dotted)
    for cells in dotted:
        text, line = cells["answer"].text, cells["answer"].line
        if not (found := _AFTER_AN_A.match(text)) or text.startswith("A. A."):
            continue
        # A name usually has two initials, so more than that begin with the mark.
        is_initial = found["initials"].count(".") == 1 and (text[0] == "A" or not is_a_habit)
        if is_initial:
            cells["answer"] = Cell(f"A. {text}", line=line)
        read_as = "part of the answer" if is_initial else "a label, and left out"
        cause = f'the first "A." is read as {read_as}. To leave no doubt, begin with "Answer:".'
        draft.findings.doubt(Place(draft.path, line=line), cause, _TWO_READINGS)


def _question(draft: Draft, entry: _Entry, second_at: int | None) -> DraftQuestion:
    cells = entry.cells
    header, place = Header(dict(enumerate(cells))), Place(draft.path, line=entry.line)
    with draft.one_row() as faults:
        if sum(name.startswith("option ") for name in cells) == 1:
            draft.findings.error(place, "this question has two answers, or only one choice.")
        elif second_at:
            cause = f"line {second_at} repeats a part of this question. Is a number missing?"
            draft.findings.error(place, cause)
        question = draft_question(draft, place, header, dict(enumerate(cells.values())))
    question.spoilt = bool(faults)
    return question
