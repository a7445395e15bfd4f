"""The look file, as a producer types it."""

from typing import Annotated

from msgspec import Meta, Struct

from toam.look.words import Typed
from toam.rules.limits import SPONSOR_LENGTH

TITLE_LENGTH = 60
MOST_THEMES = 30
MOST_OWN_SOUNDS = 90
MOST_NAMED = 500  # photographs, or sponsors
SponsorName = Annotated[str, Meta(max_length=SPONSOR_LENGTH)]


class SponsorEntry(Struct, frozen=True, forbid_unknown_fields=True):
    name: SponsorName
    logo: str = ""


class AmountsEntry(Struct, frozen=True, forbid_unknown_fields=True):
    thousands: Annotated[str, Meta(max_length=1)] | None = None
    decimal: Annotated[str, Meta(min_length=1, max_length=1)] | None = None
    pattern: str | None = None


class LookFile(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    title: Annotated[str, Meta(max_length=TITLE_LENGTH)] = ""
    logo: str = ""
    backdrop: str = ""
    colours: dict[str, str] = {}
    font: str = ""
    display_font: str = ""
    themes: Annotated[
        tuple[Annotated[tuple[str, ...], Meta(min_length=4, max_length=4)], ...],
        Meta(max_length=MOST_THEMES),
    ] = ()
    special: str = ""
    slots: Annotated[tuple[str, ...], Meta(min_length=3, max_length=3)] | None = None
    art: dict[str, str] = {}
    sounds: dict[str, str] = {}
    own_sounds: Annotated[dict[str, str], Meta(max_length=MOST_OWN_SOUNDS)] = {}
    reduced_motion: bool = False
    show_margin: bool = False
    photos: str | Annotated[dict[str, str], Meta(max_length=MOST_NAMED)] = ""
    sponsors: Annotated[dict[str, SponsorName | SponsorEntry], Meta(max_length=MOST_NAMED)] = {}
    language: Annotated[str, Meta(max_length=20)] = ""
    words: str | Typed = ""
    amounts: AmountsEntry = AmountsEntry()
