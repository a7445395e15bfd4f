"""The one reader of rig, rules, look and script files: YAML into msgspec Structs.

YAML's text is first shaped into the types that the Struct expects; msgspec then validates it.
"""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from toam.formats import scalars
from toam.formats.text import MEGABYTE, BadFile, decode, quoted, read_bytes, suggestion
from toam.formats.yaml_tree import Node, fold, given_twice, parse_yaml

LARGEST_FILE = 2 * MEGABYTE
MOST_VALUES = 200_000

T = TypeVar("T")
Keys = tuple[str | int, ...]

_LISTS = (types.CollectionType, types.TupleType)
_MAPPINGS = (types.StructType, types.DictType)
_CHOICES = (types.LiteralType, types.EnumType)
_READERS: dict[type, Callable[[str], object]] = {
    types.IntType: scalars.whole_number,
    types.FloatType: scalars.number,
    types.BoolType: scalars.truth,
}
_PLAIN_WORDS = [
    (r"^Expected `str` of length >= 1$", "needs a value"),
    (r"^Expected `str` of length (.*)", r"should be \1 characters long"),
    (r"^Expected `(?:array|object)` of length ([^,]*).*", r"should have \1 items"),
    (r"^Expected `str` matching regex (.*)", r"should match the pattern \1"),
    (r"^Expected `\w+` that's (.*)", r"should be \1"),
    (r"^Expected `\w+` ([<>].*)", r"should be \1"),
    (r"^Object missing required field `(.*)`", r'"\1" is missing'),
    (r"(?<=^should be )>= |(?<=^should have )>= ", "at least "),
    (r"(?<=^should be )<= |(?<=^should have )<= ", "at most "),
    (r"(?<=^should be )> ", "more than "),
    (r"(?<=^should be )< ", "less than "),
    (r"(?<![.?])$", "."),
]


def read_settings(path: Path, kind: type[T]) -> T:
    """Read a YAML file as `kind`, or raise Problem with the file, line, key and cause."""
    root, repeats = parse_yaml(path, decode(path, read_bytes(path, LARGEST_FILE)), MOST_VALUES)
    if repeats:
        raise BadFile(path, repeats[0].cause, repeats[0].line)
    shaper = _Shaper(path)
    return shaper.validate(shaper.shape(root, types.type_info(kind), ()), kind, ())


class _Shaper:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: dict[Keys, int] = {}

    def bad(self, keys: Keys, cause: str) -> BadFile:
        trail = ", ".join(f"item {k + 1}" if isinstance(k, int) else k[:50] for k in keys)
        return BadFile(self.path, cause, self.lines.get(keys, 1), trail)

    def shape(self, node: Node, kind: types.Type, keys: Keys) -> Any:
        self.lines[keys] = node.line
        options = _options(kind)
        anything = _first(options, types.AnyType)
        mapping, listing = _first(options, _MAPPINGS), _first(options, _LISTS)
        if node.cut_short and _first(options, (types.StrType, types.CustomType)):
            whole = quoted(f"{node.value} {node.comment}".strip())
            raise self.bad(keys, f"# starts a comment. Write {whole} in quotes.")
        if node.null and (anything or _first(options, types.NoneType)):
            return None
        value = node.value
        if node.null and all(isinstance(option, _MAPPINGS + _LISTS) for option in options):
            value = {} if mapping else []
        if isinstance(value, dict):
            structs = [option for option in options if isinstance(option, types.StructType)]
            if structs:
                return self.struct(value, structs, keys)
            if isinstance(mapping, types.DictType):
                return self.mapping(value, mapping, keys)
            if anything:
                return self.mapping(value, types.DictType(types.StrType(), anything), keys)
        elif isinstance(value, list):
            if listing or anything:
                return self.listing(value, listing, keys)
        elif singles := [o for o in options if not isinstance(o, (*_MAPPINGS, *_LISTS))]:
            try:
                return _scalar(value, node.plain, singles, _wanted(options))
            except ValueError as error:
                raise self.bad(keys, str(error)) from None
        raise self.bad(keys, f"should be {_wanted(options)}.")

    def listing(self, items: list[Node], kind: types.Type | None, keys: Keys) -> list[Any]:
        if isinstance(kind, types.TupleType):
            kinds = list(kind.item_types)
            if len(items) != len(kinds):
                raise self.bad(keys, f"should have {len(kinds)} items, not {len(items)}.")
        else:
            each = kind.item_type if isinstance(kind, types.CollectionType) else types.AnyType()
            kinds = [each] * len(items)
        return [self.shape(item, kinds[n], (*keys, n)) for n, item in enumerate(items)]

    def mapping(self, entries: dict[str, Node], kind: types.DictType, keys: Keys) -> dict[Any, Any]:
        shaped, seen = {}, dict[object, Node]()
        for typed, node in entries.items():
            key = self.shape(Node(typed, node.line), kind.key_type, (*keys, typed))
            if seen.setdefault(key, node) is not node:
                raise self.bad((*keys, typed), given_twice(typed, seen[key]))
            self.lines[*keys, str(key)] = node.line
            shaped[key] = self.shape(node, kind.value_type, (*keys, str(key)))
        return shaped

    def struct(self, entries: dict[str, Node], kinds: list[types.StructType], keys: Keys) -> Any:
        kind = self.tagged(entries, kinds, keys)
        fields = {fold(field.encode_name): field for field in kind.fields}
        shaped, seen = {}, dict[str, Node]()
        for typed, node in entries.items():
            key = fold(typed)
            self.lines[*keys, typed] = node.line
            if seen.setdefault(key, node) is not node:
                raise self.bad((*keys, typed), given_twice(typed, seen[key]))
            if key in fields:
                name = fields[key].encode_name
                shaped[name] = self.shape(node, fields[key].type, (*keys, name))
            elif key != fold(kind.tag_field or ""):
                raise self.bad((*keys, typed), f"no such key. {suggestion(key, fields)}")
        return self.validate(shaped, kind.cls, keys)

    def tagged(
        self, entries: dict[str, Node], kinds: list[types.StructType], keys: Keys
    ) -> types.StructType:
        """The one of a union's Structs that the entries name."""
        field = kinds[0].tag_field
        by_tag: dict[Any, types.StructType] = {kind.tag: kind for kind in kinds}
        for typed, node in entries.items():
            if field and fold(typed) == fold(field):
                return by_tag[self.shape(node, types.LiteralType(tuple(by_tag)), (*keys, field))]
        if len(kinds) > 1:
            raise self.bad(keys, f'"{field}" is missing. {suggestion("", map(str, by_tag))}')
        return kinds[0]

    def validate(self, shaped: Any, kind: type[T], keys: Keys) -> T:
        try:
            return _convert(shaped, kind)
        except msgspec.ValidationError as error:
            cause, _, trail = str(error).partition(" - at `")
            keys += _culprit(shaped, kind, trail, str(error))
            for pattern, words in _PLAIN_WORDS:
                cause = re.sub(pattern, words, cause)
            raise self.bad(keys, cause) from None


