"""A producer's look file, laid over the stock look."""

import os
import re
from collections.abc import Callable
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from msgspec.structs import replace
from PIL import ImageColor

from toam.formats.fence import may_read, within_reach
from toam.formats.naming import note_name
from toam.formats.pictures import ENDINGS, check_image_file, read_image
from toam.formats.scalars import keyword
from toam.formats.settings import SettingsFile
from toam.formats.sounds import why_unplayable
from toam.formats.text import suggestion
from toam.formats.yaml_tree import fold
from toam.games.pictures import PictureSet
from toam.games.registry import GAMES
from toam.look import stock
from toam.look.colours import Colour, Colours
from toam.look.file import LookFile, SponsorEntry, field_of, look_file_type
from toam.look.fonts import Font, read_font
from toam.look.look import Look
from toam.look.pictures import BACKDROP, Picture, dimmed, squared
from toam.look.sounds import SoundName, read_sound
from toam.look.words import Words
from toam.look.words_file import read_words
from toam.rules.named_sounds import STOCK_SOUNDS
from toam.rules.views import Sponsor
from toam.rules.words import gist

MOST_BYTES = 100_000_000
T = TypeVar("T")
Lost = Callable[[Literal["sound", "font"], str], None]  # what kind of file, and why


def load_look(path: Path | None, lost: Lost | None = None) -> Look:
    """Raises Problem with every fault in the look file and in the files that it names.

    For a show that must go on, give `lost`. It is told of a sound or a font that cannot be used,
    and neither that nor a character that no font has is then a fault.
    """
    sets = tuple(each for kind in GAMES.values() for each in kind.pictures)
    if path is None:
        return _stock_look(sets)
    file = SettingsFile(path, look_file_type(sets))
    reader = _Reader(file, lost)
    look = reader.look(file.value, sets)
    look = replace(look, words=read_words(file, reader.locate, partial(reader.undrawable, look)))
    file.checked()
    return look


@cache
def _stock_look(sets: tuple[PictureSet, ...]) -> Look:
    def picture(name: str) -> Picture:
        return Picture(name, lambda: read_image(stock.ASSETS / "images" / f"{name}.png"))

    text_fonts = (read_font(stock.TEXT_FONT), read_font(stock.SIGNS_FONT))
    return Look(
        title="",
        logo=None,
        colours=Colours(),
        text_fonts=text_fonts,
        display_fonts=(read_font(stock.DISPLAY_FONT), *text_fonts),
        pictures={each.key: tuple(map(picture, each.stock)) for each in sets},
        sounds={cue: stock.ASSETS / "sounds" / f"{cue}.wav" for cue in get_args(SoundName)},
        named_sounds={name: stock.ASSETS / "sounds" / f"{name}.wav" for name in STOCK_SOUNDS},
        reduced_motion=False,
        words=Words(),
    )


def _emoji_last(fonts: tuple[Font, ...]) -> tuple[Font, ...]:
    return tuple(sorted(fonts, key=lambda font: font.is_only_for_emoji))


def _checked_picture(file: Path) -> Path:
    check_image_file(file)
    return file


