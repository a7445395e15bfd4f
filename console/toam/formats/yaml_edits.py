"""Changes one value in a YAML file, and leaves every other character as it was typed.

A library that loads and dumps the whole file loses the comments after whatever is removed.
"""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import reduce
from itertools import accumulate
from operator import getitem
from pathlib import Path
from typing import Any

import yaml

from toam.formats.findings import BadFile
from toam.formats.settings import MOST_VALUES
from toam.formats.yaml_tree import LINE_BREAK, LOADER, Node, cleaned_lines, parse_yaml
from toam.rules.characters import is_legible

Tree = Any  # text, or a list or dict of trees
Keys = Sequence[str | int]

TOO_INTRICATE = "this part is written in a way that can only be changed by hand."
_NEEDS_NO_QUOTES = re.compile(r"(?!null$)[\w£$€(](?:[^:#\s]|:(?=\S)| (?=\S))*", re.IGNORECASE)


@dataclass
class _Span:
    """Says where a value is in the text. A mapping's parts are its keys and values in turn."""

    start: int
    end: int
    text: str = ""
    shape: type = str
    flow: bool = False
    parts: list["_Span"] = field(default_factory=list)

    @property
    def entries(self) -> list[tuple["_Span", "_Span"]]:
        """Returns what each entry starts with, and its value."""
        if self.shape is dict:
            return list(zip(self.parts[::2], self.parts[1::2], strict=True))
        return [(each, each) for each in self.parts]

    def index(self, key: str | int) -> int | None:
        if isinstance(key, int):
            return key if self.shape is list else None
        return next((n for n, (head, _) in enumerate(self.entries) if head.text == key), None)

    def texts(self) -> Iterator["_Span"]:
        if self.shape is str:
            yield self
        for part in self.parts:
            yield from part.texts()


