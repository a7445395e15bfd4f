"""The one reader of settings files: YAML into msgspec Structs, with every fault and its line."""

from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import inspect as types

from toam.formats import expected
from toam.formats.expected import LISTS, MAPPINGS, among
from toam.formats.notices import tell
from toam.formats.text import (
    MEGABYTE,
    BadFile,
    accented_words,
    decode,
    guessed,
    quoted,
    read_bytes,
    suggestion,
)
from toam.formats.yaml_tree import Node, fold, given_twice, parse_yaml
from toam.problem import Problem

LARGEST_FILE = 2 * MEGABYTE
MOST_VALUES = 200_000
# A few bare keys are in no language, and the detector would take a lone £ for a Polish Ł.
ENGLISH = b"the with what"
MOST_FAULTS = 100

T = TypeVar("T")
_LOST: Any = object()  # in place of a value that could not be read


def read_settings(path: Path, kind: type[T]) -> T:
    """Read a YAML file as `kind`, or raise Problem with each fault's line, key and cause."""
    return SettingsFile(path, kind).checked()


class _Place:
    """Where a value is in the file, and where its parts are, by the keys that code uses."""

    def __init__(self, line: int, trail: str = "") -> None:
        self.line, self.trail = line, trail
        self.parts: dict[object, _Place] = {}

    def part(self, key: object, label: str, node: Node) -> "_Place":
        self.parts[key] = _Place(node.line, f"{self.trail}, {label[:50]}".removeprefix(", "))
        return self.parts[key]