class _Reader:
    """Reads on past a fault, so that the producer hears of them all at once."""

    def __init__(self, file: SettingsFile[LookFile], lost: Lost | None) -> None:
        self.path, self.fault, self.lost = file.path, file.fault, lost

    def undrawable(self, look: Look, text: str) -> str | None:
        return None if self.lost else look.undrawable(text)

    def look(self, file: LookFile, sets: tuple[PictureSet, ...]) -> Look:
        base = _stock_look(sets)
        own_text = self.fonts(file.font, "font")
        text_fonts = _emoji_last(own_text + base.text_fonts)
        # A producer's one font sets the titles too, or a title might mix two faces.
        first_display = self.fonts(file.display_font, "display-font") or own_text
        if all(font.is_only_for_emoji for font in first_display):
            first_display += base.display_fonts[:1]
        sounds = self.known("sounds", file.sounds, (*base.sounds, *STOCK_SOUNDS))
        colours = self.colours(file.colours)
        look = Look(
            title=" ".join(file.title.split()),
            logo=self.logo(file.logo),
            backdrop=self.backdrop(file.backdrop, colours),
            colours=colours,
            text_fonts=text_fonts,
            display_fonts=_emoji_last(first_display + text_fonts),
            pictures={**base.pictures, **self.own_pictures(file, sets)},
            sounds={**base.sounds, **self.cues(file.sounds, sounds)},
            named_sounds={**base.named_sounds, **self.named_sounds(file, sounds)},
            reduced_motion=file.reduced_motion,
            words=base.words,
            show_margin=file.show_margin,
            photos=self.photos(file.photos),
        )
        look = replace(look, sponsors=self.sponsors(file.sponsors, look))
        if reason := self.undrawable(look, look.title):
            self.fault(reason, "title")
        for each in (each for each in sets if each.unlike):
            pairs = product(look.pictures[each.key], look.pictures[each.unlike])
            if any(one.image == other.image for one, other in pairs):
                cause = f"is also in `{each.unlike}`, so the audience could not tell it apart"
                self.fault(cause, each.key)
        return look

    def known(self, section: str, given: dict[str, str], names: tuple[str, ...]) -> dict[str, str]:
        """Returns each name that the section gives, with the key as it was typed."""
        for typed in given:
            if fold(typed) not in names:
                self.fault(f"no such key. {suggestion(typed, names)}", section, typed)
        return {fold(typed): typed for typed in given if fold(typed) in names}

    def locate(self, name: str) -> Path:
        # A look file written on Windows is played on a Pi.
        typed = os.path.expanduser(name.replace("\\", "/"))  # noqa: PTH111
        return note_name(self.path, name, within_reach(self.path.parent / typed, self.path))

    def read(
        self, name: str, read: Callable[[Path], T], *keys: str | int,
        instead_of_a_fault: Callable[[str], None] | None = None,
    ) -> T | None:  # fmt: skip
        if not name:
            return None
        try:
            file = self.locate(name)
            if not file.is_file():
                raise ValueError(f"is not there (looked for {file})")
            if file.stat().st_size > MOST_BYTES:
                raise ValueError(f"is over {MOST_BYTES // 1_000_000} MB")
            return read(file)
        except OSError as error:
            why = f"{name} cannot be read: {error.strerror}"
        except (ValueError, RuntimeError) as error:
            why = f"{name} {error}"
        if instead_of_a_fault:
            instead_of_a_fault(why)
        else:
            self.fault(why, *keys)
        return None

    def fonts(self, name: str, key: str) -> tuple[Font, ...]:
        lost = partial(self.lost, "font") if self.lost else None
        font = self.read(name, read_font, key, instead_of_a_fault=lost)
        return (font,) if font else ()

    def logo(self, name: str) -> Picture | None:
        image = self.read(name, read_image, "logo")
        return Picture("logo", lambda: image) if image else None

    def backdrop(self, name: str, colours: Colours) -> Picture | None:
        image = self.read(name, lambda file: read_image(file, (2 * BACKDROP[0],) * 2), "backdrop")
        return Picture("backdrop", lambda: dimmed(image, colours)) if image else None

    def photo(self, name: str, *keys: str) -> str:
        """Only its path is kept. At a resume it is not tried, since the show can do without it."""
        resuming = self.lost is not None
        found = name if resuming else self.read(name, _checked_picture, *keys)
        return str(self.locate(name).absolute()) if found else ""

    def photos(self, given: str | dict[str, str]) -> dict[str, str]:
        if isinstance(given, dict):
            return {gist(name): self.photo(file, "photos", name) for name, file in given.items()}
        try:
            files = sorted(self.locate(given).absolute().iterdir()) if given else []
        except (OSError, ValueError):
            if self.lost is None:
                self.fault(f"{given} is not a folder (looked for {self.locate(given)})", "photos")
            return {}
        return {
            gist(each.stem.replace("_", " ")): str(note_name(self.path, "", each))
            for each in files
            if each.suffix.lower() in ENDINGS and not each.name.startswith(".")
            if may_read(each, self.path)
        }

    def sponsors(self, given: dict[str, str | SponsorEntry], look: Look) -> dict[str, Sponsor]:
        sponsors = {}
        for category, typed in given.items():
            entry = SponsorEntry(typed) if isinstance(typed, str) else typed
            name = " ".join(entry.name.split())
            if reason := self.undrawable(look, name) if name else "names no sponsor":
                self.fault(reason, "sponsors", category)
            logo = self.photo(entry.logo, "sponsors", category, "logo")
            sponsors[gist(category)] = Sponsor(name, logo)
        return sponsors

    def picture(self, name: str, *keys: str | int) -> Picture | None:
        image = self.read(name, lambda file: squared(read_image(file)), *keys)
        return Picture(self.locate(name).stem, lambda: image) if image else None

    def pictures(self, names: tuple[str, ...], *keys: str | int) -> tuple[Picture, ...]:
        pictures: dict[str, Picture] = {}
        for index, name in enumerate(names):
            if not name:
                self.fault("names no picture", *keys, index)
            elif picture := self.picture(name, *keys, index):
                for other, earlier in pictures.items():
                    if earlier.image == picture.image:
                        self.fault(f"{other} and {name} are the same picture", *keys)
                pictures[name] = picture
        return tuple(pictures.values())

    def own_pictures(
        self, file: LookFile, sets: tuple[PictureSet, ...]
    ) -> dict[str, tuple[Picture, ...]]:
        """Returns the sets that the file replaces."""
        art = self.known("art", file.art, tuple(each.key for each in sets if each.is_art))
        own = {key: self.given(file.art[typed], "art", typed) for key, typed in art.items()}
        for each in sets:
            if not each.is_art:
                own[each.key] = self.given(getattr(file, field_of(each)), each.key)
        return {key: pictures for key, pictures in own.items() if pictures}

    def given(self, typed: Any, *keys: str | int) -> tuple[Picture, ...]:
        """Reads a file's name, a list of them, or a list of such lists."""
        if not isinstance(typed, tuple):
            return tuple(filter(None, [self.picture(typed, *keys)]))
        if all(isinstance(each, str) for each in typed):
            return self.pictures(typed, *keys)
        return tuple(e for n, group in enumerate(typed) for e in self.pictures(group, *keys, n))

    def cues(self, given: dict[str, str], keys: dict[str, str]) -> dict[Any, Path]:
        return {
            cue: self.locate(given[key])
            for cue, key in keys.items()
            if cue not in STOCK_SOUNDS
            if given[key] and self.plays(given[key], "sounds", key)
            if self.read(given[key], read_sound, "sounds", key)
        }

    def named_sounds(self, file: LookFile, keys: dict[str, str]) -> dict[str, Path]:
        stock_keys = ((name, keys[name]) for name in STOCK_SOUNDS if name in keys)
        given = [(name, file.sounds[key], "sounds", key) for name, key in stock_keys]
        given += [(fold(key), path, "own-sounds", key) for key, path in file.own_sounds.items()]
        named: dict[str, Path] = {}
        for name, path, *place in given:
            # Cue software sends the name as part of an address.
            if not re.fullmatch(r"[\w-]{1,30}", name):
                self.fault("a sound's name is up to 30 letters, digits and hyphens", *place)
            elif name in named:
                self.fault("is given twice", *place)
            elif not path and name not in STOCK_SOUNDS:
                self.fault("names no file", *place)
            # A lost sound of the producer's keeps its place, so that the menu's numbers stay.
            elif path and (self.plays(path, *place) or name not in STOCK_SOUNDS):
                named[name] = self.locate(path)
        return named

    def plays(self, name: str, *keys: str) -> bool:
        why = why_unplayable(self.locate(name))
        if why and self.lost:
            self.lost("sound", f"{name} {why}")
        elif why:
            self.fault(f"{name} {why}", *keys)
        return not why

    def colours(self, given: dict[str, str]) -> Colours:
        chosen: dict[str, Colour] = {}
        for role, key in self.known("colours", given, Colours.__struct_fields__).items():
            try:
                red, green, blue, *_ = ImageColor.getrgb(keyword(given[key]))
                chosen[role] = (min(red, 255), min(green, 255), min(blue, 255))
            except ValueError:
                cause = 'needs a name such as navy, or a code in quotation marks such as "#0a0e38"'
                self.fault(cause, "colours", key)
        colours = replace(Colours(), **chosen)
        for fault in colours.faults():
            self.fault(fault, "colours")
        return colours
