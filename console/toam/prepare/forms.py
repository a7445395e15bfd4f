"""Describes the page's forms from the Structs that read the files, and fits a file to its form."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from babel import Locale
from msgspec import NODEFAULT, Struct
from msgspec import inspect as types
from msgspec.structs import replace
from PIL import ImageColor

from toam.evening.file import KINDS, EveningFile
from toam.formats import expected, scalars
from toam.formats.expected import among
from toam.formats.yaml_edits import Keys, Tree
from toam.formats.yaml_tree import fold
from toam.games.kind import GameKind
from toam.games.registry import GAMES
from toam.look.colours import Colours
from toam.look.file import LookFile
from toam.look.languages import translations
from toam.rules.direction import isolated
from toam.rules.names import names_on
from toam.rules.room_game import RoomGame

NAMES_A_FILE = ("picture", "sound", "pack", "show")
TAKES_NAMES = ("categories", "who", "number-or-names")


class Setting(Struct, frozen=True):
    """This is one key of a file, or each item of a list. A label may give any of these fields."""

    key: str
    label: str
    control: str  # a group has `parts`, a list has one, and pages/prepare/settings.js has the rest
    hint: str = ""
    default: str = ""  # what an empty field shows
    choices: tuple[tuple[str, str], ...] = ()  # each value, and its label
    parts: tuple["Setting", ...] = ()
    is_rare: bool = False
    is_labelled: bool = True
    is_required: bool = False
    is_kind: bool = False  # it says what an item of the running order is, so it stays when empty
    only_for: str = ""  # a round, or a round of a game with this trait
    short_for: str = ""  # the part that a group gives, where it is written as one value
    on_one_line: bool = False  # a list of names can be written so, with commas

    def part(self, key: str | int) -> "Setting | None":
        if self.control == "list":
            return self.parts[0] if isinstance(key, int) else None
        return next((each for each in self.parts if each.key == key), None)

    def along(self, keys: Keys) -> list["Setting"]:
        """Returns the setting for each key in turn, as far as there is one."""
        part = self.part(keys[0]) if keys else None
        return [part, *part.along(keys[1:])] if part else []

    def opened(self, typed: Tree) -> Tree:
        """Returns a list or a group in full, if it was written in a short way."""
        if self.control == "list" and not isinstance(typed, list):
            if isinstance(typed, str) and self.on_one_line:
                return [each.strip() for each in names_on(typed) if each.strip()]
            return [typed] if typed else [self.default] * bool(self.default)
        if self.control != "group" or isinstance(typed, dict):
            return typed
        if not typed or isinstance(typed, list):
            return {}
        return {self.short_for: typed} if self.short_for else {typed: {}}

    def shown(self, typed: Tree) -> Tree:
        """Returns it in full and in the form's own spelling, without any unknown key."""
        value = self.opened(typed)
        if self.control == "list":
            return [self.parts[0].shown(each) for each in value]
        if self.control == "group":
            parts = ((self.part(fold(key)), each) for key, each in value.items())
            return {part.key: part.shown(each) for part, each in parts if part}
        if self.control == "columns":
            return (
                {fold(k).replace("-", " "): str(e) for k, e in value.items()}
                if isinstance(value, dict)
                else {}
            )
        if self.control == "categories" and isinstance(value, str):
            return [value] * bool(value)
        if isinstance(value, list) and self.control in TAKES_NAMES:
            return list(map(str, value))
        return (
            self._spelled(value)
            if isinstance(value, str)
            else []
            if self.control == "categories"
            else ""
        )

    def _spelled(self, text: str) -> str:
        with suppress(ValueError):
            if self.control == "yes-no":
                return "yes" if scalars.truth(text) else "no"
            if self.control == "colour":
                return _as_code(ImageColor.getrgb(scalars.keyword(text)))
        alike = (value for value, label in self.choices if fold(text) in (fold(value), fold(label)))
        return next(alike, text)

    def leaves(self, typed: Tree) -> Iterator[tuple["Setting | None", Tree]]:
        """Yields each value inside with its setting, which an unknown key lacks."""
        value = self.opened(typed)
        if not self.parts:
            yield self, value
            return
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            part = self.part(fold(key) if isinstance(key, str) else key)
            yield from part.leaves(each) if part else [(None, each)]


@cache
def forms() -> dict[str, Setting]:
    """Returns the form of each file that the page edits."""
    games = [
        _setting(e, types.type_info(k.rules_keys or k.game.settings_type)) for e, k in GAMES.items()
    ]
    return {
        "evening": _setting("evening", types.type_info(EveningFile)),
        "look": _setting("look", types.type_info(LookFile)),
        "rules": Setting("rules", "Rules", "group", parts=tuple(games)),
    }


