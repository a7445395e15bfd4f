"""A question as the audience has it, whichever game asks it, and the ways to name its parts."""

from msgspec import Struct

from toam.rules.direction import isolated
from toam.rules.messages import Text, joined, message
from toam.rules.questions import TRUE_OR_FALSE, TYPED, Kind, Question

LETTERS = "ABCDEF"


class PosedQuestion(Struct, frozen=True):
    """Make it with `pose`. The picture itself and the state of the clip are in `View.media`."""

    id: str
    text: str
    kind: Kind = TYPED
    choices: tuple[str, ...] = ()  # lettered in this order
    exact: bool = False  # only its very words are right, so it is set in quotation marks
    in_tiles: bool = False  # each word stands for a word of the answer
    has_picture: bool = False
    has_clip: bool = False
    answer: Text = ""  # once it has been revealed; a choice has its letter
    right: int | None = None  # the right choice's place, once it has been revealed

    @property
    def shown_text(self) -> Text:
        return message("exact-words", text=self.text) if self.exact else self.text

    @property
    def is_only_text(self) -> bool:
        return not (self.choices or self.has_picture or self.has_clip)

    @property
    def lettered_choices(self) -> tuple[str, ...]:
        return tuple(lettered(n, isolated(each)) for n, each in enumerate(self.choices))


def pose(question: Question, revealed: bool = False) -> PosedQuestion:
    # A simulation makes millions of these, and to name the fields would slow it.
    return PosedQuestion(
        question.id,
        question.text,
        question.kind,
        question.choices,
        question.exact and question.riddlegram,
        question.riddlegram,
        bool(question.picture or (revealed and question.answer_picture)),
        bool(question.clip),
        _shown_answer(question) if revealed else "",
        right_choice(question) if revealed else None,
    )


def _shown_answer(question: Question) -> Text:
    if question.kind == TRUE_OR_FALSE:
        return truth_in_words(question.is_true)
    place = right_choice(question)
    return question.answer if place is None else _shown_choice(question, place)


def truth_in_words(truth: bool) -> Text:
    return message("is-true" if truth else "is-false")


def shown_letter(place: int) -> Text:
    """Returns a choice's letter in the show's alphabet. The crew always has A to F."""
    return message(f"choice-{LETTERS[place].lower()}")


def _shown_choice(question: Question, place: int) -> Text:
    return joined(": ", shown_letter(place), question.choices[place])


def lettered(place: int, choice: str) -> str:
    return f"{LETTERS[place]}: {choice}"


def right_choice(question: Question) -> int | None:
    return question.choices.index(question.answer) if question.choices else None


def answer_in_full(question: Question) -> str:
    place = right_choice(question)
    return question.answer if place is None else lettered(place, question.answer)


def _place_of_letter(question: Question, given: str) -> int | None:
    places = {letter: place for place, letter in enumerate(LETTERS[: len(question.choices)])}
    return places.get(given.upper())


def spelled_out(question: Question, given: str) -> str:
    """Returns what somebody gave as an answer, with the choice's text if it was only a letter."""
    place = _place_of_letter(question, given)
    return given if place is None else lettered(place, question.choices[place])


def shown_spelled_out(question: Question, given: str) -> Text:
    """Does for the audience what `spelled_out` does for the crew."""
    place = _place_of_letter(question, given)
    return given if place is None else _shown_choice(question, place)


def named(question: Question) -> str:
    """Tells it from others with the same text, for the crew, once its answer is out."""
    media = question.picture or question.clip
    if not (media or question.choices):
        return question.text
    if media and question.kind == TRUE_OR_FALSE:
        file = media.file.replace("\\", "/").rpartition("/")[2]
        return f"{question.text} ({file}, {media.digest[:4]})"
    return f"{question.text} ({question.answer})"
