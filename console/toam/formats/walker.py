"""Walks a YAML tree to build msgspec Structs, and notes each fault with its place."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect as types

from toam.formats import expected
from toam.formats.expected import LISTS, MAPPINGS, among
from toam.formats.findings import Findings, Place
from toam.formats.text import quoted, suggestion
from toam.formats.yaml_tree import Node, fold, given_twice
from toam.rules.characters import cut

LOST: Any = object()  # in place of a value that could not be read


class Spot:
    """A spot holds where a value is in the file, and where its parts are, by the code's keys."""

    def __init__(self, line: int, keys: tuple[str, ...] = ()) -> None:
        self.line, self.keys = line, keys
        self.parts: dict[object, Spot] = {}
        self.node: Node | None = None

    def part(self, key: object, label: str, node: Node) -> "Spot":
        self.parts[key] = Spot(node.line, (*self.keys, cut(label, 50)))
        self.parts[key].node = node
        return self.parts[key]


def _is_node(kind: types.Type) -> bool:
    return isinstance(kind, types.StructType) and kind.cls is Node


class Walker:
    """A field of type Node is handed over as it was typed, and is empty if it was left out.

    A kind of file with its own ways overrides `place`, `key_of`, `unknown_key` or `misshapen`.
    """

    def __init__(self, path: Path, findings: Findings) -> None:
        self.path, self.findings = path, findings

    def place(self, spot: Spot) -> Place:
        return Place(self.path, line=spot.line, keys=spot.keys)

    def key_of(self, typed: str, beside: Mapping[str, Node]) -> str:
        return fold(typed)

    def unknown_key(self, typed: str, node: Node, known: tuple[str, ...], spot: Spot) -> bool:
        """Notes the key, and returns whether it looks like a slip for one that is known."""
        advice = suggestion(fold(typed), known)
        self.refuse(spot, f"no such key. {advice}")
        return advice.endswith("?")

    def misshapen(self, node: Node, options: list[types.Type], spot: Spot) -> str:
        """Says why a text, list or mapping will not do where another of them is expected."""
        wanted = expected.in_words(options)
        if not isinstance(node.value, str):
            return f"should be {wanted}."
        if node.value.strip():
            return f"{quoted(node.value)} should be {wanted}."
        return f"needs a value: {wanted}."

    def refuse(self, spot: Spot, cause: str) -> None:
        self.findings.error(self.place(spot), cause + ("" if cause.endswith((".", "?")) else "."))

    def read(self, node: Node, kind: types.Type, spot: Spot) -> Any:
        """Returns LOST if nothing of it can be used. A faulty key or item is left out."""
        if _is_node(kind):
            return node
        options, value = expected.options(kind), node.value
        try:
            if node.comment:
                self._check_comment(node, among(options, (types.StrType, types.CustomType)), spot)
            if node.null and among(options, types.NoneType):
                return None
            only_nested = among(options, (*MAPPINGS, *LISTS, types.NoneType)) == options
            if node.null and only_nested:
                value = {} if among(options, MAPPINGS) else []
            if isinstance(value, str) and not only_nested:
                return expected.single_value(value, node.plain, options)
            if isinstance(value, list) and (lists := among(options, LISTS)):
                return self._list(value, lists[0], spot)
            if isinstance(value, dict) and (structs := among(options, types.StructType)):
                return self._struct(value, structs, spot)
            if isinstance(value, dict) and (dicts := among(options, types.DictType)):
                return self._dict(value, dicts[0], spot)
            raise ValueError(self.misshapen(node, options, spot))
        except (ValueError, msgspec.ValidationError) as error:
            for cause in str(error).split("\n"):  # A Struct's own check may name several.
                self.refuse(spot, cause)
            return LOST

    def _check_comment(self, node: Node, texts: list[types.Type], spot: Spot) -> None:
        """Raises ValueError if words to be shown, which have a limit, would lose a #hashtag."""
        is_shown = any(getattr(each, "max_length", None) for each in texts)
        whole = quoted(f"{node.value} {node.comment}".strip())
        cause = f"# starts a comment. Write {whole} in quotes."
        if texts and node.cut_short:
            raise ValueError(cause)
        cause += " If it is meant as a comment, put a space after the #."
        if is_shown:
            raise ValueError(cause)
        if texts:
            self.findings.doubt(self.place(spot), cause)

    def _list(self, nodes: list[Node], kind: Any, spot: Spot) -> Any:
        fixed = isinstance(kind, types.TupleType)
        kinds = kind.item_types if fixed else [kind.item_type] * len(nodes)
        items: list[Any] = []
        for number, (node, each) in enumerate(zip(nodes, kinds, strict=False), 1):
            item = self.read(node, each, spot.part(len(items), f"item {number}", node))
            items += [] if item is LOST else [item]
        if len(nodes) != len(kinds):
            raise ValueError(f"should have {len(kinds)} items, not {len(nodes)}.")
        expected.keep_to_limits(nodes, kind)
        too_few = len(kinds) if fixed else kind.min_length or 0
        return LOST if len(items) < too_few else items

    def _dict(self, nodes: dict[str, Node], kind: types.DictType, spot: Spot) -> Any:
        entries, seen = {}, dict[object, Node]()
        for typed, node in nodes.items():
            here = spot.part(typed, typed, node)
            key = self.read(Node(typed, node.line), kind.key_type, here)
            value = self.read(node, kind.value_type, here)
            if key is not LOST and seen.setdefault(key, node) is not node:
                self.refuse(here, given_twice(typed, seen[key]))
            elif key is not LOST and value is not LOST:
                entries[key], spot.parts[key] = value, here
        expected.keep_to_limits(nodes, kind)
        return LOST if nodes and not entries else entries

    def _struct(self, nodes: dict[str, Node], kinds: list[types.StructType], spot: Spot) -> Any:
        if (kind := self._tagged(nodes, kinds, spot)) is LOST:
            return LOST
        fields = {fold(field.encode_name): field for field in kind.fields}
        values, seen, whole = dict[str, Any](), dict[str, Node](), True
        for typed, node in nodes.items():
            key, here = self.key_of(typed, nodes), spot.part(typed, typed, node)
            if seen.setdefault(key, node) is not node:
                self.refuse(here, given_twice(typed, seen[key]))
            elif field := fields.get(key):
                spot.parts[field.name] = spot.parts[field.encode_name] = here
                value = self.read(node, field.type, here)
                values |= {} if value is LOST else {field.encode_name: value}
                cut = isinstance(value, list) and not node.null and len(value) < len(node.value)
                whole &= value is not LOST and not cut
            elif key != fold(kind.tag_field or ""):
                whole &= not self.unknown_key(typed, node, tuple(fields), here)
        for key, field in fields.items():
            if key not in seen and _is_node(field.type):
                values[field.encode_name] = Node("", spot.line, plain=True)
            elif key not in seen and field.required:
                self.refuse(spot, f'"{field.encode_name}" is missing.')
                whole = False
        try:
            return msgspec.convert(values, kind.cls, dec_hook=lambda _, made: made)
        except msgspec.ValidationError:
            if whole:  # Otherwise its objection may be only to the part that is left out.
                raise
            return LOST

    def _tagged(self, nodes: dict[str, Node], kinds: list[types.StructType], spot: Spot) -> Any:
        """Returns the one of a union's Structs that the mapping names."""
        field = kinds[0].tag_field
        by_tag: dict[Any, types.StructType] = {kind.tag: kind for kind in kinds}
        for typed, node in nodes.items():
            if field and fold(typed) == fold(field):
                tags = types.LiteralType(tuple(by_tag))
                return by_tag.get(self.read(node, tags, spot.part(field, typed, node)), LOST)
        if len(kinds) > 1:
            raise ValueError(f'"{field}" is missing. {suggestion("", map(str, by_tag))}')
        return kinds[0]