class YamlText:
    """Each change returns a new one, which has been read back to see that nothing else moved.

    Keys are as they were typed. Every method raises BadFile.
    """

    def __init__(self, path: Path, typed: str) -> None:
        self.path = path
        self.value: Tree = _tree(parse_yaml(path, typed, MOST_VALUES)[0])
        self._line_break = "\r\n" if "\r\n" in typed else "\n"
        self._text = LINE_BREAK.sub("\n", typed)

    def __str__(self) -> str:
        return self._text.replace("\n", self._line_break)

    def at(self, keys: Keys) -> Tree:
        return reduce(getitem, keys, self.value)

    def put(self, keys: Keys, value: Tree) -> "YamlText":
        """Replaces a value, or adds a key to a mapping."""
        wanted, holder = self._copy(keys[:-1])
        holder[keys[-1]] = value
        if (span := self._find(keys[:-1])) is None:
            return self._write_again(keys[:-1], holder, wanted)
        if (n := span.index(keys[-1])) is None:
            return self._checked(self._added(span, keys[-1], value), wanted)
        head, old = span.entries[n]
        flow = span.flow or (old.flow and bool(old.parts))
        written = _entry(keys[-1], value, None if flow else self._column(head.start))
        if span.shape is dict and isinstance(value, str) and old.shape is str and old.text:
            head, written = old, _scalar(value, span.flow)
        return self._checked(self._spliced(head.start, old.end, written), wanted)

    def remove(self, keys: Keys) -> "YamlText":
        wanted, holder = self._copy(keys[:-1])
        del holder[keys[-1]]
        span = self._find(keys[:-1])
        if span is None or (not holder and keys[:-1]):
            return self._write_again(keys[:-1], holder, wanted)
        if (n := span.index(keys[-1])) is None:
            raise BadFile(self.path, TOO_INTRICATE)
        entries = span.entries
        start, end = self._entry_start(span, n), entries[n][1].end
        if not span.flow and not self._text[self._line_start(start) : start].strip():
            start, end = self._line_start(start), self._line_end(end) + 1
        elif n + 1 < len(entries):
            end = entries[n + 1][0].start
        elif n:
            start = entries[n - 1][1].end
        return self._checked(self._spliced(start, end, ""), wanted)

    def insert(self, keys: Keys, place: int, *values: Tree) -> "YamlText":
        wanted, items = self._copy(keys)
        span, end = self._find(keys), len(items)
        items += values
        if span is None or not end:
            longer = self._write_again(keys, items, wanted)
        else:
            longer = self._checked(self._added(span, end, *values), wanted)
        for n in range(len(values) if place < end else 0):
            longer = longer.move(keys, end + n, place + n)
        return longer

    def move(self, keys: Keys, source: int, target: int) -> "YamlText":
        """An item takes along the comments that are right above it, or indented under it."""
        wanted, items = self._copy(keys)
        items.insert(target, items.pop(source))
        if (span := self._find(keys)) is None:
            return self._write_again(keys, items, wanted)
        extents = self._extents(span)
        pieces, text = [self._text[start:end] for start, end in extents], self._text
        pieces.insert(target, pieces.pop(source))
        for (start, end), piece in reversed([*zip(extents, pieces, strict=True)]):
            text = text[:start] + piece + text[end:]
        return self._checked(text, wanted)

    def _copy(self, keys: Keys) -> tuple[Tree, Tree]:
        whole = deepcopy(self.value or {})
        return whole, reduce(getitem, keys, whole)

    def _write_again(self, keys: Keys, value: Tree, wanted: Tree) -> "YamlText":
        """This is for what has no entries to work among: an alias, or an empty file or list."""
        if keys:
            return self.put(keys, value)
        before = self._text.rstrip("\n") + "\n" * bool(self._text.strip())
        return self._checked(f"{before}{_block(value, 0)}\n", wanted)

    def _checked(self, text: str, wanted: Tree) -> "YamlText":
        try:
            changed = YamlText(self.path, text.replace("\n", self._line_break))
        except BadFile:
            raise BadFile(self.path, TOO_INTRICATE) from None
        if (changed.value or {}) != wanted:
            raise BadFile(self.path, TOO_INTRICATE)
        return changed

    def _find(self, keys: Keys) -> _Span | None:
        """Returns the list or mapping at these keys, if it is written out there."""
        span = _spans(self._text)
        for key in keys:
            if span.shape is str or (n := span.index(key)) is None:
                return None
            span = span.entries[n][1]
        return None if span.shape is str else span

    def _added(self, span: _Span, key: str | int, *values: Tree) -> str:
        if span.flow:
            at, comma = (span.parts[-1].end, ", ") if span.parts else (span.end - 1, "")
            return self._spliced(
                at, at, "".join(comma + _entry(key, each, None) for each in values)
            )
        column, extents = self._column(self._entry_start(span, 0)), self._extents(span)
        at, gap = extents[-1][1], "\n"
        if span.shape is list:
            gap *= 1 + (len(extents) > 1 and extents[-1][0] - extents[-2][1] > 1)
            written = [f"- {_entry(key, each, column + 2)}" for each in values]
        else:
            written = [_entry(key, each, column) for each in values]
            if len(extents) > 1 and span.parts[-1].shape is list and not span.parts[-1].flow:
                at = extents[-2][1]  # under a long list, it would be overlooked
        return self._spliced(at, at, "".join(f"{gap}{' ' * column}{each}" for each in written))

    def _extents(self, span: _Span) -> list[tuple[int, int]]:
        """Returns where each entry lies. In a block that is whole lines, with their comments."""
        if span.flow:
            return [(head.start, value.end) for head, value in span.entries]
        column, found = self._column(self._entry_start(span, 0)), list[tuple[int, int]]()
        under = re.compile(rf"(\n {{{column + 1},}}#.*)*")
        for n, (_, value) in enumerate(span.entries):
            start, floor = self._line_start(self._entry_start(span, n)), found[-1][1] if n else 0
            while start > floor + 1 and self._is_comment(above := self._line_start(start - 1)):
                start = above
            comments = under.match(self._text, self._line_end(value.end))
            assert comments
            found.append((start, comments.end()))
        return found

    def _entry_start(self, span: _Span, n: int) -> int:
        """In a block's list, an entry starts at its dash."""
        start = span.entries[n][0].start
        if span.flow or span.shape is dict:
            return start
        dashes = re.finditer(r"(?m)^ *(-)(?!\S)", self._text[:start])
        return max((each.start(1) for each in dashes), default=start)

    def _spliced(self, start: int, end: int, written: str) -> str:
        """Any comment in what is replaced is kept, on a line of its own above."""
        bare = list(self._text[start:end])
        for each in _spans(self._text).texts():
            for at in range(max(each.start, start), min(each.end, end)):
                bare[at - start] = " "
        top = self._line_start(start)
        indent = re.split(r"[^ ]", self._text[top:], maxsplit=1)[0]
        kept = "".join(f"{indent}{each}\n" for each in re.findall("#.*", "".join(bare)))
        return self._text[:top] + kept + self._text[top:start] + written + self._text[end:]

    def _is_comment(self, line_start: int) -> bool:
        return self._text[line_start : self._line_end(line_start)].lstrip().startswith("#")

    def _line_start(self, at: int) -> int:
        return self._text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return (self._text + "\n").index("\n", at)

    def _column(self, at: int) -> int:
        return at - self._line_start(at)


