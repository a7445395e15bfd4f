"""Every word of every scene comes from the show's words."""

import ast
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import toam
from tests.screens.audience.evening_samples import evening_frames
from tests.screens.audience.samples import PLAIN, frames
from tests.screens.audience.screen import Screen
from toam.games.match.rules.view import ROWS
from toam.games.risk.rules.deck import THEMES
from toam.games.risk.rules.view import LINES
from toam.look.words import Words, shipped
from toam.rules.forms import Choice
from toam.rules.messages import message
from toam.rules.room.asking import TRUE_OR_FALSE, room_form
from toam.rules.views import rank
from toam.show.views import RoomQuestionView, RoomView

SOURCE = Path(toam.__file__).parent
WORDED = ("**/scenes/*.py", "screens/audience/parts/*.py", "**/captions.py")
SCENES = [file for pattern in WORDED for file in SOURCE.glob(pattern)]
ENGLISH, GERMAN = shipped("en"), shipped("de")


def latin_words(*texts):
    return {word for text in texts for word in re.findall(r"[^\W\d_а-я]{2,}", text.casefold())}


def strings(node):
    found = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
    return [each for each in found if isinstance(each, str)]


@pytest.mark.slow
def test_every_word_of_every_scene_comes_from_the_catalogue(look):
    """With the catalogue turned into digits, and users' texts in Russian, no Latin is left."""
    own = {key: {"other": f"{n}"} for n, key in enumerate(ENGLISH)}
    words = PLAIN._replace(
        names=("Ада", "Бен", "Дина"), categories=("Кино",) * 3, question="Вопрос", answer="Ответ",
        prize="Приз", currency="€", crowd=9, rehearsal=True,
    )  # fmt: skip
    calls = tuple(
        Choice("Call", shown_as=message(e), colour="red") for e in ("card-wins", "card-loses")
    )
    rooms = [
        RoomView(url="http://1.2.3.4", leaders=rank({"Ада": 1}), at_ease=True),
        RoomView(url="http://1.2.3.4", present=5, board=True),
    ]
    for heading, choices in (
        (message("call-card", number=2), calls),
        (message("true-or-false"), TRUE_OR_FALSE),
    ):
        question = RoomQuestionView(form=room_form("", heading, "", choices), open=True, answered=2)
        for each in (question, replace(question, open=False, split=(1, 1))):
            rooms.append(RoomView(url="http://1.2.3.4", questions=(each,)))
    scenes = frames(words) | {
        f"evening {name}": frame
        for name, frame in evening_frames(words).items()
        if not name.startswith(("slide", "interval ", "how-to unpictured"))
    }
    scenes |= {f"room {n}": replace(scenes["risk-answer"], room=e) for n, e in enumerate(rooms)}
    with Screen(replace(look, words=Words("de", own), show_margin=True)) as screen:
        left = {name: latin_words(*screen.texts(each)) for name, each in scenes.items()}
    assert {name: found for name, found in left.items() if found} == {}


def test_the_scenes_hold_no_words_and_ask_only_for_keys_that_there_are():
    for file in SCENES:
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if not isinstance(call, ast.Call) or not call.args:
                continue
            name = getattr(call.func, "attr", getattr(call.func, "id", ""))
            first = call.args[0]
            if name == "say":
                choices = (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,)
                keys = {each.value for each in choices if isinstance(each, ast.Constant)}
                assert keys <= set(ENGLISH), file
            elif name in ("text", "headline", "pill", "label", "figure", "header", "notice"):
                typed = (e for e in call.args if isinstance(e, ast.Constant | ast.JoinedStr))
                assert not latin_words(*(text for each in typed for text in strings(each))), file


def test_every_name_that_the_rules_give_has_its_key():
    keys = [f"row-{row}" for row in ROWS] + [f"line-{line}" for line in LINES]
    assert set(keys) <= set(ENGLISH)
    for name, theme in THEMES.items():
        assert Words().say(f"theme-{name}") == theme.title
        assert Words().say(f"loses-{name}") == f"{theme.loses}, or a joker"
