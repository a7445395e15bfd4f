"""The show's look, as files for the pages."""

import io
from contextlib import suppress
from hashlib import sha256

from msgspec import json
from msgspec.structs import asdict

from toam.look import stock
from toam.look.look import Look
from toam.look.words import Words, english
from toam.web.messages import LOOK_MARK, WRONG_ADDRESS


def look_files(look: Look) -> dict[str, bytes]:
    """/look.css sets --gold, --on-gold and so on, --text-font, --display-font and --motion.

    --small-text-font and --small-display-font are quicker to fetch, for a whole room of phones.
    """
    files = {"/look.json": json.encode({"title": look.title, "logo": look.logo is not None})}
    settings = {"motion": "0" if look.reduced_motion else "1"}
    for name, colour in asdict(look.colours).items():
        settings |= {name: f"rgb{colour}", f"on-{name}": f"rgb{look.colours.on(colour)}"}
    settings["no-script"] = _css_string(look.words.say("page-no-script"))
    rules = []
    for use, font in (("text", look.text_fonts[0]), ("display", look.display_fonts[0])):
        with suppress(OSError):  # its stick has been pulled out, so the phone's own font serves
            files[f"/{use}.ttf"] = font.file.read_bytes()
        face = f"font-family: show-{use}; src: url(/{use}.ttf); font-weight: 1 999"
        rules.append(f"@font-face {{ {face}; font-display: swap }}")
        settings[f"{use}-font"] = f"show-{use}, system-ui, sans-serif"
        settings[f"small-{use}-font"] = settings[f"{use}-font"]
        if latin := stock.LATIN_ONLY.get(font.file):
            files[f"/{use}.woff"] = latin.read_bytes()
            face = f"font-family: small-{use}; src: url(/{use}.woff); font-weight: 1 999"
            rules.append(f"@font-face {{ {face}; font-display: swap }}")
            settings[f"small-{use}-font"] = f"small-{use}, system-ui, sans-serif"
    rules.append(f":root {{ {'; '.join(f'--{name}: {v}' for name, v in settings.items())} }}")
    if look.logo:
        look.logo.image.save(picture := io.BytesIO(), "PNG")
        files["/logo.png"] = picture.getvalue()
    tables = {"SHOWS": look.words, "CREWS": english()}
    exports = (f"export const {name} = {_page_words(each)};" for name, each in tables.items())
    phrases, styles = "\n".join(exports), "\n".join(rules)
    mark = sha256((phrases + styles).encode()).hexdigest()[:8]
    texts = {
        "/pages/shared/phrases.js": f'{phrases}\nexport const MARK = "{mark}";',
        "/look.css": styles,
        LOOK_MARK: mark,
        WRONG_ADDRESS: look.words.say("page-wrong-address"),
    }
    return files | {path: text.encode() for path, text in texts.items()}


def _css_string(text: str) -> str:
    return '"{}"'.format("".join(e if e.isalnum() else f"\\{ord(e):x} " for e in text))


def _page_words(words: Words) -> str:
    """Returns, as JSON, the phrases that the pages' own scripts ask for."""
    phrases = {
        key: forms
        for key, forms in words.phrases.items()
        if key.startswith(("page-", "choice-")) or key == "score-in-points"
    }
    in_english = [key for key, e in phrases.items() if len(e) > 1 and e == english().phrases[key]]
    table = {
        "language": words.language,
        "direction": words.direction,
        "phrases": phrases,
        "in_english": in_english,
        "amounts": words.amounts._asdict(),
    }
    return json.encode(table).decode()