def _tree(node: Node) -> Tree:
    if isinstance(node.value, list):
        return [_tree(each) for each in node.value]
    if isinstance(node.value, dict):
        return {key: _tree(each) for key, each in node.value.items()}
    return "" if node.null else node.value


def _spans(text: str) -> _Span:
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    events = yaml.parse("\n".join(cleaned_lines(text)), LOADER)

    def offset(mark: Any) -> int:
        return min(starts[mark.line] + int(mark.column), len(text))

    def span(event: Any) -> _Span:
        start, end = offset(event.start_mark), offset(event.end_mark)
        if not isinstance(event, yaml.CollectionStartEvent):
            typed = text[start:end].rstrip()  # a text of several lines ends with its line breaks
            return _Span(start, start + len(typed), getattr(event, "value", ""))
        shape, parts = list if isinstance(event, yaml.SequenceStartEvent) else dict, []
        while isinstance(inner := next(events), yaml.NodeEvent):
            parts.append(span(inner))
        end = offset(inner.end_mark) if event.flow_style else parts[-1].end
        return _Span(start, end, "", shape, bool(event.flow_style), parts)

    first = (span(each) for each in events if isinstance(each, yaml.NodeEvent))
    return next(first, _Span(0, 0))


def _scalar(text: str, flow: bool) -> str:
    plain = _NEEDS_NO_QUOTES.fullmatch(text) and is_legible(text)
    if plain and not (flow and re.search(r"[][{},:?]", text)):
        return text
    return yaml.dump(text, default_style='"', allow_unicode=True, width=2**30).rstrip("\n")


def _flow(value: Tree) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(_entry(key, each, None) for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return _scalar(value, flow=True)


def _block(value: Tree, column: int) -> str:
    """The first line is left for the caller to indent."""
    if isinstance(value, dict):
        lines = [_entry(key, each, column) for key, each in value.items()]
    else:
        lines = [f"- {_entry(n, each, column + 2)}" for n, each in enumerate(value)]
    return f"\n{' ' * column}".join(lines)


def _entry(key: str | int, value: Tree, column: int | None) -> str:
    """Writes a mapping's entry, or a list's without its dash. With no column, it is in brackets."""
    head = "" if isinstance(key, int) else f"{_scalar(key, column is None)}:"
    if isinstance(value, str):
        return f"{head} {_scalar(value, column is None)}".lstrip()
    if column is None or not value:
        return f"{head} {_flow(value)}".lstrip()
    if not head:
        return _block(value, column)
    return f"{head}\n{' ' * (column + 2)}{_block(value, column + 2)}"
