"""Where each part of the host monitor goes. The parts keep their places, so the eye finds them."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import sqrt

from toam.look.look import Look
from toam.screens.box import Box
from toam.screens.host import panels
from toam.screens.host.flow import Flow, fitted
from toam.screens.host.marks import Mark, Ruler, Slab
from toam.show.views import HostView

URGENT_SECONDS = 3


class Layout:
    """For one window size. A part that has not changed is not set again."""

    def __init__(self, look: Look, width: int, height: int) -> None:
        self._unit = min(sqrt(width * height / (1280 * 720)), width / 640, height / 480)
        self._page = Box(0, 0, width, height).inset(14 * self._unit, 10 * self._unit)
        self._fitted = lru_cache(maxsize=64)(partial(fitted, Ruler(look)))
        self._marks: list[Mark] = []

    def marks(self, view: HostView, seconds: int | None) -> list[Mark]:
        """`seconds` is what the clock shows."""
        self._marks = []
        unit = self._unit
        top, rest = self._page.cut_top(46 * unit, 8 * unit)
        self._top(top, view, seconds)
        for fill, content, most in (
            (panels.health, view.health, 56),
            (panels.lamps, view.lamps, 44),
        ):
            rest = self._from_bottom(rest, most * unit, fill, content)
            rest = rest.cut_bottom(6 * unit)[1]
        strip, rest = rest.cut_bottom(82 * unit, 8 * unit)
        self._podiums(strip, view)
        if rest.w > rest.h * 1.25:
            side, main = rest.cut_right(rest.w * 0.39, 16 * unit)
        else:
            side, main = rest.cut_bottom(rest.h * 0.44, 10 * unit)
        main = self._from_bottom(main, main.h * 0.4, panels.trouble, view.message, view.warnings)
        self._set(main, panels.script, view.say, view.answer, view.notes, view.entry, view.sketch)
        self._side(side, view)
        return self._marks

    def _fit(self, box: Box, fill: Callable[..., None], *content: object) -> Flow:
        return self._fitted(box, self._unit, fill, *content)

    def _set(self, box: Box, fill: Callable[..., None], *content: object, at: float = 0) -> float:
        """`at` is 0 for the top of the box and 1 for its bottom. Returns the height used."""
        flow = self._fit(box, fill, *content)
        drop = (box.h - flow.height) * at
        self._marks += (
            [mark._replace(box=mark.box._replace(y=mark.box.y + drop)) for mark in flow.marks]
            if at
            else flow.marks
        )
        return flow.height

    def _from_bottom(
        self, box: Box, most: float, fill: Callable[..., None], *content: object
    ) -> Box:
        """Returns what is left above."""
        return box.cut_bottom(self._set(box.cut_bottom(most)[0], fill, *content, at=1))[1]

    def _top(self, box: Box, view: HostView, seconds: int | None) -> None:
        gap = 12 * self._unit
        if seconds is not None:
            clock, box = box.cut_right(110 * self._unit, gap)
            running = view.clock is not None and view.clock.ends is not None
            fill = panels.DEEP_RED if seconds <= URGENT_SECONDS else panels.DEEP_BLUE
            colours = (panels.WHITE, fill) if running else (panels.DIM, panels.RAISED)
            self._set(clock, panels.badge, f"{seconds} s", 34, *colours, at=0.5)
        if view.rehearsal:
            mark, box = box.cut_right(124 * self._unit, gap)
            self._set(mark, panels.badge, "REHEARSAL", 19, panels.PAGE, panels.BLUE, at=0.5)
        title, box = box.cut_right(box.w * 0.3, gap)
        self._set(title, panels.title, view.title, at=0.5)
        self._set(box, panels.heading, view.heading, at=0.5)

    def _podiums(self, strip: Box, view: HostView) -> None:
        unit = self._unit
        boxes = strip.columns(len(view.podiums), 8 * unit)
        for box, podium in zip(boxes, view.podiums, strict=True):
            self._marks.append(Slab(box, panels.AMBER if podium.marked else panels.PANEL, 6 * unit))
            self._set(box.inset(12 * unit, 3 * unit), panels.podium, podium, at=0.5)

    def _side(self, box: Box, view: HostView) -> None:
        unit = self._unit
        self._marks.append(Slab(box, panels.PANEL, 6 * unit))
        box = box.inset(12 * unit, 10 * unit)
        used = self._set(box.cut_bottom(56 * unit)[1], panels.keys, view.keys)
        below = box.cut_top(used, 14 * unit)[1]
        moves = below.cut_bottom(min(below.h, 160 * unit))[0]
        if height := self._set(moves, panels.recent, view.recent, moves.h, at=1):
            rule = Box(moves.x, moves.bottom - height - 8 * unit, moves.w, max(1, unit))
            self._marks.append(Slab(rule, panels.RAISED))