def traits_of(kind: GameKind) -> Iterator[str]:
    """Yields each word that a setting for this game's rounds may have as its `only_for`."""
    yield from ("round", kind.game.name, "room" if issubclass(kind.game, RoomGame) else "stage")
    if kind.game.winner_stays_on:
        yield "winner-stays-on"
    if kind.game.settings_type.themes:
        yield "themes"


def _setting(key: str, kind: types.Type, default: Any = NODEFAULT) -> Setting:
    title, hint, given = _label_of(kind)
    options = [each for each in expected.options(kind) if not isinstance(each, types.NoneType)]
    setting = Setting(key, title or key.replace("-", " ").capitalize(), "", hint, _usual(default))
    setting = replace(setting, is_labelled=bool(title))
    each, control = given.pop("each", "Figure"), given.pop("control", "")
    if choices := given.pop("choices", None) or _choices(control, options):
        usual = setting.default or given.get("default") or ""
        return replace(
            setting, control="choice", choices=(*choices.items(),), **given | {"default": usual}
        )
    if control == "colours":
        codes = (_setting(e.name, e.type, _as_code(e.default)) for e in _fields(Colours))
        colours = (replace(e, control="colour", is_rare=not e.is_labelled) for e in codes)
        return replace(setting, control="group", parts=tuple(colours))
    if control == "shows":
        return replace(setting, control="list", parts=(Setting("", "Night", "show"),))
    return replace(
        replace(setting, control=control) if control else _shaped(setting, options, each), **given
    )


def _shaped(setting: Setting, options: list[types.Type], each: str) -> Setting:
    """Chooses a control by the type alone."""
    if among(options, (types.DictType, types.TupleType, types.AnyType)):
        return replace(setting, control="by-hand")
    if lists := among(options, types.CollectionType):
        item = replace(_setting("", lists[0].item_type), label=each, is_labelled=True)
        return replace(setting, control="list", parts=(item,))
    if structs := among(options, types.StructType):
        fields = structs[0].fields
        short = (
            e.encode_name
            for e in fields
            if set(map(repr, expected.options(e.type))) & set(map(repr, options))
        )
        parts = tuple(_part(structs[0].cls, each) for each in fields)
        return replace(setting, control="group", parts=parts, short_for=next(short, ""))
    if among(options, types.BoolType):
        return replace(setting, control="yes-no")
    return replace(setting, control="text" if among(options, types.StrType) else "number")


def _part(holder: type, field: types.Field) -> Setting:
    key, default = field.encode_name, field.default
    room_games = [e for e in GAMES.values() if field.name in e.round_keys.__struct_fields__]
    is_an_item = set(KINDS) <= set(getattr(holder, "__struct_fields__", ()))
    if is_an_item and room_games:  # left out, it is as the game's own settings have it
        default = getattr(room_games[0].game.settings_type(), field.name, None)
    part = replace(_setting(key, field.type, default), is_required=field.required)
    if is_an_item and field.name in KINDS:
        return replace(part, is_kind=True)
    if is_an_item and room_games:
        part = replace(part, only_for=room_games[0].game.name)
    has_labels = any(_label_of(each.type)[0] for each in _fields(holder))
    return replace(part, is_rare=part.is_rare or (has_labels and not part.is_labelled))


def _fields(struct: type) -> tuple[types.Field, ...]:
    kind = types.type_info(struct)
    assert isinstance(kind, types.StructType)
    return kind.fields


def _label_of(kind: types.Type) -> tuple[str, str, dict[str, Any]]:
    if not isinstance(kind, types.Metadata):
        return "", "", {}
    words = kind.extra_json_schema or {}
    return words.get("title", ""), words.get("description", ""), dict(kind.extra or {})


def _usual(default: Any) -> str:
    if isinstance(default, bool):
        return "yes" if default else "no"
    return str(default or "") if isinstance(default, str | int | float) else ""


def _choices(control: str, options: list[types.Type]) -> dict[str, str]:
    if control == "game":
        return {name: kind.game.title for name, kind in GAMES.items()}
    if control == "theme":
        themes = (each for kind in GAMES.values() for each in kind.game.settings_type.themes)
        return {"": "Drawn by lot"} | {each: each.capitalize() for each in themes}
    if control == "language":
        return {"": "English"} | {code: _language(code, e) for code, e in translations().items()}
    if not control and among(options, types.LiteralType) == options:
        values = (str(value) for each in among(options, types.LiteralType) for value in each.values)
        return {"": "As usual"} | {each: each.capitalize() for each in values}
    return {}


def _language(code: str, in_english: str) -> str:
    """Returns its own name for itself, and then the English one."""
    return f"{isolated((Locale(code).display_name or code).capitalize())} ({in_english})"


def _as_code(colour: tuple[int, ...]) -> str:
    return "#" + bytes(min(each, 255) for each in colour[:3]).hex()
