"""The two ways of drawing: copying a region of a picture, and blending pieces over it."""

from collections import deque
from collections.abc import Iterator
from math import tau

import pyglet.gl as gl

from toam.screens.audience.drawing.album import Album
from toam.screens.audience.drawing.atlas import SIDE, Atlas
from toam.screens.audience.drawing.gpu import Batch, Sheet, Target, program
from toam.screens.audience.drawing.grid import COLUMNS, ROWS, Region, rectangles
from toam.screens.audience.drawing.inks import Stroke
from toam.screens.audience.drawing.motion import Loop, Once
from toam.screens.audience.drawing.plan import Load, Shine
from toam.screens.audience.drawing.prints import Strip, strips
from toam.screens.audience.drawing.viewport import Viewport

ATLAS, ALBUM, PICTURE = range(3)  # texture units
# A frame's share of new glyphs, in calls and in bytes. That is some 16 glyphs.
MOST_STRIPS, MOST_BYTES = 64, 1 << 20
GRID = {"COLUMNS": COLUMNS, "ROWS": ROWS}
KINDS = {
    f"{kind.__name__.upper()}_{member.name}": member.value
    for kind in (Once, Loop, Stroke)
    for member in kind
}


class Blocks(Batch):
    def __init__(self) -> None:
        super().__init__(((4,),))

    def hold(self, region: Region) -> None:
        self.load(rectangles(region))


class Pieces(Batch):
    def __init__(self) -> None:
        super().__init__(((4, 4), (1,), (4,) * 7))
        self.photos = False

    def hold(self, pieces: Load) -> None:
        self.load(*pieces.streams)
        self.photos = pieces.photos


class Painter:
    """Each shader comes with and without its dearest part, which most frames do not need."""

    def __init__(self, atlas: Atlas, album: Album | None = None) -> None:
        self.glyphs_waiting: deque[Strip] = deque()
        self.strips_pasted = 0
        self._atlas, self._album = atlas, album
        self._art = self._photos = Sheet(atlas.side)
        self._blending = [program("quad", PHOTOS=n, **GRID, **KINDS) for n in (0, 1)]
        self._copying = [program("copy", SHINE=n, **GRID) for n in (0, 1)]
        self._blending[True]["album"] = ALBUM
        for each in self._copying:
            each["picture"] = PICTURE
        # What is set in every frame goes past pyglet's checks, which cost more than the call.
        self._states_at = [each.uniforms["state"]["location"] for each in self._blending]
        self._rays_at = self._copying[True].uniforms["rays"]["location"]
        self._state = (0.0, 0.0, 1.0)
        self._scale = 1.0
        self._shine: Shine | None = None  # the one whose colours the shader has

    def open_album(self) -> None:
        """Makes the album's own texture, which is slow to make, unless that has been done."""
        if self._photos is self._art:
            self._photos = Sheet(SIDE)

    def aim(self, viewport: Viewport) -> None:
        whole, self._scale = viewport.whole, viewport.scale
        across, down = 2 / whole.w, -2 / whole.h
        for each in (*self._blending, self._copying[True]):
            each["lens"] = (across, down, -1 - whole.x * across, 1 - whole.y * down)
        for each in (*self._blending, *self._copying):
            each["pixels"] = viewport.pixels

    def new_glyphs(self) -> list[Strip]:
        """Takes the atlas's new pixels, for `glyphs_waiting`. It uses no OpenGL."""
        fresh, self._atlas.fresh = self._atlas.fresh, []
        return [strip for cell, image in fresh for strip in strips(image, cell)]

    def paste_glyphs(self, a_share: bool = False) -> None:
        if self.glyphs_waiting:
            self._paste(self._art, [*self._next_strips(a_share)])

    def _next_strips(self, a_share: bool) -> Iterator[Strip]:
        count = size = 0
        while self.glyphs_waiting:
            if a_share and (count >= MOST_STRIPS or size >= MOST_BYTES):
                return
            yield (strip := self.glyphs_waiting.popleft())
            count, size = count + 1, size + len(strip.pixels)

    def paste_photos(self, vacated: int | None = None) -> None:
        if self._album and self._album.busy and (some := self._album.strips(vacated)):
            self.open_album()
            self._paste(self._photos, some)

    def _paste(self, sheet: Sheet, some: list[Strip]) -> None:
        sheet.paste(some)
        self.strips_pasted += len(some)

    def paste_everything(self) -> None:
        """Call it only while nothing is being laid out."""
        if self._atlas.fresh:
            self.glyphs_waiting += self.new_glyphs()
        self.paste_glyphs()
        self.paste_photos()

    def begin(self, since_reveal: float = 0.0, cycles: float = 0.0) -> None:
        """Sets the time for what moves."""
        self._state = (since_reveal, cycles, self._scale)
        self._photos.bind(ALBUM)
        self._art.bind(ATLAS)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)

    def copy(self, picture: Target, blocks: Blocks, shine: Shine | None = None) -> None:
        if not blocks.count:
            return
        shader = self._copying[shine is not None]
        shader.use()
        if shine:
            x, y, radius, period = shine.place
            angle = self._state[1] / period % 1 * tau if period else 0.0
            gl.glUniform4f(self._rays_at, x, y, radius, angle)
        if shine and shine is not self._shine:
            self._shine, brightest = shine, max(*shine.ink[:3], 0.01)
            shader["cell"], shader["ink"] = shine.cell, shine.ink
            shader["hue"] = [(level / brightest) ** 2 for level in shine.ink[:3]]
        picture.bind(PICTURE)
        gl.glDisable(gl.GL_BLEND)
        blocks.draw()

    def blend(self, pieces: Pieces) -> None:
        if not pieces.count:
            return
        self._blending[pieces.photos].use()
        gl.glUniform3f(self._states_at[pieces.photos], *self._state)
        gl.glEnable(gl.GL_BLEND)
        pieces.draw()
