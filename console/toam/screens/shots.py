"""Pictures of both screens, made with no display."""

from pathlib import Path

from PIL import Image

from toam.host.link import Frame
from toam.look.look import Look
from toam.problem import Problem
from toam.screens.gl import Surface, prepare


class Shots:
    def __init__(self, look: Look, folder: Path, size: tuple[int, int] = (1920, 1080)) -> None:
        prepare(headless=True)
        self._folder = folder
        self._count = 0
        self._audience_surface = Surface(*size)
        from toam.screens.audience.big_screen import BigScreen
        from toam.screens.host.monitor import HostMonitor

        self._big_screen = BigScreen(look, *size)
        self._host_surface = Surface(*size)
        self._monitor = HostMonitor(look, *size)

    def audience(self, frame: Frame, now: float) -> Image.Image:
        self._audience_surface.use()
        self._big_screen.draw(frame.audience, now)
        return self._audience_surface.image()

    def host(self, frame: Frame, now: float) -> Image.Image:
        self._host_surface.use()
        self._monitor.draw(frame.host, now)
        return self._host_surface.image()

    def save(self, frame: Frame, now: float) -> None:
        """Write NNNN-scene-audience.png and NNNN-scene-host.png."""
        self._count += 1
        stem = f"{self._count:04}-{self._big_screen.scene_name(frame.audience)}"
        images = {"audience": self.audience(frame, now), "host": self.host(frame, now)}
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            for screen, image in images.items():
                image.save(self._folder / f"{stem}-{screen}.png", compress_level=1)
        except OSError as error:
            raise Problem(f"{self._folder}: cannot save pictures here: {error.strerror}") from None

    def save_at_rest(self, frame: Frame, now: float) -> None:
        """Saves the frame as it looks once everything has turned over and been counted."""
        from toam.screens.audience.big_screen import SETTLE

        self.save(frame, max(now, frame.audience.revealed + SETTLE))

    def close(self) -> None:
        self._host_surface.close()
        self._audience_surface.close()
