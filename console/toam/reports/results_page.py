"""Writes the page to publish: a show's results in its look, with nothing outside the file."""

import logging
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from unicodedata import normalize

from fontTools import subset
from fontTools.ttLib import TTFont
from msgspec.structs import asdict, replace
from PIL import Image

from toam.formats.findings import BadInput
from toam.formats.pages import render_page
from toam.formats.pictures import as_jpeg, read_image, shrunk
from toam.look.fonts import Font
from toam.look.load import load_look
from toam.look.look import Look
from toam.reports.export import write_report_file
from toam.reports.own_look import evening_of, own_look
from toam.reports.report import read_report
from toam.reports.results import Results, results_of
from toam.rules.messages import joined, message
from toam.store.saved_show import SavedShow

# In pixels, which are about twice those that each takes on the page.
LOGO, SPONSORS_LOGO, BACKDROP = (720, 360), (400, 200), (1280, 720)
KHMER_VOWEL_E = "\u17c1"  # It is half of five others, though Unicode does not say so.

logging.getLogger("fontTools").setLevel(logging.ERROR)  # it tells of each table that it drops


def write_results(show: Path, page: Path, look: Look | None = None) -> list[str]:
    """Returns what its publisher should be told. With no `look`, the show's own is sought.

    Raises Problem.
    """
    report, saved = read_report(show), SavedShow(show)
    warnings = [] if report.verified else [f"This show FAILS verify. Run: toam verify {show}"]
    evening = evening_of(saved)
    if look is None:
        try:
            look = own_look(saved)
        except BadInput as bad:
            look = load_look(None)
            warnings.append(f"The page has the stock look, in English. {bad.findings[0]}")
    look = replace(look, folder=evening.parent) if evening else look
    results = results_of(report, saved.game, look)
    logos = dict(_sponsors_logos(results, look))
    warnings += (
        f"The logo of {each.name} cannot be read, and is left out: {each.logo}"
        for each in results.sponsors
        if each.logo and each.name not in logos
    )
    write_report_file(page, _html(results, look, logos).encode())
    return warnings


def _html(results: Results, look: Look, logos: dict[str, str]) -> str:
    render = partial(
        render_page,
        Path(__file__).with_name("results.html"),
        results=results,
        title=look.words.text(joined(" · ", results.title, message("results"))),
        say=look.words.say,
        language=look.words.language,
        direction=look.words.direction,
        colours=asdict(look.colours),
        logo=look.logo and _png(shrunk(look.logo.image, LOGO)),
        logo_is_dark=look.logo and look.logo.needs_a_pale_ground,
        backdrop=look.backdrop and _jpeg(shrunk(look.backdrop.image, BACKDROP)),
        logos=logos,
    )
    characters = set(render(fonts={}, text_fonts=[], display_fonts=[]))
    text, display = (_needed(each, characters) for each in (look.text_fonts, look.display_fonts))
    fonts = {file: _woff(file, characters) for file in dict.fromkeys((*text, *display))}
    names = {file: f"show-{number}" for number, file in enumerate(fonts) if fonts[file]}
    return render(
        fonts={name: fonts[file] for file, name in names.items()},
        text_fonts=[names[each] for each in text if each in names],
        display_fonts=[names[each] for each in display if each in names],
    )


def _sponsors_logos(results: Results, look: Look) -> Iterator[tuple[str, str]]:
    for each in filter(lambda each: each.logo, results.sponsors):
        with suppress(OSError, ValueError):
            yield each.name, _jpeg(read_image(look.folder / each.logo, SPONSORS_LOGO))


def _needed(fonts: Sequence[Font], characters: set[str]) -> list[Path]:
    """Leaves out any font that has nothing to add to those before it."""
    needed = []
    for font in fonts:
        needed += [font.file] if characters & font.characters else []
        characters = characters - font.characters
    return needed


def _woff(file: Path, characters: set[str]) -> str:
    """Returns the font cut down to those characters, or nothing if it cannot be."""
    try:
        font = TTFont(BytesIO(file.read_bytes()), fontNumber=0, recalcTimestamp=False)
        options = subset.Options(hinting=False)  # It keeps the features that join letters.
        options.layout_features = [*options.layout_features, "tnum"]
        cutter = subset.Subsetter(options)
        # A browser draws some vowels in two parts, as it does Thai's ำ and Bengali's ো.
        parts = normalize("NFKD", "".join(characters)) + KHMER_VOWEL_E
        cutter.populate(unicodes=map(ord, characters.union(parts)))
        cutter.subset(font)
        font.flavor = "woff"
        font.save(written := BytesIO())
    except Exception:  # fontTools raises whatever its parser trips on
        return ""
    return _address("font/woff", written.getvalue())


def _png(image: Image.Image) -> str:
    pixels = Image.frombytes(image.mode, image.size, image.tobytes())  # with no metadata
    pixels.save(written := BytesIO(), "PNG")
    return _address("image/png", written.getvalue())


def _jpeg(image: Image.Image) -> str:
    return _address("image/jpeg", as_jpeg(image, quality=88))


def _address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
