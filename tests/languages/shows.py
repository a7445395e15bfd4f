"""Shows in which all that people typed is in Russian, so every Latin word is the console's own."""

from random import Random
from unittest.mock import patch

import yaml

from toam.evening import playing_out
from toam.launcher.evening_look import look_for
from toam.look.load import load_look
from toam.look.requests import in_the_look
from toam.look.stock import ASSETS
from toam.store.request import Request
from toam.store.starting import create_show, new_setup

LANGUAGES = sorted({each.stem for each in (ASSETS / "words").glob("*.yaml")} - {"en"})
MATCH, RISK = "three-on-a-match", "five-card-risk"
PLAYERS = ["Ада", "Бен", "Вера"]
ROOMS_QUESTIONS = {
    "Мир": [
        {"text": "Что севернее?", "choices": ["Рим", "Осло", "Каир"], "answer": "Осло"},
        {"text": "Что звучит?", "answer": "Гудок", "clip": "sound.wav", "fact": "Он громкий."},
        {"text": "Какова высота?", "type": "nearest", "answer": 8849},
    ],
    "Море": [{"text": "Кит дышит воздухом.", "answer": True}],
    "Сад": [{"text": "Что это?", "answer": "Яблоко", "picture": "apple.png"}],
}
# No title, round or table is named, and each is left to the console.
EVENINGS = {
    "tables": {
        "tables": 3,
        "players": PLAYERS[:1],
        "currency": "points",
        "prizes": {"currency": "€", "places": [150, "Корзина"], "room": [20, "Конфеты"]},
        "order": [
            {"slide": "Привет"},
            {"how-to-play": "quiz"},
            {"play": "quiz", "categories": [*ROOMS_QUESTIONS], "speed": True, "seats": 2},
            {"play": "quiz", "questions": 1, "reveal": "end", "sponsor": "Кино"},
            {"standings": "room"},
            {"interval": 5},
            {"how-to-play": MATCH},
            {"play": MATCH, "games": 1, "rules": "buzzers.yaml"},
            {"standings": "stage"},
            "prizes",
        ],
    },
    "phones": {
        "players": PLAYERS,
        "currency": "€",
        "prizes": {"currency": "€", "rate": 0.5, "cap": 1000},
        "order": [
            {"qualifier": {"statements": 2, "seats": 1}},
            {"play": MATCH, "heats": True, "rules": "buzzcodes.yaml"},
            {"how-to-play": RISK},
            {"play": RISK, "who": "top 3", "scores": "reset"},
            "prizes",
        ],
    },
}
# A game that begins with empty podiums has the computer players name who joins.
SHOWS = (*EVENINGS, RISK, "quiz")


def _pack():
    def category(c):
        questions = [{"text": f"Загадка {c} {n}", "answer": f"Ответ {n} {c}"} for n in range(5)]
        if c % 2:
            return {"name": f"Тема {c}", "riddlegrams": questions}
        choices = ({"choices": ["Нет", each["answer"]]} for each in questions)
        return {"name": f"Тема {c}", "questions": [*map(dict.__or__, questions, choices)]}

    rooms = [{"name": name, "questions": each} for name, each in ROOMS_QUESTIONS.items()]
    statements = [{"text": f"Факт {n}", "answer": Random(n).random() < 0.5} for n in range(20)]
    return {"categories": [*rooms, *map(category, range(30))], "statements": statements}


def translated_show(folder, name, language, file=None):
    """Returns one of `SHOWS`, and its look."""
    short = {way: {"recognise": way, "riddlegrams": 3} for way in ("buzzers", "buzzcodes")}
    files = {way: {MATCH: {"showdown": each}} for way, each in short.items()} | {
        "pack": _pack(),
        "look": {"language": language, "show-margin": True},
        "evening": EVENINGS.get(name, {}) | {"packs": ["pack.yaml"], "look": "look.yaml"},
    }
    for stem, content in files.items():
        (folder / f"{stem}.yaml").write_text(yaml.safe_dump(content, allow_unicode=True), "utf-8")
    (folder / "apple.png").write_bytes((ASSETS / "images/apple.png").read_bytes())
    (folder / "sound.wav").write_bytes((ASSETS / "sounds/right.wav").read_bytes())
    look = load_look(folder / "look.yaml")
    if name in EVENINGS:
        request = Request(evening=folder / "evening.yaml", seed=2)
    elif name == "quiz":
        (folder / "pack.yaml").write_text(
            yaml.safe_dump({"categories": _pack()["categories"][1:3]})
        )
        request = Request(name, packs=(folder / "pack.yaml",), tables=2, seed=2)
    else:
        request = Request(name, packs=(folder / "pack.yaml",), seed=2)
    with patch.object(playing_out, "TRIALS", 1):  # rougher times, for quicker tests
        show = create_show(new_setup(in_the_look(request, look)), file)
    return show, look_for(show, look)
