"""The evening file, as a producer types it."""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import UNSET, Meta, UnsetType, defstruct, field
from msgspec.structs import fields

from toam.games.registry import GAMES
from toam.rules.limits import (
    CURRENCY_WORD_LENGTH,
    NAME_LENGTH,
    PRIZE_NAME_LENGTH,
    SPONSOR_LENGTH,
    at_most,
)
from toam.rules.room.facts import MOST_TABLES
from toam.rules.settings import BY_HAND, Section, labelled

MOST_ITEMS = 200
MOST_PLAYERS = 500
INTERVAL_MINUTES = 15
Title = Annotated[str, at_most(80)]
Words = Annotated[str, at_most(2000)]  # for the host to read
Currency = Annotated[str, at_most(CURRENCY_WORD_LENGTH)]
Minutes = Annotated[float, Meta(gt=0, le=240)]
Name = Annotated[str, at_most(NAME_LENGTH)]
Names = Annotated[str, at_most(MOST_PLAYERS * 2 * NAME_LENGTH)]  # on a line, or their file
SponsorName = Annotated[str, at_most(SPONSOR_LENGTH, least=1)]


Picture = Annotated[str, labelled("Picture", control="picture")]
Music = Annotated[str, labelled("Music", control="sound")]
Allowed = Annotated[Minutes | None, labelled("Minutes to allow", is_rare=True)]
SAY = labelled("What the host says", "Only the host sees this.", control="words")


def _of_a_round(title: str, hint: str = "", only_for: str = "round", **form: object) -> Meta:
    return labelled(title, hint, only_for=only_for, **form)


class SponsorEntry(Section, frozen=True):
    name: Annotated[SponsorName, labelled("Name")]
    logo: Annotated[str, labelled("Logo", control="picture")] = ""


class PlayerEntry(Section, frozen=True):
    name: Annotated[Name, labelled("Name")]
    photo: Annotated[str, labelled("Photograph", control="picture")] = ""
    about: Annotated[str, at_most(200), labelled("About", default="A line to introduce them")] = ""


class SlideEntry(Section, frozen=True):
    title: Annotated[Title, labelled("Title")] = ""
    text: Annotated[str, at_most(600), labelled("Words", control="words")] = ""
    picture: Picture = ""
    qr: Annotated[
        str, Meta(max_length=500), labelled("Web address for a QR code", is_rare=True)
    ] = ""
    music: Music = ""
    say: Annotated[Words, SAY] = ""


class TimedSlideEntry(SlideEntry, frozen=True):
    minutes: Allowed = None


class TimedEntry(Section, frozen=True):
    minutes: Annotated[Minutes | None, labelled("Minutes to allow")] = None


Whose = Literal["room", "stage"]
_WHOSE = {"": "The contestants’, if any are named", "room": "The room’s", "stage": "The stage’s"}
_SCORES = {
    "carried": "Are brought into the round",
    "added": "Start at zero, and are added on",
    "reset": "Start again from zero",
}


class StandingsEntry(TimedEntry, frozen=True):
    of: Annotated[Whose | None, labelled("Whose scores", choices=_WHOSE)] = None


class IntervalEntry(Section, frozen=True):
    minutes: Annotated[Minutes | None, labelled("Minutes", default=str(INTERVAL_MINUTES))] = None
    music: Music = ""
    slides: Annotated[
        tuple[SlideEntry, ...],
        Meta(max_length=50),
        labelled("Slides", "They go round under the countdown.", each="Slide"),
    ] = ()
    say: Annotated[Words, SAY] = ""


class ItemEntry(Section, frozen=True):
    """Exactly one of KINDS says what it is. The rest, but for `minutes`, go with `play`."""

    play: Annotated[str | UnsetType, labelled("Game", control="game")] = UNSET
    slide: TimedSlideEntry | Title | UnsetType = UNSET
    how_to_play: Annotated[str | UnsetType, labelled("How to play", control="game")] = UNSET
    interval: IntervalEntry | Minutes | UnsetType | None = UNSET
    standings: StandingsEntry | Whose | UnsetType | None = UNSET
    prizes: TimedEntry | UnsetType | None = UNSET
    minutes: Annotated[
        Minutes | None,
        labelled("Minutes", "Where the winner stays on, the round ends then.", is_rare=True),
    ] = None
    name: Annotated[Title | None, _of_a_round("Name of the round")] = None
    who: Annotated[
        str | tuple[str, ...] | None, _of_a_round("Who plays", "", "stage", control="who")
    ] = None
    scores: Annotated[
        Literal["carried", "added", "reset"] | None,
        _of_a_round("Scores", "", "stage", choices=_SCORES, default="carried"),
    ] = None
    games: Annotated[
        Annotated[int, Meta(ge=1, le=100)] | None,
        _of_a_round("Games", "The winner stays on.", "winner-stays-on", default="1"),
    ] = None
    heats: Annotated[
        bool | None,
        _of_a_round("Heats instead: everyone plays once, in pairs", "", "winner-stays-on"),
    ] = None
    rules: Annotated[str | None, BY_HAND] = None
    theme: Annotated[
        str | None, _of_a_round("Theme", "", "themes", control="theme", is_rare=True)
    ] = None
    categories: Annotated[
        str | tuple[str, ...] | None, _of_a_round("Categories", control="categories")
    ] = None
    sponsor: Annotated[SponsorName | SponsorEntry | None, _of_a_round("Sponsor", is_rare=True)] = (
        None
    )
    say: Annotated[
        Words | None, _of_a_round("What the host says", control="words", is_rare=True)
    ] = None


