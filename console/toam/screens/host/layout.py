"""Where each part of the host monitor goes, on a page at least 1400 by 1080.

As on the keypad, A to D keep their places down the right, and the other keys are to their left.
"""

from collections.abc import Callable
from functools import partial
from math import ceil

from toam.look.colours import Colour
from toam.rules.direction import is_all_right_to_left
from toam.screens.audience.drawing.fit import LEADING, SMALLEST
from toam.screens.audience.drawing.typeset import Align
from toam.screens.box import Box
from toam.screens.host import panels as p
from toam.screens.host.panels import GAP, LINE, Panels
from toam.show.views import HostView, KeyHint, clock_text

URGENT_SECONDS = 3
SCALES = (1.5, 1.3, 1.15, 1, 0.88, 0.77, 0.67, 0.58, 0.5, 0.42)
LETTERS = ("A", "B", "C", "D")
Part = tuple[float, Callable[[Box], None]]  # the height that it wants, and how to draw it


def lay_out(panels: Panels, whole: Box, view: HostView, seconds: int | None) -> None:
    view = view.without_the_game() if view.in_menu else view
    panels.slab(whole, p.RED if view.message else p.PAGE)
    if view.message:
        panels.slab(whole.inset(12), p.PAGE)
    top, rest = whole.inset(22, 16).cut_top(84, GAP)
    _top(panels, top, view, seconds)
    foot, rest = rest.cut_bottom(LINE + 2, GAP)
    _foot(panels, foot, view)
    if view.running_order:
        strip, rest = rest.cut_top(52, GAP)
        texts = [f"{label}: {value}" for label, value in view.running_order]
        _chips(panels, strip, [(text, p.WHITE, p.PANEL) for text in texts], 40)
    if view.podiums and not view.standings:
        strip, rest = rest.cut_bottom(140, GAP)
        for box, seat in zip(strip.columns(len(view.podiums), GAP), view.podiums, strict=True):
            panels.podium(box, seat)
    main = rest
    if any(hint.key in LETTERS for hint in view.keys):
        side, main = rest.cut_right(rest.w * 0.25, 2 * GAP)
        _side(panels, side, view)
    if view.link:
        code, main = main.cut_top(main.h * 0.6, GAP)
        panels.code(code.middle(code.h, code.h), view.link)
    # The words grow or shrink together, until the middle is full.
    for scale in SCALES:
        upper, lower = _words(panels, view, main.w, scale), _board(panels, view, main.w, scale)
        if (spare := main.h + GAP - sum(height + GAP for height, _ in upper + lower)) >= 0:
            break
    # The board stays at the bottom, so that no key moves when the words above it change.
    space: list[Part] = [(max(0, spare - GAP), lambda box: None)]
    parts = upper + lower + space if view.in_menu or view.standings else upper + space + lower
    for box, (_, draw) in zip(main.stack(*(h for h, _ in parts), gap=GAP), parts, strict=True):
        draw(box)


def _top(panels: Panels, box: Box, view: HostView, seconds: int | None) -> None:
    if seconds is not None:
        clock, box = box.cut_right(190, GAP)
        running = view.clock is not None and view.clock.ends is not None
        fill = p.RED if seconds <= URGENT_SECONDS else p.DEEP_BLUE
        panels.card(
            clock, clock_text(seconds), 72, *((p.WHITE, fill) if running else (p.DIM, p.RAISED))
        )
    if view.rehearsal:
        mark, box = box.cut_right(220, GAP)
        panels.card(mark.inset(0, 14), "REHEARSAL", 38, p.PAGE, p.BLUE)
    if view.message:
        panels.card(box, view.message, 68, p.WHITE, p.RED)
    elif view.in_menu:
        panels.card(box, view.heading, 62, p.WHITE, p.DEEP_BLUE, "left")
    else:
        panels.text(box, view.heading, 56, p.BLUE)


def _chips(panels: Panels, box: Box, chips: list[tuple[str, Colour, Colour]], size: float) -> Box:
    """Returns what is left to their right."""
    widths = [panels.ems(text) * size + 44 for text, *_ in chips]
    squeeze = min(1, (box.w - 6 * len(chips)) / max(sum(widths), 1))
    for (text, ink, fill), width in zip(chips, widths, strict=True):
        chip, box = box.cut_left(width * squeeze, 6)
        panels.card(chip, text, size, ink, fill)
    return box


def _foot(panels: Panels, box: Box, view: HostView) -> None:
    """A device in trouble is among the warnings."""
    lamps = [(s.label, *((p.PAGE, p.WHITE) if s.lit else (p.DIM, p.PANEL))) for s in view.lamps]
    box = _chips(panels, box, lamps, 34).inset(GAP, 0)
    well = [each for each in view.health if each.ok]
    text = " · ".join(f"{each.device}: {each.text.removeprefix('is ')}" for each in well)
    if panels.ems(text) * 30 > box.w:
        text = f"Working: {', '.join(each.device for each in well)}"
    panels.text(box, text, 34, p.DIM, "right")


