"""The host's view as lines of styled text that fit a terminal."""

from collections.abc import Iterable
from math import ceil

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from toam.show.views import HostView

Lines = list[Text]
# When the terminal is short, these sections give up lines in this order, down to so many.
SACRIFICES = (
    ("recent", 1), ("healthy", 0), ("faults", 0), ("recent", 0), ("lamps", 0), ("podiums", 1),
    ("notes", 2), ("podiums", 0), ("warnings", 2), ("sketch", 0), ("notes", 1),
    ("warnings", 1), ("keys", 2), ("say", 1), ("notes", 0), ("answer", 1),
)  # fmt: skip


def plain(text: str) -> str:
    """With nothing that a terminal would take as an instruction."""
    return "".join(filter(str.isprintable, " ".join(text.split())))


class Page:
    def __init__(self, console: Console, width: int, height: int) -> None:
        self._console = console
        self._width = width
        self._height = height

    def lines(self, view: HostView, seconds: int | None) -> Lines:
        """Exactly as many as the terminal has. `seconds` is what the clock shows."""
        upper = {
            "heading": [self._heading(view, seconds)],
            "say": self._wrapped(view.say.splitlines(), "bold"),
            "answer": self._wrapped([view.answer and f"Answer: {view.answer}"], "bold green"),
            "notes": self._wrapped(view.notes, "cyan"),
            "sketch": self._sketch(view.sketch),
            "entry": self._wrapped([] if view.entry is None else [f"{view.entry}_"], "reverse"),
            "message": self._wrapped([view.message], "bold white on red"),
            "keys": self._keys(view),
        }
        lower = {
            "warnings": self._wrapped([f"! {text}" for text in view.warnings], "black on yellow"),
            "recent": self._recent(view.recent),
            "podiums": self._run_on(
                Text(
                    f"{'> ' * podium.marked}{plain(podium.name)}: {plain(podium.figures)}",
                    "bold yellow" if podium.marked else "",
                )
                for podium in view.podiums
            ),
            "lamps": self._run_on(
                Text(f"{'●' if lamp.lit else '○'} {plain(lamp.label)}", "yellow" * lamp.lit)
                for lamp in view.lamps
            ),
            "faults": self._health(view, ok=False),
            "healthy": self._health(view, ok=True),
        }
        spare = self._squeeze(upper | lower)
        for name in ("heading", "message", "answer" if view.answer else "say"):
            if spare > 0:
                upper[name].append(Text())
                spare -= 1
        filler = [Text()] * max(spare, 0)
        sections = (*upper.values(), filler, *lower.values())
        lines = [line for section in sections for line in section][: self._height]
        for line in lines:
            line.truncate(self._width, overflow="crop")
        return lines

    def _squeeze(self, sections: dict[str, Lines]) -> int:
        """Returns the number of lines to spare."""
        spare = self._height - sum(map(len, sections.values()))
        del sections["recent"][max(1, len(sections["recent"]) + spare - 4) :]  # room to breathe
        spare = self._height - sum(map(len, sections.values()))
        for name, least in SACRIFICES:
            lines = sections[name]
            cut = min(-spare, len(lines) - least)
            if cut > 0:
                del lines[-cut:]
                spare += cut
                if lines:
                    lines[-1].truncate(self._width - 2)
                    lines[-1].append(" …")
        return spare

    def _heading(self, view: HostView, seconds: int | None) -> Text:
        right = Text()
        if view.rehearsal:
            right.append(" REHEARSAL ", "black on cyan")
        if seconds is not None:
            running = view.clock is not None and view.clock.ends is not None
            right.append(f" {seconds} s ", "bold white on red" if running else "")
        left = Text(f" {plain(view.heading)}", "bold")
        title = f"{plain(view.title)} "
        if left.cell_len + cell_len(title) + right.cell_len + 2 <= self._width:
            right = Text(title) + right
        left.truncate(max(1, self._width - right.cell_len), overflow="ellipsis", pad=True)
        return Text.assemble(left, right, style="white on blue")

    def _wrapped(self, paragraphs: Iterable[str], style: str) -> Lines:
        return [
            line for text in paragraphs if text for line in self._wrap(Text(plain(text), style))
        ]

    def _wrap(self, text: Text) -> Lines:
        return list(text.wrap(self._console, self._width, overflow="fold"))

    def _run_on(self, items: Iterable[Text], gap: str = "   ") -> Lines:
        lines: Lines = []
        for item in items:
            if lines and lines[-1].cell_len + len(gap) + item.cell_len <= self._width:
                lines[-1] = Text.assemble(lines[-1], gap, item)
            else:
                lines += self._wrap(item)
        return lines

    def _keys(self, view: HostView) -> Lines:
        hints = [
            Text.assemble((f" {plain(hint.key)} ", "bold reverse"), f" {plain(hint.label)}")
            for hint in view.keys
        ]
        widest = max((hint.cell_len for hint in hints), default=0)
        across = min(3, (self._width + 2) // (widest + 2))  # three, like the keypad's grid
        # Columns are easier to scan, if they leave room for the rest.
        if across and ceil(len(hints) / across) <= self._height // 4:
            for hint in hints:
                hint.pad_right((self._width + 2) // across - 2 - hint.cell_len)
        return self._run_on(hints, "  ")

    def _sketch(self, rows: tuple[tuple[str, ...], ...]) -> Lines:
        widest = max((cell_len(plain(cell)) for row in rows for cell in row), default=0)
        lines: Lines = []
        for row in rows:
            cells = [Text(plain(cell)) for cell in row]
            for cell in cells:
                cell.align("center", widest)
            lines += self._run_on(cells, " │ ")
        return lines

    def _recent(self, moves: tuple[str, ...]) -> Lines:
        lines = [
            Text(f"{'      ' if n else 'Last: '}{plain(move)}") for n, move in enumerate(moves)
        ]
        for number, line in enumerate(lines):
            line.truncate(self._width, overflow="ellipsis")
            line.stylize("dim" if number else "")
        return lines

    def _health(self, view: HostView, ok: bool) -> Lines:
        return self._run_on(
            Text(
                plain(f"{status.device}: {status.text.removeprefix('is ')}"),
                "green" if ok else "bold red",
            )
            for status in view.health
            if status.ok == ok and not any(status.text in text for text in view.warnings)
        )
