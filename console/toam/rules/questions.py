"""The questions of a show, once they have been read and checked, and what a game needs of them."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cached_property
from hashlib import sha256
from typing import Any, Final, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from toam.rules.characters import cut
from toam.rules.limits import CATEGORY_LENGTH
from toam.rules.media import Clip, Media, Picture
from toam.rules.words import gist

Kind = Literal["typed", "true-or-false", "choice", "nearest"]
TYPED: Final = "typed"
TRUE_OR_FALSE: Final = "true-or-false"
CHOICE: Final = "choice"
NEAREST: Final = "nearest"
KINDS: tuple[Kind, ...] = get_args(Kind)
GIST_DIGITS, TYPING_DIGITS = 12, 6  # the two parts of an id
LONG_CATEGORY = 10  # a shorter one is played once, however few questions the rules ask of it


def question_id(text: str, choices: tuple[str, ...] = (), media: tuple[str, ...] = ()) -> str:
    """An id is made from what the audience is shown, and never from the answer.

    Its first part is the same however the words are typed, so that a question is still known
    when it turns up in another pack.
    """

    def digest(words: Iterable[str]) -> str:
        return sha256("\n".join((*words, *media)).encode()).hexdigest()

    shown = (text, *sorted(choices))
    return digest(map(gist, shown))[:GIST_DIGITS] + digest(shown)[:TYPING_DIGITS]


class Question(Struct, frozen=True, omit_defaults=True):
    """One thing to ask. Make it with `Question.of`, which works out its id."""

    id: str
    kind: Kind
    text: str
    answer: str  # for a choice, the right one's text; for a nearest, a number such as -1500.5
    choices: tuple[str, ...] = ()  # in the order in which they are shown and lettered
    picture: Picture | None = None
    answer_picture: Picture | None = None
    clip: Clip | None = None
    riddlegram: bool = False  # it is a play on words, and is set in tiles
    category: int | None = None  # its category's place in the pack
    exact: bool = False  # only the very words of the answer are right
    accept: tuple[str, ...] = ()  # other right answers
    fact: str = ""  # for the host to say afterwards
    points: int | None = None  # this and `seconds` stand in for those of a quiz's round
    seconds: int | None = None
    for_the_stage: bool = False  # it is drawn in a riddlegram's turn, so a quiz leaves it till last
    source: int = 0  # its pack's place in the order of preference

    @classmethod
    def of(cls, text: str, answer: str | bool, **more: Any) -> "Question":
        """Unless `kind` is given, the answer and any choices decide it."""
        choices, picture, clip = more.get("choices", ()), more.get("picture"), more.get("clip")
        media = filter(None, (picture and picture.digest, clip and clip.identity))
        usual = TRUE_OR_FALSE if isinstance(answer, bool) else CHOICE if choices else TYPED
        kind = more.pop("kind", usual)
        return cls(question_id(text, choices, tuple(media)), kind, text, str(answer), **more)

    @property
    def is_true(self) -> bool:
        return self.answer == "True"

    @property
    def id_by_answer(self) -> str:
        """This stands for a choice question where a show kept only the right one of its choices."""
        return question_id(self.text, (self.answer,))

    def is_among(self, gists: Container[str]) -> bool:
        """Each of `gists` is the first part of an id."""
        ids = (self.id, self.id_by_answer) if self.choices else (self.id,)
        return any(each[:GIST_DIGITS] in gists for each in ids)

    @property
    def files(self) -> tuple[Picture | Clip, ...]:
        return tuple(each for each in (self.picture, self.answer_picture, self.clip) if each)


def media_of(question: Question, revealed: bool = False, playing: bool = True) -> Media | None:
    """Returns what a view says of the question that is up. `playing` is for its clip."""
    picture = (revealed and question.answer_picture) or question.picture
    clip = question.clip is not None
    if picture:
        shape = picture.width / picture.height
        return Media(question.id, picture.digest, shape, clip, clip and playing)
    return Media(question.id, clip=True, playing=playing) if clip else None


class Category(Struct, frozen=True, omit_defaults=True):
    name: str
    general: bool = False
    note: str = ""  # for the host to read out
    part_of: str = ""  # the name of the long category that it was dealt from

    @property
    def whole_name(self) -> str:
        return self.part_of or self.name


class Special(Struct, frozen=True):
    """This is what the special symbol wins. With no value, the rules' default applies."""

    name: str = ""
    value: int | None = None
    sidebar: bool = False


