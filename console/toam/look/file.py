"""The look file, as a producer types it."""

from typing import Annotated, Any, cast

from msgspec import Meta, Struct, defstruct

from toam.games.pictures import PictureSet
from toam.look.words import Typed
from toam.rules.limits import SPONSOR_LENGTH, at_most
from toam.rules.settings import BY_HAND, labelled

TITLE_LENGTH = 60
MOST_GROUPS = 30  # of pictures in one set
MOST_OWN_SOUNDS = 90
MOST_NAMED = 500  # photographs, or sponsors
TRANSLATIONS = (
    "The translations are model-written, and no native speaker has checked them. "
    "Your questions, and anything else that you have typed, stay as they are."
)
SponsorName = Annotated[str, at_most(SPONSOR_LENGTH)]


class SponsorEntry(Struct, frozen=True, forbid_unknown_fields=True):
    name: SponsorName
    logo: str = ""


class AmountsEntry(Struct, frozen=True, forbid_unknown_fields=True):
    thousands: Annotated[str, Meta(max_length=1)] | None = None
    decimal: Annotated[str, Meta(min_length=1, max_length=1)] | None = None
    pattern: str | None = None


class LookFile(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    title: Annotated[str, at_most(TITLE_LENGTH), BY_HAND] = ""
    logo: Annotated[str, labelled("Logo", "It stays up all evening.", control="picture")] = ""
    backdrop: Annotated[
        str, labelled("Picture behind everything", "It is dimmed to suit.", control="picture")
    ] = ""
    colours: Annotated[dict[str, str], labelled("Colours", control="colours")] = {}
    font: Annotated[str, BY_HAND] = ""
    display_font: Annotated[str, BY_HAND] = ""
    art: dict[str, str] = {}
    sounds: dict[str, str] = {}
    own_sounds: Annotated[dict[str, str], Meta(max_length=MOST_OWN_SOUNDS)] = {}
    reduced_motion: Annotated[bool, labelled("Keep still: no spinning or confetti")] = False
    show_margin: Annotated[bool, labelled("Show by how much each buzz was won")] = False
    photos: str | Annotated[dict[str, str], Meta(max_length=MOST_NAMED)] = ""
    sponsors: Annotated[dict[str, SponsorName | SponsorEntry], Meta(max_length=MOST_NAMED)] = {}
    language: Annotated[
        str, Meta(max_length=20), labelled("Language", TRANSLATIONS, control="language")
    ] = ""
    words: str | Typed = ""
    amounts: Annotated[AmountsEntry, BY_HAND] = AmountsEntry()


def look_file_type(sets: tuple[PictureSet, ...]) -> type[LookFile]:
    """Returns `LookFile`, with one more key for each of the games' sets of pictures."""
    keys = [(field_of(each), *_typed_as(each)) for each in sets if not each.is_art]
    return cast(type[LookFile], defstruct("LookFile", keys, bases=(LookFile,)))


def field_of(pictures: PictureSet) -> str:
    return pictures.key.replace("-", "_")


def _typed_as(pictures: PictureSet) -> tuple[Any, Any]:
    """Returns the key's type and its default."""
    count = pictures.group or len(pictures.stock)
    files: Any = Annotated[tuple[str, ...], Meta(min_length=count, max_length=count)]
    if pictures.group:
        return Annotated[tuple[files, ...], Meta(max_length=MOST_GROUPS), BY_HAND], ()
    return (Annotated[str, BY_HAND], "") if count == 1 else (Annotated[files | None, BY_HAND], None)
