"""How the picture lies in a window of any shape."""

from toam.screens.box import Box, Side

HEIGHT = 1080.0
NARROWEST = 1400.0
WIDEST = 2100.0
TITLE_SAFE = 0.05


class Viewport:
    """The area takes the window's shape, within limits; the backdrop fills what is left over."""

    def __init__(self, width: int, height: int, start: Side = "left") -> None:
        self.pixels = width, height = max(width, 1), max(height, 1)
        self.area = Box(0, 0, min(max(HEIGHT * width / height, NARROWEST), WIDEST), HEIGHT)
        self.scale = min(width / self.area.w, height / HEIGHT)
        self.whole = Box.around(*self.area.centre, width / self.scale, height / self.scale)
        safe = self.area.inset(self.area.w * TITLE_SAFE + 4, HEIGHT * TITLE_SAFE + 4)
        self.safe = safe.read_from(start)  # every scene is cut from this, and so reads as it does