class Pack(Struct, frozen=True, dict=True):
    """A pack is a list of questions, with the categories that they belong to."""

    questions: tuple[Question, ...] = ()
    categories: tuple[Category, ...] = ()
    special: Special | None = None

    @classmethod
    def of(
        cls,
        categories: Iterable[tuple[Category, Iterable[Question]]],
        others: Iterable[Question] = (),
        special: Special | None = None,
    ) -> "Pack":
        """Makes a pack of each category with its questions, and `others` that are in none."""
        groups = list(categories)
        placed = (replace(q, category=n) for n, (_, group) in enumerate(groups) for q in group)
        return cls((*placed, *others), tuple(category for category, _ in groups), special)

    @cached_property
    def by_kind(self) -> dict[Kind, tuple[Question, ...]]:
        return {kind: tuple(q for q in self.questions if q.kind == kind) for kind in KINDS}

    @cached_property
    def by_category(self) -> tuple[tuple[Question, ...], ...]:
        """This is in the order of `categories`."""
        groups: list[list[Question]] = [[] for _ in self.categories]
        for each in self.questions:
            if each.category is not None:
                groups[each.category].append(each)
        return tuple(map(tuple, groups))

    @cached_property
    def by_id(self) -> dict[str, Question]:
        return {each.id: each for each in self.questions}

    @cached_property
    def is_of_one_rank(self) -> bool:
        """Says whether every game likes all of these questions equally."""
        return len({(each.source, each.riddlegram) for each in self.questions}) < 2

    def plus(self, other: "Pack") -> "Pack":
        """The other's questions go at the end, so that none of these changes its place."""
        added = (
            each
            if each.category is None
            else replace(each, category=len(self.categories) + each.category)
            for each in other.questions
        )
        categories = self.categories + other.categories
        return Pack((*self.questions, *added), categories, self.special or other.special)

    def keeping(self, wanted: Callable[[Question], bool], per_category: int = 0) -> "Pack":
        """A category goes too if it is left with no questions, or fewer than `per_category`."""
        kept = list(filter(wanted, self.questions))
        sizes = Counter(each.category for each in kept)
        staying = [n for n in range(len(self.categories)) if sizes[n] >= max(1, per_category)]
        places: dict[int | None, int | None] = {old: new for new, old in enumerate(staying)}
        places[None] = None
        questions = (
            replace(each, category=places[each.category])
            for each in kept
            if each.category in places
        )
        return Pack(tuple(questions), tuple(self.categories[n] for n in staying), self.special)

    def without(self, ids: Iterable[str]) -> "Pack":
        """Leaves these questions out, however this pack has typed them."""
        used = {each[:GIST_DIGITS] for each in ids}
        return self.keeping(lambda each: not (used and each.is_among(used)))


class Need(Struct, frozen=True):
    """This says which questions a game takes from a pack. By default it takes none."""

    kinds: tuple[Kind, ...] = ()
    noun: str = "question"  # what the game calls one
    per_category: int = 0  # how many it asks of each category; 0 if it ignores categories
    special: bool = False  # whether it awards the pack's special prize
    riddlegrams: Literal["first", "last"] = "first"  # when it draws them, among a pack's questions
    shared: bool = False  # it is for several games, each of which takes its own part later
    for_the_room: bool = False  # a quiz is among its games

    def rank(self, question: Question) -> tuple[int, bool]:
        """A question is drawn by lot only when none of a lower rank is left."""
        staged = question.riddlegram or question.for_the_stage
        return question.source, staged == (self.riddlegrams == "last")

    def preferred(self, questions: Sequence[Question], left: Iterable[int]) -> list[int]:
        """Narrows the places in `questions` that are left to those that may be drawn next."""
        ranks = {place: self.rank(questions[place]) for place in left}
        best = min(ranks.values(), default=None)
        return [place for place, rank in ranks.items() if rank == best]

    def taken_from(self, pack: Pack) -> Pack:
        """Returns the part of the pack that the game plays."""
        questions = tuple(each for each in pack.questions if each.kind in self.kinds)
        taken = Pack(questions, pack.categories, pack.special if self.special else None)
        return taken.keeping(lambda each: True)

    def parts(self, size: int) -> int:
        """Returns how many times the game can play a category of this many questions."""
        whole = size // self.per_category if self.per_category else 1
        return whole if size >= LONG_CATEGORY else min(whole, 1)

    def playable(self, pack: Pack) -> Pack:
        """A long category is dealt into as many as it will fill, and a short one is left out."""
        taken = self.taken_from(pack)
        if not self.per_category or self.shared:
            return taken
        groups = zip(taken.categories, taken.by_category, strict=True)
        dealt = (part for each, questions in groups for part in self._dealt(each, questions))
        return Pack.of(dealt, special=taken.special)

    def _dealt(
        self, category: Category, questions: Sequence[Question]
    ) -> Iterator[tuple[Category, Sequence[Question]]]:
        ranked, size = sorted(questions, key=self.rank), self.per_category
        parts = self.parts(len(ranked))
        for number in range(parts):
            ending = f" ({number + 1})"
            name = cut(category.name, CATEGORY_LENGTH - len(ending)) + ending
            part = replace(category, name=name, part_of=category.name) if parts > 1 else category
            spares = ranked[parts * size + number :: parts]
            yield part, ranked[number * size : (number + 1) * size] + spares

    def is_met_by(self, pack: Pack) -> bool:
        return not self.kinds or bool(self.playable(pack).questions)

    def measure(self, pack: Pack) -> int:
        """Counts what the game uses up: whole categories, or else single questions."""
        playable = self.playable(pack)
        return len(playable.categories if self.per_category else playable.questions)