class SettingsFile(Generic[T]):
    """A file that has been read, to which the caller can add faults of its own.

    `value` is all that could be read: a faulty key has its default, and a faulty item is left
    out. Keys lead into `value`: `file.fault("nobody has that name.", "order", 2, "who")`.
    """

    def __init__(self, path: Path, kind: type[T]) -> None:
        text, code_page = decode(path, read_bytes(path, LARGEST_FILE), ENGLISH)
        if code_page:
            tell(f"{path}: {guessed(code_page, accented_words(text))}")
        if not text:  # as a failed copy leaves it
            tell(f"{path}: the file is empty, so it changes nothing.")
        root, faults = parse_yaml(path, text, MOST_VALUES)
        self.path, self._root = path, _Place(root.line)
        self._faults = [BadFile(path, cause, line) for line, cause in faults]
        self.value: T = self._read(root, types.type_info(kind), self._root)
        if self.value is _LOST:
            self.checked()

    def line(self, *keys: object) -> int:
        """For a key that the file leaves out, the line of the section that would hold it."""
        return self._find(keys).line

    def fault(self, cause: str, *keys: object) -> None:
        self._refuse(self._find(keys), cause)

    def remark(self, text: str, *keys: object) -> BadFile:
        """Worded and placed as a fault is, for something that need not stop the file."""
        place = self._find(keys)
        return BadFile(self.path, text, place.line, place.trail)

    @property
    def faults(self) -> list[BadFile]:
        return list(self._faults)

    def checked(self) -> T:
        """The value, unless there is a fault: then raises Problem with all of them."""
        faults = [str(fault) for fault in sorted(self._faults, key=lambda fault: fault.line)]
        if len(faults) > MOST_FAULTS:
            faults[MOST_FAULTS:] = [f"{self.path}: and more. Mend these first."]
        if faults:
            raise Problem("\n".join(faults))
        return self.value

    def _find(self, keys: tuple[object, ...]) -> _Place:
        place = self._root
        for key in keys:
            place = place.parts.get(key) or _Place(place.line, f"{place.trail}, {key}".strip(", "))
        return place

    def _refuse(self, place: _Place, cause: str) -> None:
        stop = "" if cause.endswith((".", "?")) else "."
        self._faults.append(BadFile(self.path, cause + stop, place.line, place.trail))
        if len(self._faults) > MOST_FAULTS:
            self.checked()

    def _read(self, node: Node, kind: types.Type, place: _Place) -> Any:
        options, value = expected.options(kind), node.value
        try:
            if node.cut_short and among(options, (types.StrType, types.CustomType)):
                whole = quoted(f"{value} {node.comment}".strip())
                raise ValueError(f"# starts a comment. Write {whole} in quotes.")
            if node.null and among(options, types.NoneType):
                return None
            if node.null and among(options, MAPPINGS + LISTS) == options:
                value = {} if among(options, MAPPINGS) else []
            if isinstance(value, str):
                return expected.single_value(value, node.plain, options)
            if isinstance(value, list) and (lists := among(options, LISTS)):
                return self._list(value, lists[0], place)
            if isinstance(value, dict) and (structs := among(options, types.StructType)):
                return self._struct(value, structs, place)
            if isinstance(value, dict) and (dicts := among(options, types.DictType)):
                return self._dict(value, dicts[0], place)
            raise ValueError(f"should be {expected.in_words(options)}.")
        except (ValueError, msgspec.ValidationError) as error:
            for cause in str(error).split("\n"):  # A Struct's own check may name several.
                self._refuse(place, cause)
            return _LOST

    def _list(self, nodes: list[Node], kind: Any, place: _Place) -> Any:
        fixed = isinstance(kind, types.TupleType)
        kinds = kind.item_types if fixed else [kind.item_type] * len(nodes)
        items: list[Any] = []
        for number, (node, each) in enumerate(zip(nodes, kinds, strict=False), 1):
            item = self._read(node, each, place.part(len(items), f"item {number}", node))
            items += [] if item is _LOST else [item]
        if len(nodes) != len(kinds):
            raise ValueError(f"should have {len(kinds)} items, not {len(nodes)}.")
        expected.keep_to_limits(nodes, kind)
        too_few = len(kinds) if fixed else kind.min_length or 0
        return _LOST if len(items) < too_few else items

    def _dict(self, nodes: dict[str, Node], kind: types.DictType, place: _Place) -> Any:
        entries, seen = {}, dict[object, Node]()
        for typed, node in nodes.items():
            here = place.part(typed, typed, node)
            key = self._read(Node(typed, node.line), kind.key_type, here)
            value = self._read(node, kind.value_type, here)
            if key is not _LOST and seen.setdefault(key, node) is not node:
                self._refuse(here, given_twice(typed, seen[key]))
            elif key is not _LOST and value is not _LOST:
                entries[key], place.parts[key] = value, here
        expected.keep_to_limits(nodes, kind)
        return _LOST if nodes and not entries else entries

    def _struct(self, nodes: dict[str, Node], kinds: list[types.StructType], place: _Place) -> Any:
        if (kind := self._tagged(nodes, kinds, place)) is _LOST:
            return _LOST
        fields = {fold(field.encode_name): field for field in kind.fields}
        values, seen, whole = dict[str, Any](), dict[str, Node](), True
        for typed, node in nodes.items():
            key, here = fold(typed), place.part(typed, typed, node)
            if seen.setdefault(key, node) is not node:
                self._refuse(here, given_twice(typed, seen[key]))
            elif field := fields.get(key):
                place.parts[field.name] = place.parts[field.encode_name] = here
                value = self._read(node, field.type, here)
                values |= {} if value is _LOST else {field.encode_name: value}
                cut = isinstance(value, list) and not node.null and len(value) < len(node.value)
                whole &= value is not _LOST and not cut
            elif key != fold(kind.tag_field or ""):
                advice = suggestion(key, fields)
                self._refuse(here, f"no such key. {advice}")
                whole &= not advice.endswith("?")
        for key, field in fields.items():
            if field.required and key not in seen:
                self._refuse(place, f'"{field.encode_name}" is missing.')
                whole = False
        try:
            return msgspec.convert(values, kind.cls, dec_hook=lambda _, made: made)
        except msgspec.ValidationError:
            if whole:  # Otherwise its objection may be only to the part that is left out.
                raise
            return _LOST

    def _tagged(self, nodes: dict[str, Node], kinds: list[types.StructType], place: _Place) -> Any:
        """The one of a union's Structs that the mapping names."""
        field = kinds[0].tag_field
        by_tag: dict[Any, types.StructType] = {kind.tag: kind for kind in kinds}
        for typed, node in nodes.items():
            if field and fold(typed) == fold(field):
                tags = types.LiteralType(tuple(by_tag))
                return by_tag.get(self._read(node, tags, place.part(field, typed, node)), _LOST)
        if len(kinds) > 1:
            raise ValueError(f'"{field}" is missing. {suggestion("", map(str, by_tag))}')
        return kinds[0]
