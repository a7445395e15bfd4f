"""Knows how a list is numbered, lettered and labelled in other scripts."""

import re
import unicodedata

from toam.rules.characters import in_ascii_digits, without_strays

QUESTION_WORDS = "السؤال سؤال שאלה प्रश्न सवाल คำถาม 问题 問題 题目 題目 質問 문제 질문"
ANSWER_WORDS = "الجواب جواب الإجابة الاجابة תשובה उत्तर जवाब คำตอบ เฉลย 答案 答え 正解 解答 정답"
CATEGORY_WORDS = "الفئة קטגוריה श्रेणी หมวด หมวดหมู่ 类别 類別 分类 カテゴリー ジャンル 분류 카테고리"
_ASKS = "|".join((*QUESTION_WORDS.split(), "س", "ข้อ", "問", "第"))
_TELLS = "|".join((*ANSWER_WORDS.split(), "答", "답", "ตอบ"))
_ALPHABETS = ("أبجدهو", "ا", "אבגדהו", "कखगघङ", "กขคงจฉ", "アイウエオカ", "가나다라마바")
_AS_LATIN = {ord(e): "abcdef"[n] for letters in _ALPHABETS for n, e in enumerate(letters)}
_OWN_LETTER = f"[{''.join(_ALPHABETS)}]ـ?"
_NUMBER = re.compile(
    rf"(?:(?:{_ASKS}) ?(?P<named>\d{{1,5}}) ?[题題問]?[.:：．、)-]?"
    r"|[(（]?(?P<number>\d{1,5}) ?(?:[）、]|[．：](?!\d)|-(?= ?[\u0590-\u06ff])))\s*"
)
_CHOICE = re.compile(
    rf"(?<!\S)[(（]?(?:(?P<own>{_OWN_LETTER})(?:[)）．]|[.-](?=\s))"
    r"|(?P<latin>[A-Fa-fＡ-Ｆａ-ｆ])(?:[）．、：]|\.(?=[\u3040-\ud7af]))|(?P<ringed>[①-⑥]))\s*"
)
_ANSWER = re.compile(
    rf"(?:(?<!\S)|(?<=[？。]))(?:(?:{_TELLS}) ?[:：]|Answer ?：)\s*",
    re.IGNORECASE,
)
_ANSWERS = re.compile(rf"(?:{_TELLS}|الإجابات|الأجوبة|תשובות)[ :：]*")


def latin_letter(text: str) -> str:
    """Returns b for ب, ב or ข, and any other text as it is."""
    return text[0].translate(_AS_LATIN) if re.fullmatch(_OWN_LETTER, text) else text


def with_english_labels(text: str) -> str:
    """Rewrites each line's labels, and leaves its words and every line break as they are."""
    if text.isascii():
        return text
    return re.sub(r"[^\r\n]+", lambda line: _relabelled(line[0]), without_strays(text))


def _relabelled(line: str) -> str:
    words = line.lstrip()
    if found := _NUMBER.match(words):
        line = f"{in_ascii_digits(found['named'] or found['number'])}) {words[found.end() :]}"
    elif _CHOICE.match(words):
        line = _lettered(words)
    elif _ANSWERS.fullmatch(words):
        return "Answers"
    return _ANSWER.sub(" Answer: ", line)


def _lettered(line: str) -> str:
    """A later label must be the next in order, since د. is also how Dr. is written."""
    keys: list[str] = []

    def in_latin(label: re.Match[str]) -> str:
        typed = latin_letter(label["own"] or label["latin"] or label["ringed"])
        key = unicodedata.normalize("NFKC", typed).lower()
        follows_a_label = line[: label.start()] and _CHOICE.fullmatch(line[: label.start()])
        if keys and (follows_a_label or ord(key) != ord(keys[-1]) + 1):
            return label[0]
        keys.append(key)
        return f"{key}) "

    return _CHOICE.sub(in_latin, line)
