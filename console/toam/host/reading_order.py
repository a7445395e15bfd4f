"""Keeps a right-to-left name from reordering the English around it, in all that the host reads."""

from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from toam.rules.characters import has_right_to_left
from toam.rules.direction import in_english_order, isolated
from toam.show.views import HostView

V = TypeVar("V")
_LINES = (
    "title", "running_order", "heading", "confirm", "say", "answer", "notes", "sketch",
    "standings", "entry", "message", "warnings", "keys", "podiums", "recent",
)  # fmt: skip


def in_the_crews_order(view: HostView, names: tuple[str, ...] = ()) -> HostView:
    if not has_right_to_left(repr(view)):  # far quicker than to visit each part
        return view
    lines = {each: _ordered(getattr(view, each), names) for each in _LINES}
    return replace(
        view, accept=tuple(map(isolated, view.accept)), fact=isolated(view.fact), **lines
    )


def _ordered(part: V, names: tuple[str, ...]) -> V:
    if isinstance(part, str):
        return cast(V, in_english_order(part, names))
    if isinstance(part, Struct):
        fields = part.__struct_fields__
        return replace(part, **{each: _ordered(getattr(part, each), names) for each in fields})
    return cast(V, tuple(_ordered(e, names) for e in part)) if isinstance(part, tuple) else part
