"""A pack in YAML or JSON: in toam's own shape, or a plain list of questions."""

import difflib
import re

from msgspec.structs import replace

from toam.formats.text import quoted, suggestion
from toam.formats.yaml_tree import Node, fold, given_twice, parse_yaml
from toam.packs.draft import (
    Draft,
    DraftCategory,
    DraftQuestion,
    DraftSpecial,
    Entry,
    each_answer,
    lines_as_bars,
)
from toam.packs.findings import Place
from toam.packs.from_sheets import read_sheets
from toam.packs.sheets.rows import Cell, Row, Sheet

MOST_VALUES = 1_000_000

# Somebody who knows the sheets will use their column names.
_OTHER_KEYS = {
    **dict.fromkeys(["riddlegram", "statement", "question", "clue"], "text"),
    **dict.fromkeys(["correct-answer", "solution"], "answer"),
    **dict.fromkeys(["questions", "clues"], "riddlegrams"),
    **dict.fromkeys(["category", "topic"], "name"),
}
_QUOTE_IT = "Put the whole text in quotation marks."


def read_yaml(text: str, draft: Draft) -> None:
    root, faults = parse_yaml(draft.path, text, MOST_VALUES)
    for line, cause in faults:
        draft.findings.error(Place(draft.path, line=line), cause, cause * cause.startswith("YAML"))
    top = root.value if isinstance(root.value, dict) else {"questions": root}
    parts = {fold(key): node.value for key, node in top.items()}
    listed = parts.get("results") or parts.get("questions")
    if isinstance(listed, list) and not parts.keys() & {"categories", "statements", "special"}:
        read_sheets([_Reader(draft).sheet(listed)], draft)
    elif not root.empty:
        _Reader(draft).pack(root)


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.findings = draft, draft.findings

    def place(self, node: Node) -> Place:
        return Place(self.draft.path, line=node.line)

    def sheet(self, items: list[Node]) -> Sheet:
        """A list of questions, as Open Trivia DB gives, is a table with its keys for headings."""
        columns: dict[str, int] = {}
        rows = []
        for number, item in enumerate(items, 1):
            values = dict(item.value) if isinstance(item.value, dict) else {"question": item}
            if choices := values.get("options") or values.get("choices"):
                values |= zip("abcdef", self.items(choices, "options"), strict=False)
            if (accept := values.get("accept")) and isinstance(accept.value, list):
                answers = "".join(f"{each.text}|" for each in self.accepted(accept))
                values["accept"] = Node(answers, accept.line)
            cells = {
                columns.setdefault(key, len(columns)): Cell(node.value, _loss(node))
                for key, node in values.items()
                if isinstance(node.value, str) and not node.null
            }
            rows.append(Row(number, cells, item.line))
        return Sheet("", [Row(0, {n: Cell(key) for key, n in columns.items()}), *rows])

    def pack(self, root: Node) -> None:
        if parts := self.fields(root, "a pack", "categories", "statements", "special"):
            categories, statements, special = parts
            for node in self.items(categories, "categories"):
                self.category(node)
            for node in self.items(statements, "statements"):
                if parts := self.fields(node, "a statement", "text", "answer", "fact"):
                    text, answer = map(self.entry, parts[:2])
                    fact = self.optional(parts[2])
                    self.draft.statements.append(DraftQuestion(text, answer, fact=fact))
            if not special.null:
                self.special(special)

    def category(self, node: Node) -> None:
        if parts := self.fields(node, "a category", "name", "riddlegrams", "general", "note"):
            name, riddlegrams, general, note = parts
            category = DraftCategory(
                self.entry(name), [self.optional(general)], [self.optional(note)]
            )
            self.draft.categories.append(category)
            for item in self.items(riddlegrams, "riddlegrams"):
                keys = ("text", "answer", "exact", "fact", "accept")
                if parts := self.fields(item, "a riddlegram", *keys):
                    text, answer = map(self.entry, parts[:2])
                    exact, fact = map(self.optional, parts[2:4])
                    accept = self.accepted(parts[4])
                    category.riddlegrams.append(DraftQuestion(text, answer, exact, accept, fact))

    def accepted(self, node: Node) -> tuple[Entry, ...]:
        """A list, or one text as in a sheet."""
        if isinstance(node.value, list):
            return tuple(map(self.entry, self.items(node, "accept")))
        if isinstance(node.value, str):
            node = replace(node, value=lines_as_bars(node.value))
        return each_answer(self.optional(node))

    def special(self, node: Node) -> None:
        if isinstance(node.value, str):
            given, nothing = self.entry(node), Entry(self.place(node))
            if fold(given.text) == "sidebar":
                self.draft.special = DraftSpecial(nothing, nothing, Entry(given.place, "yes"))
            elif re.search(r"[^\W\d_]", given.text.rpartition("$")[2]) or " $" in given.text:
                self.draft.special = DraftSpecial(given, nothing, nothing)
            else:
                self.draft.special = DraftSpecial(nothing, given, nothing)
        elif parts := self.fields(node, "the special prize", "name", "value", "sidebar"):
            self.draft.special = DraftSpecial(*map(self.optional, parts))

    def items(self, node: Node, key: str) -> list[Node]:
        if isinstance(node.value, list):
            return [item for item in node.value if not item.empty]
        if not node.null:
            cause = f'"{key}" should be a list, with a dash and a space before each item.'
            self.findings.error(self.place(node), cause)
        return []

    def fields(self, node: Node, what: str, *names: str) -> list[Node]:
        """The value of each of the names, empty if it is not given."""
        if not isinstance(node.value, dict):
            cause = f'{what} should have "{names[0]}:" and "{names[1]}:", each on its own line.'
            self.findings.error(self.place(node), cause)
            return []
        given: dict[str, Node] = {}
        for typed, value in node.value.items():
            key = fold(typed)
            if (own := _OTHER_KEYS.get(key)) and own not in map(fold, node.value):
                key = own
            if key not in names:
                self.unknown(typed, value, names)
            elif given.setdefault(key, value) is not value:
                self.findings.error(self.place(value), given_twice(typed, given[key]))
        return [given.get(name) or Node("", node.line, plain=True) for name in names]

    def unknown(self, key: str, value: Node, names: tuple[str, ...]) -> None:
        """A producer's own key, such as `source`, is like an extra column; a slip loses text."""
        place, cause = self.place(value), f"{quoted(key)} is not a key here."
        ours = ("name", "text", "answer", "exact", "general", "note", *names)
        if value.empty:
            advice = "If it follows a comma inside braces, put the whole text in quotation marks."
            self.findings.error(place, f"{cause} {suggestion(key, names)} {advice}", secret=cause)
        elif not isinstance(value.value, str) or (
            fold(key) != "notes" and difflib.get_close_matches(fold(key)[:50], ours, cutoff=0.75)
        ):
            self.findings.error(place, f"{cause} {suggestion(key, names)}")
        else:
            self.findings.warn(place, f"{quoted(key)} is not read. {suggestion(key, names)}")

    def optional(self, node: Node) -> Entry:
        return Entry(self.place(node)) if node.null and not node.comment else self.entry(node)

    def entry(self, node: Node) -> Entry:
        place = self.place(node)
        if not isinstance(node.value, str):
            return Entry(place, "…", f"is not plain text to YAML. {_QUOTE_IT}")
        text = "" if node.plain and node.value == "~" else node.value
        if node.comment and not node.cut_short:
            self.findings.warn(place, f"{quoted(node.comment)} is left out, as a comment.")
        return self.draft.entry(place, text or node.comment, _loss(node))


def _loss(node: Node) -> str:
    return f"loses {quoted(node.comment)}, since # starts a comment. {_QUOTE_IT}" * node.cut_short
