"""Keeps the titles and prizes that the page supplies in the show's language."""

from collections.abc import Iterator

from toam.formats.yaml_edits import Keys, Tree
from toam.look.languages import locale_of
from toam.look.words import Words, english
from toam.prepare import requests
from toam.prepare.evening_files import EVENING, EveningFiles
from toam.rules.characters import tidy
from toam.rules.room.facts import MOST_TABLES

ORDER, TABLES = (EVENING, "order"), (EVENING, "tables")
_KEY_PREFIX = "stock-"
_READ_BY_GUESTS = {"title", "name", "places", "room", "tables"}
_NAMED_BY_THE_PRODUCER = {"players", "sponsor"}


def words_of(files: EveningFiles) -> Words:
    """Returns the language's stock words. A code that is not valid is left to the check."""
    try:
        return Words(str(locale_of(files.value_at(("look", "language")) or "en")))
    except ValueError:
        return english()


def follow_the_language(files: EveningFiles, edit: requests.Edit, before: Words) -> str:
    """Rewrites those that are still as they came, and returns what the producer is to be told."""
    now = words_of(files)
    if now.locale == before.locale:
        for step in edit.steps:
            if isinstance(step, requests.Insert) and tuple(step.at) == ORDER:
                _translate(files, (*ORDER, step.place), before, now)
            elif tuple(step.at) == TABLES and not edit.typing:
                _translate(files, TABLES, before, now)
        return ""
    has_changed = _translate(files, (EVENING,), before, now)
    return "The titles and prizes that you had not changed are translated too." * has_changed


def _translate(files: EveningFiles, under: Keys, before: Words, now: Words) -> bool:
    new = dict(zip(_supplied(english()) + _supplied(before), _supplied(now) * 2, strict=True))
    if not (at_first := files.value_at(under)):
        return False
    for at, old in _read_by_guests(at_first, under):
        files.put(at, new.get(old, old) if isinstance(old, str) else [new.get(e, e) for e in old])
    return bool(files.value_at(under) != at_first)


def _supplied(words: Words) -> list[str]:
    titles = (words.say(key) for key in english().phrases if key.startswith(_KEY_PREFIX))
    tables = (words.say("table-number", number=n + 1) for n in range(MOST_TABLES))
    return [tidy(each) for each in (*titles, *tables)]


def _read_by_guests(value: Tree, at: Keys) -> Iterator[tuple[Keys, Tree]]:
    """The tables' names are one field, so they come as a list."""
    if isinstance(value, str) or at == TABLES:
        if next(each for each in reversed(at) if isinstance(each, str)) in _READ_BY_GUESTS:
            yield at, value
    elif value:
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            if key not in _NAMED_BY_THE_PRODUCER:
                yield from _read_by_guests(each, (*at, key))
