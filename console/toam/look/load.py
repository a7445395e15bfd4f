"""A producer's look file, laid over the stock look."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace
from PIL import ImageColor

from toam.formats.settings import read_settings
from toam.look import stock
from toam.look.colours import Colour, Colours
from toam.look.fonts import Font, read_font
from toam.look.look import Look
from toam.look.pictures import Picture, read_image, squared
from toam.look.sounds import read_sound
from toam.problem import Problem
from toam.show.frames import Cue

TITLE_LENGTH = 60
MOST_THEMES = 30
MOST_BYTES = 100_000_000
T = TypeVar("T")


class LookFile(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    title: Annotated[str, Meta(max_length=TITLE_LENGTH)] = ""
    logo: str = ""
    colours: dict[str, str] = {}
    font: str = ""
    display_font: str = ""
    themes: Annotated[
        tuple[Annotated[tuple[str, ...], Meta(min_length=4, max_length=4)], ...],
        Meta(max_length=MOST_THEMES),
    ] = ()
    special: str = ""
    slots: Annotated[tuple[str, ...], Meta(min_length=3, max_length=3)] | None = None
    art: dict[str, str] = {}
    sounds: dict[str, str] = {}
    reduced_motion: bool = False


def load_look(path: Path | None) -> Look:
    """Raises Problem with every fault in the look file and in the files that it names."""
    if path is None:
        return _stock_look()
    reader = _Reader(path)
    look = reader.look(read_settings(path, LookFile))
    if reader.faults:
        raise Problem("\n".join(reader.faults))
    return look


@cache
def _stock_look() -> Look:
    def picture(name: str) -> Picture:
        return Picture(name, lambda: read_image(stock.ASSETS / "images" / f"{name}.png"))

    text_fonts = (read_font(stock.TEXT_FONT), read_font(stock.SIGNS_FONT))
    return Look(
        title="",
        logo=None,
        colours=Colours(),
        text_fonts=text_fonts,
        display_fonts=(read_font(stock.DISPLAY_FONT), *text_fonts),
        themes=tuple(tuple(map(picture, theme)) for theme in stock.THEMES),
        special=picture(stock.SPECIAL),
        slots=tuple(map(picture, stock.SLOTS)),
        art={name: picture(name) for name in stock.ART},
        sounds={cue: stock.ASSETS / "sounds" / f"{cue}.wav" for cue in get_args(Cue)},
        reduced_motion=False,
    )


class _Reader:
    """Reads on past a fault, so that the producer hears of them all at once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.faults: list[str] = []

    def look(self, file: LookFile) -> Look:
        base = _stock_look()
        own_text = self.fonts("font", file.font)
        text_fonts = own_text + base.text_fonts
        # A producer's one font sets the titles too, or a title might mix two faces.
        first_display = self.fonts("display-font", file.display_font) or own_text
        themes = tuple(
            self.picture_set(f"themes, item {number}", names)
            for number, names in enumerate(file.themes, 1)
        )
        look = Look(
            title=" ".join(file.title.split()),
            logo=self.logo(file.logo),
            colours=self.colours(file.colours),
            text_fonts=text_fonts,
            display_fonts=(first_display or base.display_fonts[:1]) + text_fonts,
            themes=themes or base.themes,
            special=self.picture("special", file.special) or base.special,
            slots=self.picture_set("slots", file.slots) if file.slots else base.slots,
            art={**base.art, **self.art(file.art)},
            sounds={**base.sounds, **self.sounds(file.sounds)},
            reduced_motion=file.reduced_motion,
        )
        if reason := look.undrawable(look.title):
            self.fault("title", reason)
        if any(look.special.image == picture.image for theme in themes for picture in theme):
            self.fault("special", "is also in a theme, so the audience could not tell it apart")
        return look

    def fault(self, key: str, cause: str) -> None:
        self.faults.append(f"{self.path}: {key}: {cause}")

    def known(self, section: str, name: str, names: tuple[str, ...]) -> bool:
        if name not in names:
            self.fault(f"{section}, {name}", f"is unknown; the choices are {', '.join(names)}")
        return name in names

    def locate(self, name: str) -> Path:
        # A look file written on Windows is played on a Pi.
        return self.path.parent / Path(name.replace("\\", "/")).expanduser()

    def read(self, key: str, name: str, read: Callable[[Path], T]) -> T | None:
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
            self.fault(key, f"{name} cannot be read: {error.strerror}")
        except (ValueError, RuntimeError) as error:
            self.fault(key, f"{name} {error}")
        return None

    def fonts(self, key: str, name: str) -> tuple[Font, ...]:
        font = self.read(key, name, read_font)
        return (font,) if font else ()

    def logo(self, name: str) -> Picture | None:
        image = self.read("logo", name, read_image)
        return Picture("logo", lambda: image) if image else None

    def picture(self, key: str, name: str) -> Picture | None:
        image = self.read(key, name, lambda file: squared(read_image(file)))
        return Picture(self.locate(name).stem, lambda: image) if image else None

    def picture_set(self, key: str, names: tuple[str, ...]) -> tuple[Picture, ...]:
        pictures: dict[str, Picture] = {}
        for index, name in enumerate(names, 1):
            if not name:
                self.fault(f"{key}, item {index}", "names no picture")
            elif picture := self.picture(f"{key}, item {index}", name):
                for other, earlier in pictures.items():
                    if earlier.image == picture.image:
                        self.fault(key, f"{other} and {name} are the same picture")
                pictures[name] = picture
        return tuple(pictures.values())

    def art(self, names: dict[str, str]) -> dict[str, Picture]:
        return {
            part: picture
            for part, name in names.items()
            if self.known("art", part, stock.ART)
            and (picture := self.picture(f"art, {part}", name))
        }

    def sounds(self, names: dict[str, str]) -> dict[Cue, Path]:
        cues = get_args(Cue)
        for cue in names:
            self.known("sounds", cue, cues)
        return {
            cue: self.locate(names[cue])
            for cue in cues
            if self.read(f"sounds, {cue}", names.get(cue, ""), read_sound)
        }

    def colours(self, written: dict[str, str]) -> Colours:
        chosen: dict[str, Colour] = {}
        for role, text in written.items():
            if not self.known("colours", role, Colours.__struct_fields__):
                continue
            try:
                red, green, blue, *_ = ImageColor.getrgb(text.strip())
                chosen[role] = (min(red, 255), min(green, 255), min(blue, 255))
            except ValueError:
                self.fault(
                    f"colours, {role}",
                    'needs a name such as navy, or a code in quotation marks such as "#0a0e38"',
                )
        colours = replace(Colours(), **chosen)
        for fault in colours.faults():
            self.fault("colours", fault)
        return colours
