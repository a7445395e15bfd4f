"""Puts each finding beside its field, in the words that the page uses."""

import os
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from toam.formats.findings import Finding, Place
from toam.formats.yaml_tree import fold
from toam.prepare.evening_files import EVENING, PACKS, EveningFiles
from toam.prepare.forms import Setting, forms
from toam.prepare.views import Remark
from toam.rules.direction import in_english_order

# The page asks this itself, over the sheet's first rows.
HOW_TO_NAME = re.compile(r" It begins: .* Say which column is which, .*")
ASKS_FOR_COLUMNS = "Say which column is which."
# A field takes one value, whatever else its key may hold in the file.
ONLY_BY_HAND = re.compile(r"(,| or) (a list, such as \[a, b\]|indented lines of the form `.*?`)")
NOT_FOUND = re.compile(r"is not there: names are looked for .*|is outside .* beside the pack\.")


def remark_on(
    finding: Finding, is_error: bool, files: EveningFiles, packs: Mapping[Path, int]
) -> Remark:
    """`packs` has each pack's place in the evening's list."""
    text = HOW_TO_NAME.sub(f" {ASKS_FOR_COLUMNS}", finding.cause)
    text = NOT_FOUND.sub("is missing. Add it with “Add pictures and clips”.", text)
    text = ONLY_BY_HAND.sub("", text)
    text = re.sub(r"`([\w-]+)`", _as_labelled, text).replace(f"{files.evening.parent}{os.sep}", "")
    text, place = in_english_order(_as_a_sentence(text)), finding.place
    if place.file in packs:
        where = _as_a_sentence(str(place).removeprefix(str(place.file)).lstrip(", "))
        return Remark(is_error, (*PACKS, packs[place.file]), place.file.name, where, text)
    names = {path: name for name, path in files.paths.items()}
    own = next((e for e in (place, *reversed(finding.named_at)) if e.file in names), None)
    name, keys = (names[own.file], _keys_of(own)) if own else (EVENING, [])
    settings = forms()[name].along(keys)
    has_a_field = settings and len(settings) == len(keys) and settings[-1].control != "by-hand"
    labels = (
        e.label if isinstance(k, str) else f"{e.label} {k + 1}"
        for k, e in zip(keys, settings, strict=False)
    )
    where = (
        ""
        if own is place and has_a_field
        else str(place).removeprefix(f"{place.file.parent}{os.sep}")
    )
    return Remark(is_error, (name, *keys[: len(settings)]), " › ".join(labels), where, text)


def _keys_of(place: Place) -> list[str | int]:
    items = ((re.fullmatch(r"item (\d+)", each), each) for each in place.keys)
    return [int(item[1]) - 1 if item else fold(typed) for item, typed in items]


def _as_a_sentence(text: str) -> str:
    """A file's name keeps its own letters."""
    return text if re.match(r"\S+[./]\w", text) else text[:1].upper() + text[1:]


def _as_labelled(key: re.Match[str]) -> str:
    return f"“{_labels().get(key[1], key[1])}”"


@cache
def _labels() -> dict[str, str]:
    """Returns the label of each key that has only one."""

    def every(setting: Setting) -> Iterator[Setting]:
        yield setting
        for part in setting.parts:
            yield from every(part)

    labels: dict[str, set[str]] = {}
    for each in every(forms()[EVENING]):
        labels.setdefault(each.key, set()).add(each.label.partition(",")[0])
    return {key: each.pop() for key, each in labels.items() if len(each) == 1}
