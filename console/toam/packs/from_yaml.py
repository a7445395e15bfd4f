"""A YAML pack. Unlike a settings file it is read to the end, to list every problem at once."""

import difflib
import re

from toam.formats.text import quoted, suggestion
from toam.formats.yaml_tree import Node, fold, given_twice, parse_yaml
from toam.packs.draft import Draft, DraftRiddlegram, DraftSpecial, DraftStatement, Entry, tidy
from toam.packs.findings import Findings, Place

MOST_VALUES = 1_000_000

# Somebody who knows the sheets will use their column names.
_COLUMN_NAMES = {"category": "name", "riddlegram": "text", "statement": "text"}
_QUOTE_IT = "Put the whole text in quotation marks."


def read_yaml(text: str, draft: Draft, findings: Findings) -> None:
    root, repeats = parse_yaml(draft.path, text, MOST_VALUES)
    reader = _Reader(draft, findings)
    for repeat in repeats:
        findings.error(Place(draft.path, line=repeat.line), repeat.cause)
    if not root.empty:
        reader.pack(root)


class _Reader:
    def __init__(self, draft: Draft, findings: Findings) -> None:
        self.draft = draft
        self.findings = findings

    def place(self, node: Node) -> Place:
        return Place(self.draft.path, line=node.line)

    def pack(self, root: Node) -> None:
        if parts := self.fields(root, "a pack", "categories", "statements", "special"):
            categories, statements, special = parts
            for node in self.items(categories, "categories"):
                self.category(node)
            for node in self.items(statements, "statements"):
                if parts := self.fields(node, "a statement", "text", "answer"):
                    self.draft.add_statement(DraftStatement(*map(self.entry, parts)))
            if not special.null:
                self.special(special)

    def category(self, node: Node) -> None:
        if parts := self.fields(node, "a category", "name", "riddlegrams", "general", "note"):
            name, riddlegrams, general, note = parts
            category = self.draft.add_category(self.entry(name))
            category.general.append(self.optional(general))
            category.note.append(self.optional(note))
            for item in self.items(riddlegrams, "riddlegrams"):
                if parts := self.fields(item, "a riddlegram", "text", "answer", "exact"):
                    text, answer, exact = parts
                    riddlegram = DraftRiddlegram(
                        self.entry(text), self.entry(answer), self.optional(exact)
                    )
                    self.draft.add_riddlegram(category, riddlegram)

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
            key = _COLUMN_NAMES.get(key, key)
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
            self.findings.error(place, f"{cause} {suggestion(key, names)} {advice}")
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
        text = "" if node.plain and node.value == "~" else tidy(node.value)
        if node.cut_short:
            fault = f"loses {quoted(node.comment)}, since # starts a comment. {_QUOTE_IT}"
            return Entry(place, text or node.comment, fault)
        if node.comment:
            self.findings.warn(place, f"{quoted(node.comment)} is left out, as a comment.")
        return Entry(place, text)
