"""Render the stock pictures into assets/toam_assets/images.

pip install resvg-py
npm pack @iconify-json/fluent-emoji-flat@1.2.6
python tools/make_images.py iconify-json-fluent-emoji-flat-1.2.6.tgz
"""

import io
import json
import math
import re
import sys
import tarfile
from pathlib import Path

import resvg_py
from PIL import Image

from toam.games.registry import GAMES
from toam.look.pictures import SIDE, squared
from toam.look.stock import ASSETS

# Our name for a picture, where the emoji has another.
EMOJI = {
    "apple": "red-apple",
    "planet": "ringed-planet",
    "saucer": "flying-saucer",
    "moon": "crescent-moon",
    "keyboard": "musical-keyboard",
    "fish": "tropical-fish",
    "whale": "spouting-whale",
    "car": "automobile",
    "plane": "small-airplane",
    "football": "american-football",
    "golf": "flag-in-hole",
    "skate": "roller-skate",
    "leaf": "maple-leaf",
    "hat": "top-hat",
    "shirt": "t-shirt",
    "shoe": "high-heeled-shoe",
    "gift": "wrapped-gift",
    "gem": "gem-stone",
    "jack": "man-guard-medium",
    "queen": "princess-medium-dark",
    "king": "prince-medium-light",
}


def ring(radii: list[float], corners: int, turn: float) -> str:
    """The points of a polygon or star about the middle of a 32-unit square."""
    angles = (turn + math.tau * corner / corners for corner in range(corners))
    return " ".join(
        f"{16 + radius * math.sin(angle):.2f},{16 - radius * math.cos(angle):.2f}"
        for radius, angle in zip(radii * corners, angles, strict=False)
    )


BLACK, RED = "#1b1b2b", "#d1142c"
STEM = "M15.2 19C15.2 25 14 28 11 30H21C18 28 16.8 25 16.8 19Z"
DRAWN = {
    "stop": f"""
        <polygon points="{ring([16], 8, math.tau / 16)}" fill="{RED}"/>
        <polygon points="{ring([14.3], 8, math.tau / 16)}" fill="none" stroke="#fff"/>
        <path d="M12.3 17V9.2M15.2 16V7.4M18.1 16V8.2M21 18V10.8M12.6 22.2L8.4 16.8"
              stroke="#fff" stroke-width="2.4" stroke-linecap="round"/>
        <path d="M11.1 15.4H22.2V20.6Q22.2 25.8 17 25.8Q13.2 25.8 11.1 22Z" fill="#fff"/>""",
    "no-match": f"""
        <circle cx="16" cy="16" r="15" fill="{BLACK}"/>
        <circle cx="16" cy="16" r="13.2" fill="none" stroke="#ff8a1e"/>
        <path d="M10.5 10.5l11 11m0-11l-11 11" stroke="#ff8a1e" stroke-width="4.2"
              stroke-linecap="round"/>""",
    "wild": f"""
        <polygon points="{ring([16, 12.6], 32, 0)}" fill="#6d28d9"/>
        <circle cx="16" cy="16" r="11.6" fill="#9446f0"/>
        <polygon points="{ring([10, 4.6], 10, 0)}" fill="#ffd43b" stroke="#fff"
                 stroke-width=".8" stroke-linejoin="round"/>""",
    "spade": f"""<g fill="{BLACK}"><path d="{STEM}"/>
        <path d="M16 1C12 8 3 12 3 19C3 26 13 27.5 16 20.5C19 27.5 29 26 29 19C29 12 20 8 16 1Z"/>
        </g>""",
    "heart": f"""<path fill="{RED}"
        d="M16 30C12 23 2 17 2 10C2 2 13 0 16 8C19 0 30 2 30 10C30 17 20 23 16 30Z"/>""",
    "diamond": f'<path fill="{RED}" d="M16 1Q21 9 28 16Q21 23 16 31Q11 23 4 16Q11 9 16 1Z"/>',
    "club": f"""<g fill="{BLACK}"><path d="{STEM}"/><circle cx="16" cy="16" r="4"/>
        <circle cx="16" cy="8" r="6.6"/><circle cx="8.4" cy="18.4" r="6.6"/>
        <circle cx="23.6" cy="18.4" r="6.6"/></g>""",
    "joker": f"""
        <path d="M9 23l-4 6 6.5-1.5L16 32l4.5-4.5L27 29l-4-6z" fill="#6d28d9"/>
        <circle cx="16" cy="19.5" r="7.5" fill="#f7c59f"/>
        <path d="M11 15C11 9 13 5 16 3C19 5 21 9 21 15Z" fill="#1f9d55"/>
        <path d="M8.5 16C8.5 12 6 10 2.5 12C4 4 15 5 16 15Z" fill="{RED}"/>
        <path d="M23.5 16C23.5 12 26 10 29.5 12C28 4 17 5 16 15Z" fill="#6d28d9"/>
        <path d="M8.5 16Q16 12.5 23.5 16" fill="none" stroke="#f5b800" stroke-width="2"
              stroke-linecap="round"/>
        <g fill="#f5b800"><circle cx="2.5" cy="13" r="2"/><circle cx="29.5" cy="13" r="2"/>
        <circle cx="16" cy="2.5" r="2"/></g>
        <g fill="{BLACK}"><circle cx="13" cy="18.6" r="1"/><circle cx="19" cy="18.6" r="1"/></g>
        <path d="M11.5 21.5Q16 23 20.5 21.5Q16 28 11.5 21.5Z" fill="{RED}"/>""",
}


def outlined(body: str) -> str:
    """A dark edge, so that a pale picture still stands out on a pale tile."""
    edge = re.sub(r'(fill|stroke)="#\w+"', rf'\1="{BLACK}"', body)
    return f'<g stroke="{BLACK}" stroke-width="1.1" stroke-linejoin="round">{edge}</g>{body}'


def render(body: str, file: Path) -> None:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 -2 36 36">{body}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, width=SIDE * 3, height=SIDE * 3)
    image = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    squared(image.crop(image.getbbox())).save(file, optimize=True)


def main(package: str) -> None:
    with tarfile.open(package) as archive:
        icons = json.load(archive.extractfile("package/icons.json"))["icons"]
    sets = (each for kind in GAMES.values() for each in kind.pictures)
    names = [name for each in sets for name in each.stock if name not in DRAWN]
    bodies = {name: outlined(icons[EMOJI.get(name, name)]["body"]) for name in names}
    bodies |= DRAWN | {"joker": outlined(DRAWN["joker"])}
    for name, body in bodies.items():
        render(body, ASSETS / "images" / f"{name}.png")


if __name__ == "__main__":
    main(sys.argv[1])
