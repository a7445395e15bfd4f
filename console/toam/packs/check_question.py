"""Turns one row of a draft into a question, and notes its faults."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from msgspec.structs import replace

from toam.formats.decoders import Decoders
from toam.formats.scalars import TRUTHS, keyword
from toam.formats.text import quoted
from toam.packs import wording
from toam.packs.check_values import ValueChecker
from toam.packs.draft import Draft, DraftQuestion, Value
from toam.packs.media import BadMedia, MediaReader
from toam.rules import characters, limits
from toam.rules.media import Clip, Picture
from toam.rules.questions import CHOICE, GIST_DIGITS, NEAREST, TRUE_OR_FALSE, Question

MOST_POINTS, MOST_SECONDS = 1_000_000, 3600
CLIP_COLUMNS = ("clip", "start", "length")


class QuestionChecker:
    def __init__(self, draft: Draft, values: ValueChecker, decoders: Decoders) -> None:
        self.findings, self.values = draft.findings, values
        self.media = MediaReader(draft.path, decoders)
        for row in draft.questions:
            self._expect_media(row)

    def _expect_media(self, row: DraftQuestion) -> None:
        if row["clip"].is_given and not any(row[name].fault for name in CLIP_COLUMNS):
            self.media.expect_clip(row["clip"].text, *_part(row))
        for entry in row["picture"], row["answer picture"]:
            if entry.is_given and not entry.fault:
                self.media.expect_picture(entry.text, entry.picture)

    def question(self, row: DraftQuestion) -> Question:
        values, riddlegram = self.values, row.called == "riddlegram" and row.kind != TRUE_OR_FALSE
        inside = wording.unquoted(row["text"].text) if riddlegram else None
        asked = row["text"] if inside is None else replace(row["text"], text=inside)
        called = "statement" if row.kind == TRUE_OR_FALSE else row.called
        text = values.text(asked, called, limits.QUESTION_LENGTH)
        if " " not in text and text.count("%20") > 1:
            cause = f"the {called} has %20 for its spaces. Download it with the default encoding."
            self.findings.error(asked.place, cause)
        more = self.extras(row)
        if row.kind != CHOICE and any(
            row.kind != TRUE_OR_FALSE or keyword(each.text) not in TRUTHS
            for each in (*row.offered, *row.wrong)
        ):
            self.findings.doubt(row.place, f"the choices are not read, as the kind is {row.kind}.")
        if row.kind in (TRUE_OR_FALSE, NEAREST) and any(each.is_given for each in row.accept):
            what = "a statement" if row.kind == TRUE_OR_FALSE else "a nearest question"
            self.findings.warn(asked.place, f'"accept" is not read for {what}.')
        if row.kind == TRUE_OR_FALSE:
            return Question.of(
                text, values.truth(row["answer"], "the answer", "true or false"), **more
            )
        if row.kind == NEAREST:
            return Question.of(text, values.number(row["answer"]), kind=NEAREST, **more)
        if row.kind != CHOICE:
            given = row.given | {"answer": values.in_the_language(row["answer"])}
            row = replace(row, given=given, accept=(*map(values.in_the_language, row.accept),))
        answer = values.text(row["answer"], "answer", limits.ANSWER_LENGTH)
        if riddlegram and (telling := wording.telling_words(text, answer)):
            given_away = ", ".join(map(quoted, telling))
            self.findings.warn(asked.place, f"the riddlegram has {given_away} from its own answer.")
        question = Question.of(
            text,
            answer,
            choices=self.choices(row, answer) if row.kind == CHOICE else (),
            riddlegram=riddlegram,
            exact=values.flag(row["exact"], "exact") or inside is not None,
            accept=self.accepted(row),
            **more,
        )
        return question if row.offered or not row.wrong else _mixed(question)

    def choices(self, row: DraftQuestion, answer: str) -> tuple[str, ...]:
        entries = row.offered or [each for each in row.wrong if each.text != answer]
        texts = [self.values.text(each, "choice", limits.CHOICE_LENGTH) for each in entries]
        texts += [] if row.offered else [answer]
        if not 2 <= len(texts) <= limits.MOST_CHOICES:
            cause = f"a choice question has from 2 to {limits.MOST_CHOICES} choices"
            self.findings.error(
                row.place, f"{cause}, and this has {len(texts) if entries else 'none'}."
            )
        elif len(set(map(characters.in_one_typing, texts))) < len(texts):
            self.findings.error(row.place, "two of the choices are the same.")
        if row.offered and row.wrong:
            self.findings.doubt(row.place, "the wrong answers are not read, as it has choices too.")
        return tuple(texts)

    def accepted(self, row: DraftQuestion) -> tuple[str, ...]:
        given = [entry for entry in row.accept if entry.is_given]
        if len(given) > limits.MOST_ACCEPTED:
            cause = f"there are {len(given):,} accepted answers, of {limits.MOST_ACCEPTED} at most."
            self.findings.error(given[0].place, cause)
            return ()
        texts = [self.values.text(each, "accepted answer", limits.ANSWER_LENGTH) for each in given]
        if len(texts) > 1 and (total := sum(map(characters.length, texts))) > limits.ACCEPT_LENGTH:
            size = f"{total:,} characters, of {limits.ACCEPT_LENGTH} at most"
            self.findings.error(given[0].place, f"the accepted answers are too long: {size}.")
        return tuple(text for text in dict.fromkeys(texts) if text != row["answer"].text)

    def extras(self, row: DraftQuestion) -> dict[str, Any]:
        """Returns the fields that a question of any kind may have."""
        values, fact = self.values, row["fact"]
        return {
            "fact": values.text(fact, "fact", limits.FACT_LENGTH) if fact.is_given else "",
            "picture": self.picture(row["picture"]),
            "answer_picture": self.picture(row["answer picture"]),
            "clip": self.clip(row),
            "points": values.amount(row["points"], "number of points", MOST_POINTS),
            "seconds": values.amount(row["seconds"], "time limit", MOST_SECONDS, least=1),
        }

    def picture(self, entry: Value) -> Picture | None:
        if entry.is_given:
            with self.blaming(entry):
                if entry.fault:
                    raise BadMedia(f"the picture {entry.fault}")
                read = self.media
                return (
                    read.placed_picture(entry.picture)
                    if entry.picture
                    else read.picture(entry.text)
                )
        return None

    def clip(self, row: DraftQuestion) -> Clip | None:
        entry, start = row["clip"], row["start"]
        if entry.is_given:
            with self.blaming(entry):
                for name in CLIP_COLUMNS:
                    if row[name].fault:
                        raise BadMedia(f"the {name} {row[name].fault}")
                return self.media.clip(entry.text, *_part(row))
        elif start.is_given and start.text != "0.0":
            self.findings.doubt(row.place, "this row has a start, but no clip.")
        return None

    @contextmanager
    def blaming(self, entry: Value) -> Iterator[None]:
        try:
            yield
        except BadMedia as error:
            self.findings.error(entry.place, str(error), secret=str(error))


def _part(row: DraftQuestion) -> tuple[float, float | None]:
    """Returns the start and the length of the row's clip."""
    start, length = (float(e.text) if e.is_given else None for e in (row["start"], row["length"]))
    return start or 0.0, length


def _mixed(question: Question) -> Question:
    """The question's identity fixes the order, so that printed cards agree with the screen."""

    def place(choice: str) -> bytes:
        return sha256(f"{question.id[:GIST_DIGITS]} {choice}".encode()).digest()

    return replace(question, choices=tuple(sorted(question.choices, key=place)))
