"""A quiz round's settings, and the ways in which an evening file gives them."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from toam.rules.messages import Text, message
from toam.rules.questions import KINDS, TRUE_OR_FALSE, Need
from toam.rules.room_game import RoomGameSettings
from toam.rules.settings import Currency, Section, labelled
from toam.rules.words import counted

BY_LOT = 10  # questions, unless the round says how many
SECONDS, POINTS = 30, 100
MOST_SEATS = 40
Questions = Annotated[int, Meta(ge=1, le=500)]
Seconds = Annotated[int, Meta(ge=3, le=3600)]
Points = Annotated[int, Meta(ge=1, le=1_000_000)]
Reveal = Literal["each", "end"]
By = Literal["round", "total"]


class QuizRules(RoomGameSettings, frozen=True):
    currency: Currency = ""  # The room's points are never money.
    say: str = ""
    categories: str | tuple[str, ...] = ()  # with none, each category is a round of its own
    by_lot: bool = False  # or there is one round, drawn from them all
    questions: Questions | None = None
    seconds: Seconds = SECONDS
    points: Points = POINTS
    speed: bool = False
    reveal: Reveal | None = None
    seats: Annotated[int, Meta(ge=0, le=MOST_SEATS)] = 0
    by: By = "round"
    qualifier: bool = False

    @property
    def need(self) -> Need:
        if self.qualifier:
            return Need((TRUE_OR_FALSE,), "statement")
        return Need(KINDS, riddlegrams="last", for_the_room=True)

    @property
    def named_categories(self) -> tuple[str, ...]:
        return (self.categories,) if isinstance(self.categories, str) else self.categories

    @property
    def stock_name(self) -> Text:
        return message("qualifier") if self.qualifier else ""

    @property
    def most_seats(self) -> int:
        return self.seats

    @property
    def draws(self) -> int:
        return (self.questions or BY_LOT) * self.by_lot

    @property
    def has_the_scores(self) -> bool:
        return not self.qualifier

    def details(self, count: int) -> tuple[str, ...]:
        said = {
            counted(count, self.need.noun): count,
            f"{self.seconds} seconds each": not self.qualifier,
            "points for speed": self.speed,
            "answers at the end": self.reveal == "end",
            counted(self.seats, "seat") + " by total" * (self.by == "total"): self.seats,
        }
        return tuple(text for text, holds in said.items() if holds)

    def for_a_round(self, name: str, categories: tuple[str, ...], say: str) -> Self:
        return replace(self, name=name, categories=categories, by_lot=not categories, say=say)

    def for_the_starter_pack(self) -> Self:
        return replace(self, by_lot=not self.categories)


class RulesKeys(Section, frozen=True):
    """These are in a rules file, for every round."""

    seconds: Seconds = SECONDS
    points: Points = POINTS
    speed: bool = False
    reveal: Reveal | None = None


class RoundKeys(Section, frozen=True):
    """These go with `play: quiz`."""

    questions: Annotated[
        Questions | None,
        labelled("How many questions", f"Else {BY_LOT}, or all in its categories."),
    ] = None
    seconds: Annotated[Seconds | None, labelled("Seconds for each")] = None
    points: Annotated[Points | None, labelled("Points for each")] = None
    speed: Annotated[bool | None, labelled("Quicker answers earn more")] = None
    reveal: Annotated[
        Reveal | None,
        labelled(
            "Give the answers",
            choices={
                "": "As suits the tables",
                "each": "After each question",
                "end": "At the round’s end",
            },
        ),
    ] = None
    seats: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_SEATS)] | None,
        labelled("Seats to be won on the stage", default="None"),
    ] = None
    by: Annotated[
        By | None,
        labelled(
            "Seats go to the best",
            choices={"round": "In this round", "total": "In all rounds so far"},
        ),
    ] = None


class Qualifier(Section, frozen=True):
    """It is a short way to write a quiz of statements with seats."""

    statements: Annotated[int, Meta(ge=1, le=30), labelled("How many statements")] = 5
    seats: Annotated[int, Meta(ge=1, le=MOST_SEATS), labelled("Seats to be won")] = 2
    seconds: Annotated[int, Meta(ge=3, le=60), labelled("Seconds for each")] = 15
    minutes: Annotated[float, Meta(gt=0, le=240)] | None = None

    def in_full(self) -> QuizRules:
        return QuizRules(
            name="Qualifier",
            by_lot=True,
            questions=self.statements,
            seconds=self.seconds,
            reveal="each",
            seats=self.seats,
            qualifier=True,
        )
