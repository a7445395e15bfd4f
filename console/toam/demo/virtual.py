"""A demo on virtual time: flat out, yet with every frame that a watcher would have seen."""

from collections.abc import Callable, Iterator

from toam.demo.director import Performance
from toam.host.link import Frame
from toam.host.menus import Services
from toam.look.words import Words, english
from toam.rules.telling import NO_PICTURES, PictureNames
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam.show.presentation import Presentation
from toam.store.show import Show
from toam_hardware.mock import MockHardware


def frames(
    show: Show,
    games: int,
    on_scene: Callable[[Frame, float], None] = lambda frame, now: None,
    pictures: PictureNames = NO_PICTURES,
    words: Words | None = None,
) -> Iterator[tuple[Frame, float]]:
    """Each frame, with the time until which it was up. `on_scene` gets one for each move."""
    clock = VirtualClock()
    hardware = MockHardware(lambda: None, clock)
    how = Presentation(audience_screen=True, paced=True, pictures=pictures)
    console = Console(show, hardware, clock, how, Services(words=words or english()))
    console.placed("private", lost=False)
    performance = Performance(console, hardware, games, lambda: on_scene(console.frame, clock()))
    try:
        for seconds in performance.direct():
            clock.run(console, seconds)
            yield console.frame, clock()
    finally:
        console.close()