def _side(panels: Panels, box: Box, view: HostView) -> None:
    hints = {hint.key: hint for hint in view.keys}
    keys, rest = box.cut_top(500, GAP)
    for row, letter in zip(keys.rows(4, GAP), LETTERS, strict=True):
        if letter == "C" and view.picked:
            panels.key(row, KeyHint("C", "Confirm"), 54, p.VIOLET)
        elif letter in hints:
            panels.key(row, hints[letter], 54, p.RAISED)
        else:
            panels.card(row, letter, 44, p.RAISED, p.PANEL, "left")
    if shape := panels.picture_shape:  # here, so that the question's words keep their size
        place, rest = rest.cut_top(min(rest.h, rest.w / shape), GAP)
        panels.picture = place.middle(place.h * shape)
    for number, move in enumerate(view.recent):
        height = LINE * min(2, ceil(panels.ems(move) * 34 / box.w)) + 1
        if height > rest.h:
            break
        line, rest = rest.cut_top(height, 4)
        panels.text(line, move, 34, p.DIM if number else p.WHITE)


def _height(panels: Panels, text: str, size: float, width: float) -> float:
    size = max(SMALLEST, size)
    lines = panels.ems(text) * size / width
    leading = LEADING if size == SMALLEST else panels.canvas.leading(text)
    count = 1 if lines <= 1 else ceil(lines * 1.08)  # lines do not end flush
    return count * size * (leading + 0.01)


def _words(panels: Panels, view: HostView, width: float, scale: float) -> list[Part]:
    parts: list[Part] = []
    cramped, choices = scale == SCALES[-1], view.choices_to_read()
    run_on = " · ".join(choices)

    def add(text: str, size: float, ink: Colour, fill: Colour | None = None) -> None:
        align: Align = "right" if is_all_right_to_left(text) else "left"
        if text and fill:
            card = partial(panels.card, text=text, size=size, ink=ink, fill=fill, align=align)
            parts.append(
                (
                    _height(panels, text, size, width - 40)
                    + max(16 if text == view.answer else 8, size / 3),
                    card,
                )
            )
        elif text:
            # With no room left, an aside is cut short rather than the question or its answer.
            cut = cramped and text not in (view.say, run_on)
            height = LINE + 1 if cut else _height(panels, text, size, width)
            parts.append((height, partial(panels.text, text=text, size=size, ink=ink, align=align)))

    small, lesser = 46 * min(scale, 1.15), 0.6 if view.confirm else 1
    add(view.confirm, max(56, 96 * scale), p.WHITE, p.VIOLET)
    for line in [view.say] if cramped else view.say.splitlines():
        add(line, (64 if view.entry else 84) * scale * lesser, p.DIM if view.confirm else p.WHITE)
    for line in [run_on] if cramped else choices:
        add(line, 54 * scale * lesser, p.DIM if view.confirm else p.WHITE)
    add(view.answer, 76 * scale * lesser, p.GREEN, p.DEEP_GREEN)
    add(f"Also accept: {'; '.join(view.accept)}" if view.accept else "", small, p.GREEN)
    add(view.why_hidden, small, p.WHITE, p.RAISED)
    add(view.fact and f"Afterwards: {view.fact}", small, p.GREEN)
    for note in [" ".join(view.notes)] if view.in_menu or cramped else view.notes:
        add(note, SMALLEST if view.in_menu and not view.confirm else small, p.BLUE)
    for warning in view.warnings:
        add(warning, small * 0.8, p.WHITE, p.ORANGE)
    add("" if view.entry is None else f"{view.entry}_", 84 * scale, p.WHITE, p.DEEP_BLUE)
    return parts


def _board(panels: Panels, view: HostView, width: float, scale: float) -> list[Part]:
    """Draws the sketch or the standings, and the keys to the left of A to D."""
    parts: list[Part] = []

    def keys(hints: list[KeyHint], across: int, size: float) -> None:
        label = max(_height(panels, hint.label, size, width / across - 120) for hint in hints)
        row = max(label + 14, 60, 84 * min(scale, 1.15)) + 3
        draw = partial(panels.key_list, hints=hints, across=across, size=size, picked=view.picked)
        parts.append((ceil(len(hints) / across) * row, draw))

    if view.sketch:
        height = max(len(view.sketch) * 104, 160) * min(1, scale / 0.67)
        parts.append((height, partial(panels.sketch, rows=view.sketch, picked=view.picked)))
    if view.standings:
        height = min(len(view.standings) * 90 * scale, 17 * (LINE + 3))
        parts.append((height, partial(panels.standings, rows=view.standings)))
    hints = [hint for hint in view.keys_off_the_sketch() if hint.key not in (*LETTERS, "0-9")]
    if any(hint.key == "0-9" for hint in view.keys):
        keys([KeyHint(digit, "") for digit in "1234567890"], 10, 54)
    crowded = view.answer or view.why_hidden or view.sketch or len(hints) > 3
    if hints and view.entry is None and (view.in_menu or not crowded):
        for hint in hints:
            keys([hint], 1, (48 if view.confirm else 60) * min(scale, 1.15))
    elif hints:
        keys(hints, min(len(hints), 5 if len(hints) > 6 else 3), 44 * min(scale, 1.15))
    return parts