# The games that the room plays add keys of their own, and short ways to write their rounds.
SHORT_ITEMS = {key: (kind, e) for kind in GAMES.values() for key, e in kind.short_items.items()}
_GAMES_KEYS = {each.name: each.type for kind in GAMES.values() for each in fields(kind.round_keys)}
GAMES_KEYS = tuple(_GAMES_KEYS)
KINDS = (*ItemEntry.__struct_fields__[:6], *SHORT_ITEMS)
ROUND_KEYS = (*ItemEntry.__struct_fields__[7:], *GAMES_KEYS)
STAGE_KEYS = ("who", "scores", "games", "heats", "theme")
if TYPE_CHECKING:
    FullEntry = ItemEntry
    BareItem = str
else:
    _SHORT = [(key, each.keys | UnsetType, UNSET) for key, (_, each) in SHORT_ITEMS.items()]
    _OWN = [(key, each, None) for key, each in _GAMES_KEYS.items()]
    FullEntry = defstruct("ItemEntry", [*_SHORT, *_OWN], bases=(ItemEntry,), module=__name__)
    BareItem = Literal[("standings", "prizes", "interval", *SHORT_ITEMS)]
PrizeList = tuple[Annotated[str, at_most(PRIZE_NAME_LENGTH, least=1)], ...]
TableCount = Annotated[int, Meta(ge=1, le=MOST_TABLES)]
TableNames = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_TABLES)]


class PrizesEntry(Section, frozen=True):
    currency: Annotated[Currency | None, labelled("Currency", "Such as £, $ or €.")] = None
    places: Annotated[PrizeList, labelled("For the stage, from first place", each="Prize")] = ()
    rate: Annotated[
        Annotated[float, Meta(gt=0, le=1_000_000)] | None,
        labelled("Paid for each point", "In place of the stage’s prizes.", is_rare=True),
    ] = None
    cap: Annotated[  # with or without its sign
        Annotated[str, at_most(30)] | None, labelled("Most to pay in all", is_rare=True)
    ] = None
    room: Annotated[PrizeList, labelled("For the room’s quiz, from first place", each="Prize")] = ()


class PackEntry(Section, frozen=True):
    file: Annotated[str, labelled("Questions", control="pack")]
    columns: Annotated[dict[str, str], labelled("Columns", control="columns")] = field(
        default_factory=dict
    )
    counts_from: Annotated[
        Annotated[int, Meta(ge=0, le=1)] | None,
        labelled(
            "If the answer is a number, the first choice is",
            choices={"": "It is not a number", "1": "1", "0": "0"},
        ),
    ] = None
    leave_out: Annotated[tuple[str, ...], labelled("Left out")] = ()  # questions' ids


class EveningFile(Section, frozen=True):
    order: Annotated[
        tuple[BareItem | FullEntry, ...],
        Meta(min_length=1, max_length=MOST_ITEMS),
        labelled("Running order", each="Item"),
    ]
    title: Annotated[Title, labelled("Title")] = ""
    date: Annotated[str, at_most(40), labelled("Date", default="Such as Friday 5 March")] = ""
    starts: Annotated[str, labelled("Starts at", default="Such as 7.30pm")] = ""
    players: Annotated[
        Names | Annotated[tuple[Name | PlayerEntry, ...], Meta(max_length=MOST_PLAYERS)],
        labelled("Contestants", each="Contestant", on_one_line=True),
    ] = ()
    tables: Annotated[
        TableCount | TableNames | None,
        labelled(
            "How many tables",
            "Each is a team, on a phone or on paper. With none, each phone plays alone.",
            control="number-or-names",
        ),
    ] = None
    packs: Annotated[
        str | PackEntry | tuple[str | PackEntry, ...], labelled("Questions", default="starter")
    ] = ()
    used: Annotated[str | tuple[str, ...], labelled("Asked before", control="shows")] = ()
    rules: Annotated[str, BY_HAND] = ""
    look: Annotated[str, BY_HAND] = ""
    currency: Annotated[
        Currency | None,
        labelled("The stage’s scores are in", "A word such as points, or a sign such as £."),
    ] = None
    prizes: PrizesEntry | None = None
