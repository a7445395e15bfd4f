"""The parts of the host monitor. Its colours are its own, whatever the show's look."""

from collections.abc import Sequence
from math import ceil

from toam.look.colours import Colour
from toam.screens.box import Box
from toam.screens.host.flow import Flow
from toam.screens.host.marks import LEADING, Slab, snap
from toam.show.views import HostPodium, KeyHint, LampState, Status

PAGE = (16, 19, 26)
PANEL = (29, 34, 45)
RAISED = (48, 55, 70)
WHITE = (242, 244, 248)
DIM = (166, 175, 192)
AMBER = (255, 196, 72)
GREEN = (134, 239, 172)
DEEP_GREEN = (16, 66, 42)
RED = (255, 138, 128)
DEEP_RED = (128, 26, 32)
BLUE = (150, 200, 255)
DEEP_BLUE = (24, 58, 110)
KEYCAP = (222, 227, 236)
GRID_KEYS = tuple("123456789*0#")


def heading(flow: Flow, text: str) -> None:
    flow.text(text, 30, AMBER)


def title(flow: Flow, text: str) -> None:
    flow.text(text, 17, DIM, align=1)


def badge(flow: Flow, text: str, size: float, colour: Colour, fill: Colour) -> None:
    flow.card(text, size, colour, fill, align=0.5, pad=4)


def script(
    flow: Flow,
    say: str,
    answer: str,
    notes: tuple[str, ...],
    entry: str | None,
    sketch: tuple[tuple[str, ...], ...],
) -> None:
    flow.text(say, 41, WHITE)
    if answer:
        flow.gap(12)
        flow.card(answer, 46, GREEN, DEEP_GREEN, pad=14)
    for note in notes:
        flow.gap(8)
        flow.text(note, 28, BLUE)
    if entry is not None:
        flow.gap(12)
        flow.card(f"{entry}_", 41, WHITE, DEEP_BLUE, pad=14)
    if sketch:
        flow.gap(12)
        _table(flow, sketch)


def _table(flow: Flow, rows: tuple[tuple[str, ...], ...]) -> None:
    count = max(1, *map(len, rows))
    gap = 4 * flow.unit
    longest = max((flow.measure(cell, 28) for row in rows for cell in row), default=0)
    width = min(max(longest + 24 * flow.unit, 120 * flow.unit), (flow.box.w + gap) / count - gap)
    for row in rows:
        cells = [flow.beside(flow.box.x + n * (width + gap), width) for n in range(len(row))]
        for cell, text in zip(cells, row, strict=True):
            cell.card(text or " ", 28, WHITE, RAISED if text else PANEL, align=0.5, pad=6)
        flow.take(*cells)
        flow.gap(4)


def trouble(flow: Flow, message: str, warnings: tuple[str, ...]) -> None:
    if message:
        flow.gap(5)
        flow.card(message, 23, WHITE, DEEP_RED)
    for warning in warnings:
        flow.gap(5)
        flow.card(warning, 19, PAGE, AMBER)


def keys(flow: Flow, hints: tuple[KeyHint, ...]) -> None:
    on_grid = {hint.key: hint for hint in hints if hint.key in GRID_KEYS}
    if len(on_grid) > 3 and all(len(hint.label) <= 12 for hint in on_grid.values()):
        # Boxes and digits lie as their keys do on the keypad.
        for start in range(0, len(GRID_KEYS), 3):
            row = [on_grid.get(key) for key in GRID_KEYS[start : start + 3]]
            _key_columns(flow, [[hint] if hint else [] for hint in row])
        flow.gap(8)
        hints = tuple(hint for hint in hints if hint.key not in on_grid)
    if len(hints) <= 10 and flow.box.w < 700 * flow.unit:
        _key_columns(flow, [hints])
    else:
        half = ceil(len(hints) / 2)
        _key_columns(flow, [hints[:half], hints[half:]])


def _key_columns(flow: Flow, lists: Sequence[Sequence[KeyHint]]) -> None:
    gap = 8 * flow.unit
    width = (flow.box.w + gap) / len(lists) - gap
    columns = [flow.beside(flow.box.x + n * (width + gap), width) for n in range(len(lists))]
    for column, hints in zip(columns, lists, strict=True):
        widest = max((flow.measure(hint.key, 22) for hint in hints), default=0)
        cap_width = min(max(widest + 14 * flow.unit, 34 * flow.unit), width / 2)
        for hint in hints:
            cap = column.beside(column.box.x, cap_width)
            cap.card(hint.key, 22, PAGE, KEYCAP, align=0.5, pad=4)
            label = column.beside(cap.box.right + gap, width - cap_width - gap)
            label.gap(2)
            label.text(hint.label, 22, WHITE)
            column.take(cap, label)
            column.gap(5)
    flow.take(*columns)


def recent(flow: Flow, moves: tuple[str, ...], room: float) -> None:
    """As many as there is room for, newest first."""
    for number, move in enumerate(moves):
        line = flow.beside(flow.box.x, flow.box.w)
        line.text(move, 16, DIM if number else WHITE)
        if number and flow.height + line.height > room:
            return
        flow.take(line)


def podium(flow: Flow, contestant: HostPodium) -> None:
    flow.text(contestant.name, 23, PAGE if contestant.marked else WHITE)
    flow.text(contestant.figures, 19, PAGE if contestant.marked else DIM)


def lamps(flow: Flow, states: tuple[LampState, ...]) -> None:
    _lights(
        flow, [(s.label, AMBER if s.lit else RAISED, WHITE if s.lit else DIM) for s in states], 17
    )


def health(flow: Flow, statuses: tuple[Status, ...]) -> None:
    lights = [
        (
            f"{status.device}: {status.text.removeprefix('is ')}",
            *((GREEN, DIM) if status.ok else (RED, RED)),
        )
        for status in statuses
    ]
    _lights(flow, lights, 15)


def _lights(flow: Flow, lights: list[tuple[str, Colour, Colour]], size: float) -> None:
    """Labelled discs, run on like words."""
    line = snap(size * flow.unit) * LEADING
    x = flow.box.x
    row: list[Flow] = []
    for text, disc, colour in lights:
        width = min(flow.measure(text, size), flow.box.w - line * 1.1)
        if row and x + line * 1.1 + width > flow.box.right:
            flow.take(*row)
            x, row = flow.box.x, []
        label = flow.beside(x + line * 1.1, width)
        label.marks.append(Slab(Box(x, flow.y, line, line).inset(line * 0.1), disc, line * 0.4))
        label.text(text, size, colour)
        row.append(label)
        x = label.box.right + line * 0.8
    flow.take(*row)
