"""Gives every picture that a scene can use its place in the atlas."""

from collections.abc import Callable, Mapping
from functools import partial
from math import sqrt

from PIL import Image

from toam.look.look import Look
from toam.look.pictures import BACKDROP, SIDE, Picture
from toam.screens.audience.art import emblems, frames, lights
from toam.screens.audience.art.frames import MARGIN
from toam.screens.audience.art.paint import Size
from toam.screens.audience.drawing.atlas import Art, Atlas, Cell
from toam.screens.audience.drawing.skins import Skin

SET_TEXELS = 3_600_000  # shared by the pictures of one set, however many there are
ROUND = 112  # the radius of the round skin


class Kit:
    def __init__(self, look: Look, atlas: Atlas, painted: Mapping[str, Art]) -> None:
        """`painted` is what the games' scenes make for themselves."""

        def add(size: Size, paint: Callable[[], Image.Image]) -> Cell:
            return atlas.add(Art(size, paint))

        def own(picture: Picture, side: int) -> Cell:
            image = _fitted(picture, side)
            return add(image.size, lambda: image)

        def framed(side: int, radius: float, rim: float, gloss: float, fall: float) -> Cell:
            return add((side, side), partial(frames.framed, side, radius, rim, gloss, fall))

        # The tallest go first, so that the rest fill their shelves.
        self.own_backdrop = own(look.backdrop, max(BACKDROP)) if look.backdrop else None
        self.logo = own(look.logo, 1024) if look.logo else None
        self.backdrop = self.own_backdrop or add(lights.BACKDROP, lights.backdrop)
        self.rays = add(lights.RAYS, lights.rays)
        self.painted = {name: atlas.add(art) for name, art in painted.items()}
        self.pictures: dict[str, list[Cell]] = {}  # by the key of a game's set
        for key, pictures in sorted(look.pictures.items(), key=lambda each: len(each[1])):
            side = min(SIDE, int(sqrt(SET_TEXELS / len(pictures))))
            self.pictures[key] = [add((side, side), partial(_fitted, e, side)) for e in pictures]
        self.tile = Skin(framed(256, 48, 16, 0.2, 0.2), 80, MARGIN, radius=48)
        self.plate = Skin(framed(256, 48, 10, 0.0, 0.42), 80, MARGIN, radius=48)
        ball = framed(2 * (ROUND + MARGIN) + 2, ROUND, 13, 0.2, 0.2)
        self.round = Skin(ball, ROUND + MARGIN, MARGIN, radius=ROUND)
        self.halo = Skin(add(frames.HALO, frames.halo), 130, 64, hollow=True, clear_from=84)
        self.rail = Skin(add(frames.RAIL, frames.rail), 104, 0, hollow=True, solid_to=74)
        self.star = add(emblems.SIZE, emblems.star)
        self.cross = add(emblems.SIZE, emblems.cross)
        self.tick = add(emblems.SIZE, emblems.tick)
        self.arrow = add(emblems.SIZE, emblems.arrow)
        self.crown = add(emblems.SIZE, emblems.crown)
        self.padlock = add(emblems.SIZE, emblems.padlock)

        self.card = Skin(add(frames.CARD_FACE, frames.card_face), 60, MARGIN, radius=26)

        self.bulb = add(lights.BULB, lights.bulb)
        self.confetto = add(emblems.CONFETTO, emblems.confetto)
        self.solid = add((8, 8), lambda: Image.new("RGBA", (8, 8), (255, 0, 0, 255)))
        skins = (self.rail, self.plate, self.tile, self.round)
        self.staples = (self.backdrop, self.bulb, *(each.cell for each in skins))  # of most scenes


def _fitted(picture: Picture, side: int) -> Image.Image:
    image = picture.image.convert("RGBa")
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    return Image.merge("RGBA", image.split())