def _convert(shaped: Any, kind: type[T]) -> T:
    return msgspec.convert(shaped, kind, dec_hook=lambda custom, text: custom(text))


def _culprit(shaped: Any, kind: type, trail: str, message: str) -> Keys:
    """Follow a trail of msgspec's, such as `$.pins[...][2]`, which does not name a dict's key."""
    keys: list[str | int] = []
    part = shaped
    for name, index in re.findall(r"\.([^.\[`]+)|\[(\d+|\.\.\.)\]", trail):
        key = name or (_failing_key(part, shaped, kind, message) if index == "..." else int(index))
        keys.append(str(key) if index == "..." else key)
        part = part[key]
    return tuple(keys)


def _failing_key(part: dict[Any, Any], shaped: Any, kind: type, message: str) -> Any:
    """Narrow a dict by halves to the entry that msgspec refuses."""
    while len(part) > 1:
        later = dict(part.popitem() for _ in range(len(part) // 2))
        try:
            _convert(shaped, kind)
        except msgspec.ValidationError as error:
            if str(error) == message:
                continue
        part.clear()
        part.update(reversed(later.items()))
    return next(iter(part))


def _options(kind: types.Type) -> list[types.Type]:
    if isinstance(kind, types.Metadata):
        return _options(kind.type)
    if isinstance(kind, types.UnionType):
        return [option for member in kind.types for option in _options(member)]
    return [kind]


def _first(options: list[types.Type], among: type | tuple[type, ...]) -> types.Type | None:
    return next((option for option in options if isinstance(option, among)), None)


def _choices(options: list[types.Type]) -> Mapping[str, object]:
    values: list[object] = []
    for option in options:
        if isinstance(option, types.LiteralType):
            values += option.values
        elif isinstance(option, types.EnumType):
            values += [member.value for member in option.cls]
    return {str(value): value for value in values}


def _scalar(text: str, plain: bool, options: list[types.Type], wanted: str) -> object:
    choices = _choices(options)
    for typed, value in choices.items():
        if text == typed or (text not in choices and fold(text) == fold(typed)):
            return value
    takes_text = any(not isinstance(o, (*_READERS, *_CHOICES, types.NoneType)) for o in options)
    causes = []
    for kind, read in _READERS.items():
        if _first(options, kind) and (plain or not takes_text):
            try:
                return read(text)
            except ValueError as error:
                causes.append(str(error))
    if takes_text:
        return text
    if not text.strip():
        raise ValueError(f"needs a value: {wanted}.")
    if causes and "is ambiguous" in causes[0]:
        raise ValueError(causes[0])
    raise ValueError(f"{quoted(text)} should be {wanted}.")


def _wanted(options: list[types.Type]) -> str:
    words: dict[type | tuple[type, ...], str] = {
        types.IntType: "a whole number",
        types.FloatType: "a number",
        types.BoolType: "yes or no",
        (types.StrType, types.CustomType): "text (in quotation marks, if it has punctuation)",
        _LISTS: "a list, such as [a, b]",
        _MAPPINGS: "indented lines of the form `key: value`",
    }
    wanted = [said for kind, said in words.items() if _first(options, kind)]
    wanted += [f'"{choice}"' for choice in _choices(options)]
    return " or ".join(filter(None, [", ".join(wanted[:-1]), *wanted[-1:]])) or "a single value"
