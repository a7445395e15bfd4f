"""Names and questions in many scripts, for the samples of every scene."""

import re
from functools import partial
from itertools import chain, cycle, islice

from msgspec.structs import replace

from tests.screens.audience.evening_samples import evening_frames
from tests.screens.audience.illustrated import SIZES, illustrated, questions
from tests.screens.audience.quiz_samples import quiz_frames
from tests.screens.audience.samples import PLAIN, frames
from toam.look.words import Words
from toam.rules import limits
from toam.rules.characters import characters, cut
from toam.rules.media import Clip, Picture
from toam.rules.questions import Question
from toam.screens.audience.crowding import what_to_cut
from toam.screens.audience.drawing.shaping import Typeface

# Each has a name, and a sentence with the marks that make its script tall.
SCRIPTS = {
    "arabic": ("نُور الهُدى", "أَيُّ كَوْكَبٍ هُوَ الأَقْرَبُ إِلَى الشَّمْسِ؟ "),
    "hebrew": ("נועה כהן", "מהי עיר הבירה של צרפת (France) מאז 987? "),
    "devanagari": ("प्रिया शर्मा", "क्षेत्रफल में सबसे बड़ा महासागर कौन-सा है? "),
    "thai": ("ไก่ น้ำผึ้ง", "แม่น้ำสายใดไหลผ่านใจกลางกรุงเทพมหานครก่อนจะไหลลงสู่อ่าวไทยที่ปากน้ำ"),
    "chinese": ("李明", "下列哪一座城市位于中国的最北边，冬天也最冷？"),
    "japanese": ("さくら", "『吾輩は猫である』を書いたのは誰ですか。"),
    "korean": ("김민준", "한글을 만든 왕은 누구입니까? "),
    "emoji": ("🦉 Owls", "Which film is 🦁👑, and who is 👨‍👩‍👧‍👦 in 🇯🇵? "),
    "only emoji": ("🦉🦁", "🦁👑🦉👨‍👩‍👧‍👦🇯🇵"),
}


def in_arabic(look):
    return replace(look, words=Words("ar"))


def text_in(script, length, start=""):
    filler = chain(characters(start), cycle(characters(SCRIPTS[script][1])))
    return "".join(islice(filler, length)).strip()


def words_in(script):
    """Returns texts that each have the most characters that are allowed."""
    name, text = SCRIPTS[script][0], partial(text_in, script)
    return PLAIN._replace(
        names=(text(limits.NAME_LENGTH, f"{name} "), text(limits.NAME_LENGTH), "李明" + name),
        categories=(text(limits.CATEGORY_LENGTH), text(limits.CATEGORY_LENGTH, name), name),
        question=text(limits.QUESTION_LENGTH), answer=text(limits.ANSWER_LENGTH),
        prize=text(limits.PRIZE_NAME_LENGTH), crowd=9, rehearsal=True,
        round=text(80),
    )  # fmt: skip


def advice_for(look, posed, is_narrow):
    """Returns the cuts that a check asks for in a sample question, for one shape of screen."""
    text, choices, size, clip = posed
    question = Question.of(
        text, "answer", choices=choices, picture=Picture("", "", 0, *SIZES[size]) if size else None,
        clip=Clip("") if clip else None,
    )  # fmt: skip
    advice = what_to_cut(Typeface.for_words(look.text_fonts, look.words), question)
    wide, _, narrow = advice.partition("4:3")
    return dict(
        re.findall(
            r"(question|choice) from \D*\d+ characters to (\d+)", narrow if is_narrow else wide
        )
    )


def cut_as_advised(look, words, is_narrow):
    """Cuts each sample question just as much as a check asks, and no more."""
    posed = {}
    for name, (text, choices, *media) in questions(words).items():
        cuts = advice_for(look, (text, choices, *media), is_narrow)
        of_text, of_choice = (int(cuts.get(each, 999)) for each in ("question", "choice"))
        posed[name] = (cut(text, of_text), tuple(cut(e, of_choice) for e in choices), *media)
    return words._replace(posed=posed)


def every_frame(words, files):
    """Returns every scene of every game and of an evening, with these texts."""
    groups = {
        "": frames(words),
        "illustrated ": illustrated(words, files),
        "quiz ": quiz_frames(words, files),
        "evening ": evening_frames(words),
    }
    return {kind + name: each for kind, group in groups.items() for name, each in group.items()}
