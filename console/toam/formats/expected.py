"""Reads one value as a setting's type, and says in plain words what that type expects."""

import operator
import re
from collections.abc import Callable, Sized
from typing import Any

from msgspec import inspect as types
from msgspec.structs import replace

from toam.formats import scalars
from toam.formats.text import quoted
from toam.formats.yaml_tree import fold
from toam.rules.characters import length, without_strays
from toam.rules.limits import WHOLE_CHARACTERS

LISTS = (types.CollectionType, types.TupleType)
MAPPINGS = (types.StructType, types.DictType)

_READERS: dict[type, Callable[[str], object]] = {
    types.IntType: scalars.whole_number,
    types.FloatType: scalars.number,
    types.BoolType: scalars.truth,
}
_NOT_TEXT = (*_READERS, *LISTS, *MAPPINGS, types.LiteralType, types.EnumType, types.NoneType)
_WORDS: dict[type | tuple[type, ...], str] = {
    types.IntType: "a whole number",
    types.FloatType: "a number",
    types.BoolType: "yes or no",
    (types.StrType, types.CustomType): "text (in quotation marks, if it has punctuation)",
    LISTS: "a list, such as [a, b]",
    MAPPINGS: "indented lines of the form `key: value`",
}
_LIMITS: dict[str, tuple[Callable[[Any, Any], object], str]] = {
    "ge": (operator.ge, "should be at least {}."),
    "le": (operator.le, "should be at most {}."),
    "gt": (operator.gt, "should be more than {}."),
    "lt": (operator.lt, "should be less than {}."),
    "multiple_of": (lambda value, step: not value % step, "should be a multiple of {}."),
    "min_length": (lambda value, least: len(value) >= least, "should have at least {} {}."),
    "max_length": (lambda value, most: _size(value) <= most, "should have at most {} {}."),
    "pattern": (lambda text, pattern: re.search(pattern, text), "should match the pattern {}."),
}


def options(kind: types.Type) -> list[types.Type]:
    """Returns the members of a union, or the one type."""
    if isinstance(kind, types.AnyType):
        return options(types.type_info(str | list[Any] | dict[str, Any] | None))
    if isinstance(kind, types.UnionType):
        return [option for member in kind.types for option in options(member)]
    if not isinstance(kind, types.Metadata):
        return [kind]
    if most := (kind.extra_json_schema or {}).get(WHOLE_CHARACTERS):
        return [replace(kind.type, max_length=most)]
    return options(kind.type)


def _size(value: Sized) -> int:
    return length(value) if isinstance(value, str) else len(value)


def among(options: list[types.Type], wanted: type | tuple[type, ...]) -> list[Any]:
    return [option for option in options if isinstance(option, wanted)]


def single_value(text: str, plain: bool, options: list[types.Type]) -> object:
    """Raises ValueError with the cause. Quoted digits stay text, where text will do."""
    choices = _choices(options)
    for spelling in text, *(choice for choice in choices if fold(choice) == fold(text)):
        if spelling in choices:
            return choices[spelling]
    as_text = next((option for option in options if not isinstance(option, _NOT_TEXT)), None)
    for kind, read in _READERS.items():
        for option in among(options, kind) if plain or not as_text else ():
            try:
                value = read(text)
            except scalars.Ambiguous:
                if not as_text:
                    raise
            except ValueError:
                pass
            else:
                return keep_to_limits(value, option)
    if isinstance(as_text, types.CustomType):
        return as_text.cls(text)
    if getattr(as_text, "max_length", None):  # It is to be shown, and so is no file's name.
        text = without_strays(text)
    if as_text and (text or not getattr(as_text, "min_length", 0)):
        return keep_to_limits(text, as_text)
    if not text.strip():
        raise ValueError(f"needs a value: {in_words(options)}.")
    raise ValueError(f"{quoted(text)} should be {in_words(options)}.")


def keep_to_limits(value: object, kind: types.Type) -> object:
    """Raises ValueError if the value breaks a limit in the type's `msgspec.Meta`."""
    for name, (holds, cause) in _LIMITS.items():
        if (limit := getattr(kind, name, None)) is not None and not holds(value, limit):
            unit = "character" if isinstance(value, str) else "item"
            raise ValueError(cause.format(limit, unit if limit == 1 else f"{unit}s"))
    return value


def in_words(options: list[types.Type]) -> str:
    wanted = [said for kind, said in _WORDS.items() if among(options, kind)]
    wanted += [f'"{choice}"' for choice in _choices(options)]
    return " or ".join(filter(None, [", ".join(wanted[:-1]), *wanted[-1:]])) or "a single value"


def _choices(options: list[types.Type]) -> dict[str, object]:
    values = [value for option in among(options, types.LiteralType) for value in option.values]
    values += [each.value for option in among(options, types.EnumType) for each in option.cls]
    return {str(value): value for value in values}
