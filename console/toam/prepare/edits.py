"""Carries out the steps of an edit. A page can name no file but one that it has sent."""

import os
import unicodedata
from pathlib import Path

from toam.formats import pictures
from toam.formats.fence import real
from toam.formats.text import printable
from toam.formats.yaml_edits import Keys, Tree
from toam.games.registry import GAMES
from toam.prepare import requests
from toam.prepare.evening_files import EveningFiles
from toam.prepare.forms import NAMES_A_FILE, Setting, traits_of
from toam.prepare.uploads import SOUNDS, Uploads, ending, plain_name, shown
from toam.problem import Problem
from toam.rules.characters import without_strays

KEPT_IN = {"picture": "pictures", "sound": "music"}
ENDINGS = {"picture": pictures.ENDINGS, "sound": SOUNDS}
LONGEST_TEXT = 10_000
DEEPEST = 6


def take_step(files: EveningFiles, step: requests.Step, uploads: Uploads) -> None:
    setting = files.setting_at(step.at)
    match step:
        case requests.Put():
            files.put(step.at, _allowed(files, setting, step.value))
            if step.at[-1] == "play" and isinstance(step.value, str) and step.value in GAMES:
                _fit_to_its_game(files, step.at[:-1], step.value)
        case requests.Insert():
            values = step.value if isinstance(step.value, list) else [step.value]
            item = files.setting_at([*step.at, 0])
            files.insert(step.at, step.place, [_allowed(files, item, each) for each in values])
        case requests.Remove():
            files.remove(step.at)
        case requests.Move():
            files.move(step.at, step.source, step.target)
        case requests.Attach():
            _attach(files, step, setting.control, uploads)


def _fit_to_its_game(files: EveningFiles, item: Keys, game: str) -> None:
    for each in files.setting_at(item).parts:
        if each.only_for not in ("", *traits_of(GAMES[game])):
            files.put([*item, each.key], "")


def _allowed(files: EveningFiles, setting: Setting, sent: object) -> Tree:
    value = _tidied(sent, DEEPEST)
    for part, each in setting.leaves(value):
        is_starter = part and part.control == "pack" and each == "starter"
        if part is None or part.control == "by-hand":
            raise Problem("The page has no form for that.")
        if each and part.control in NAMES_A_FILE and not is_starter:
            raise Problem("A file is added by choosing it, and not by its name.")
        # Nothing says whether a key with no label names a file.
        if not part.is_labelled and part.control == "text" and _leads_out(files, str(each)):
            raise Problem("That names a file outside this folder.")
    if setting.opened(value) != value and isinstance(value, list):
        raise Problem("That is not a list.")
    return value


def _leads_out(files: EveningFiles, name: str) -> bool:
    folder, typed = real(files.evening.parent), os.path.expanduser(name.replace("\\", "/"))  # noqa: PTH111
    return not real(folder / typed).is_relative_to(folder)


def _tidied(sent: object, depth: int) -> Tree:
    if isinstance(sent, str) and len(sent) <= LONGEST_TEXT:
        lines = (
            unicodedata.normalize("NFC", without_strays(sent))
            .replace("\xa0", " ")
            .strip()
            .splitlines()
        )
        return "\n".join(printable(each).rstrip() for each in lines)
    if isinstance(sent, list) and depth:
        return list(filter(None, (_tidied(each, depth - 1) for each in sent)))
    if isinstance(sent, dict) and depth:
        return {key: _tidied(each, depth - 1) for key, each in sent.items()}
    raise Problem("That is far too long, or is not text.")


def _attach(files: EveningFiles, step: requests.Attach, control: str, uploads: Uploads) -> None:
    if control not in KEPT_IN:
        raise Problem("That field does not take a file.")
    if ending(step.upload) not in ENDINGS[control]:
        raise Problem(f"{shown(step.upload)} should end in one of {', '.join(ENDINGS[control])}.")
    beside = files.paths.get(str(step.at[0]), files.evening).parent
    file = files.unused_name(beside / KEPT_IN[control], plain_name(step.upload))
    files.others[file] = uploads.arrived(step.upload)
    files.put(step.at, name_from(beside, file))


def name_from(folder: Path, file: Path) -> str:
    return file.relative_to(folder).as_posix()
