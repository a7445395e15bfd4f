"""Names and questions in many scripts, for the samples of every scene."""

from itertools import chain, cycle, islice

from msgspec.structs import replace

from tests.screens.audience.evening_samples import evening_frames
from tests.screens.audience.illustrated import illustrated
from tests.screens.audience.quiz_samples import quiz_frames
from tests.screens.audience.samples import PLAIN, frames
from toam.look.words import Words
from toam.rules import limits
from toam.rules.characters import characters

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
}
# These have wide characters, so this share of a limit is as long as the whole in Latin letters.
SHARES = {"devanagari": 0.8, "thai": 0.8, "chinese": 0.4, "japanese": 0.4, "korean": 0.4}


def in_arabic(look):
    return replace(look, words=Words("ar"))


def words_in(script, share):
    """Returns texts that each have this share of the most characters that are allowed."""
    name, sentence = SCRIPTS[script]

    def text(length, start=""):
        filler = chain(characters(start), cycle(characters(sentence)))
        return "".join(islice(filler, int(length * share))).strip()

    return PLAIN._replace(
        names=(text(limits.NAME_LENGTH, f"{name} "), name, SCRIPTS["chinese"][0] + name),
        categories=(text(limits.CATEGORY_LENGTH), name, text(20)),
        question=text(limits.QUESTION_LENGTH), answer=text(limits.ANSWER_LENGTH),
        prize=text(limits.PRIZE_NAME_LENGTH), crowd=9, rehearsal=True, share=share,
    )  # fmt: skip


def every_frame(words, files):
    """Returns every scene of every game and of an evening, with these texts."""
    groups = {
        "": frames(words),
        "illustrated ": illustrated(words, files),
        "quiz ": quiz_frames(words, files),
        "evening ": evening_frames(words),
    }
    return {kind + name: each for kind, group in groups.items() for name, each in group.items()}
