"""YAML as a tree of untyped text with line numbers, so that `No` and `007` stay as typed."""

import re
from pathlib import Path

import yaml
from msgspec import Struct

from toam.formats.scalars import keyword
from toam.formats.text import BadFile, quoted

DEEPEST = 40
MOST_REPEATED = 100_000
"""How many values all of a file's aliases may stand for."""

_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_TIGHT_COMMENT = re.compile(r"\s+(#[^\s#].*)")
_QUOTE_IT = "If it is part of the text, put the whole text in quotation marks."


class Node(Struct, gc=False):
    value: "str | list[Node] | dict[str, Node]"
    line: int
    """For a mapping's value, the line of its key."""
    plain: bool = False
    """Text without quotation marks."""
    comment: str = ""
    """A comment such as `#9` or `#ff0000`, which may have been meant as part of the text."""

    @property
    def empty(self) -> bool:
        return self.plain and self.value == ""

    @property
    def cut_short(self) -> bool:
        """Whether the comment is surely part of the text, as in `Love Potion #9`."""
        return bool(self.comment) and (self.empty or self.comment[1].isdigit())

    @property
    def null(self) -> bool:
        return self.plain and self.value in ("", "~", "null", "Null", "NULL")


class Repeat(Struct):
    """A key given twice. The tree keeps the first."""

    line: int
    cause: str


def fold(key: str) -> str:
    """What two spellings of one key have in common."""
    return re.sub(r"[\s_-]+", "-", keyword(key))


def given_twice(key: str, first: Node) -> str:
    return f"{quoted(key)} is given twice: here and on line {first.line}."


def parse_yaml(path: Path, text: str, most_values: int) -> tuple[Node, list[Repeat]]:
    lines = [_as_meant(line) for line in _LINE_BREAK.split(text)]
    try:
        builder = _Builder(path, lines, most_values)
        return builder.document(), builder.repeats
    except yaml.MarkedYAMLError as error:
        raise _explain(path, lines, error) from None


def _as_meant(line: str) -> str:
    """Without what pasting leaves behind: code fences, no-break spaces and trailing tabs."""
    return "" if line.startswith("```") else line.replace("\xa0", " ").rstrip(" \t")


def _explain(path: Path, lines: list[str], error: yaml.MarkedYAMLError) -> BadFile:
    context, problem = error.context or "", error.problem or ""
    unfinished = any(word in context for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unfinished else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    if re.match(r"[ -]*\t", lines[number]):
        advice = "Indent with spaces, not tabs."
    elif "quoted" in context:
        advice = "Close the quotation marks; between double ones, write a backslash twice."
    elif "flow" in context:
        advice = "Check the brackets and commas."
    elif "simple key" in context:
        advice = "A key needs a colon and a space after it."
    else:
        advice = (
            "Check the indentation, and put quotation marks around the whole of a text"
            " that holds a colon or starts with punctuation."
        )
    return BadFile(path, f"not valid YAML ({problem}). {advice}", number + 1)


class _Builder:
    """Builds from the parser's events: PyYAML's own composer has no limits and drops repeats."""

    def __init__(self, path: Path, lines: list[str], most_values: int) -> None:
        self.path = path
        self.lines = lines
        self.most_values = most_values
        self.values = self.repeated = self.depth_reached = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.unused_on_text: dict[str, int] = {}
        self.repeats: list[Repeat] = []
        text = "\n".join(lines)
        if found := yaml.reader.Reader.NON_PRINTABLE.search(text):
            cause = f"holds the control character U+{ord(found[0]):04X}. Delete it."
            raise self.bad(text.count("\n", 0, found.start()) + 1, cause)
        self.events = yaml.parse(text, _LOADER)

    def bad(self, line: int, cause: str) -> BadFile:
        return BadFile(self.path, cause, line)

    def document(self) -> Node:
        root = Node("", 1, plain=True)
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and not (node := self.node(event, 0)).empty:
                if not root.empty:
                    raise self.bad(node.line, "a second document starts here. Remove the ---.")
                root = node
        for anchor, line in self.unused_on_text.items():
            raise self.bad(line, f"YAML takes {quoted('&' + anchor)} for a label. {_QUOTE_IT}")
        return root

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", line, depth)
        values_before, depth_before = self.values, self.depth_reached
        self.depth_reached = 0
        # A long text counts for several values, since each alias of it is read again.
        self.count(1 + len(getattr(event, "value", "")) // 100, depth, line)
        tag = getattr(event, "tag", None)
        if tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|map|seq)", tag):
            raise self.bad(line, f"YAML takes {quoted(tag)} for a tag. {_QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value, line, not event.style and not tag, self.comment(event))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(self.items(depth + 1), line)
        else:
            node = Node(self.entries(self.items(depth + 1)), line)
        if event.anchor:
            height = self.depth_reached - depth
            self.anchors[event.anchor] = node, self.values - values_before, height
            if node.plain:
                self.unused_on_text[event.anchor] = line
        self.depth_reached = max(self.depth_reached, depth_before)
        return node

    def count(self, values: int, depth: int, line: int) -> None:
        self.values += values
        self.depth_reached = max(self.depth_reached, depth)
        if depth > DEEPEST:
            raise self.bad(line, f"nested deeper than the limit of {DEEPEST} levels.")
        if self.values > self.most_values:
            raise self.bad(line, f"more than the limit of {self.most_values:,} keys and values.")

    def alias(self, anchor: str, line: int, depth: int) -> Node:
        if anchor not in self.anchors:
            raise self.bad(line, f"YAML takes {quoted('*' + anchor)} for an alias. {_QUOTE_IT}")
        node, values, height = self.anchors[anchor]
        self.unused_on_text.pop(anchor, None)
        self.repeated += values
        if self.repeated > MOST_REPEATED:
            raise self.bad(line, f"aliases repeat more than the limit of {MOST_REPEATED:,} values.")
        self.count(values, depth + height, line)
        return Node(node.value, line, node.plain)

    def comment(self, event: yaml.ScalarEvent) -> str:
        end = event.end_mark
        if event.style or end is None or end.line >= len(self.lines):
            return ""
        found = _TIGHT_COMMENT.match(self.lines[end.line], end.column)
        return found[1].rstrip() if found else ""

    def items(self, depth: int) -> list[Node]:
        items = []
        while isinstance(event := next(self.events), yaml.NodeEvent):
            items.append(self.node(event, depth))
        return items

    def entries(self, items: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key.value, str):
                raise self.bad(key.line, f"YAML takes the bracket for a list. {_QUOTE_IT}")
            value.line = key.line
            if key.plain and key.value == "<<":
                for source in value.value if isinstance(value.value, list) else [value]:
                    if not isinstance(source.value, dict):
                        raise self.bad(key.line, "<< can only bring in keys and their values.")
                    merged = source.value | merged
            elif key.value in entries:
                self.repeats.append(Repeat(key.line, given_twice(key.value, entries[key.value])))
            else:
                entries[key.value] = value
        return merged | entries
