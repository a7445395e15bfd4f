"""The host's view as lines of styled text that fit a terminal."""

from collections.abc import Iterable
from math import ceil

from msgspec.structs import replace
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from toam.rules.characters import has_right_to_left, legible
from toam.rules.direction import LEFT_TO_RIGHT_MARK, for_a_terminal
from toam.rules.telling import Seat, Tile
from toam.show.views import HostView, KeyHint, clock_text
from toam.terminal.code import code_lines

Lines = list[Text]
BESIDE_CODE = 24  # columns
PICTURE_IS_UP = "A picture is on the big screen."
# When the terminal is short, these sections give up lines in this order, down to so many.
SACRIFICES = (
    ("recent", 1), ("healthy", 0), ("faults", 0), ("recent", 0), ("lamps", 0), ("podiums", 1),
    ("fact", 1), ("order", 1), ("notes", 2), ("podiums", 0), ("warnings", 2), ("order", 0),
    ("fact", 0), ("notes", 1), ("warnings", 1), ("sketch", 0), ("standings", 1), ("keys", 2),
    ("say", 1), ("notes", 0), ("choices", 1), ("answer", 1),
)  # fmt: skip
SPACED = ("heading", "confirm", "message", "say", "choices", "answer", "sketch", "standings")
COVERED = {
    "red": "bold white on red", "green": "black on green", "yellow": "black on bright_yellow",
    "blue": "bold white on blue",
}  # fmt: skip


def plain(text: str) -> str:
    """Returns one line, with nothing that a terminal would take as an instruction."""
    parts = for_a_terminal(" ".join(text.split())).split(LEFT_TO_RIGHT_MARK)
    return LEFT_TO_RIGHT_MARK.join(map(legible, parts)) + _fence(text)


def _fence(text: str) -> str:
    """Returns what keeps a text from reordering whatever is put after it."""
    return LEFT_TO_RIGHT_MARK * has_right_to_left(text)


def _podium(seat: Seat) -> Text:
    line = Text.assemble((plain(f"{seat.name} {seat.score}"), "bold"), f" {plain(seat.figures)}")
    if seat.turn:
        line.append(f" [{seat.turn}]", "bold yellow")
    if seat.buzzed:
        line.append(" BUZZED ", "black on bright_cyan")
    return line


class Page:
    def __init__(self, console: Console, width: int, height: int) -> None:
        self._console = console
        self._width = width
        self._height = height

    def lines(self, view: HostView, seconds: int | None) -> Lines:
        """Exactly as many as the terminal has. `seconds` is what the clock shows."""
        view = view.without_the_game() if view.in_menu else view
        if view.link:
            return self._with_code(view, seconds)
        answers = [view.answer and f"Answer: {view.answer}"]
        answers += [f"Also accept: {'; '.join(view.accept)}"] if view.accept else []
        upper = {
            "heading": [self._heading(view, seconds)],
            "order": self._run_on(
                Text.assemble((f"{plain(label)} ", "dim"), plain(value))
                for label, value in view.running_order
            ),
            "confirm": self._banner(view.confirm, "bold white on magenta"),
            "message": self._banner(view.message, "bold white on red"),
            "say": self._wrapped(view.say.splitlines(), "" if view.confirm else "bold"),
            "choices": self._run_on(Text(plain(each)) for each in view.choices_to_read()),
            "answer": self._wrapped(answers, "bold green")
            + self._wrapped([view.why_hidden], "dim"),
            "fact": self._wrapped([view.fact and f"Afterwards: {view.fact}"], "green"),
            "notes": self._wrapped([PICTURE_IS_UP * bool(view.picture), *view.notes], "cyan"),
            "sketch": self._sketch(view.sketch, view.picked),
            "standings": self._standings(view.standings),
            "entry": self._wrapped([] if view.entry is None else [f"{view.entry}_"], "reverse"),
            "keys": self._keys(view),
        }
        lower = {
            "warnings": self._wrapped([f"! {text}" for text in view.warnings], "black on yellow"),
            "recent": self._recent(view.recent),
            "podiums": self._run_on(map(_podium, () if view.standings else view.podiums)),
            "lamps": self._run_on(
                Text(f"{'●' if lamp.lit else '○'} {plain(lamp.label)}", "bold" * lamp.lit)
                for lamp in view.lamps
            ),
            "faults": self._health(view, ok=False),
            "healthy": self._health(view, ok=True),
        }
        spare = self._squeeze(upper | lower)
        for name in ("confirm", "message"):
            if upper[name] and spare >= 2:
                margin = Text(" " * self._width, upper[name][0].style)
                upper[name] = [margin, *upper[name], margin]
                spare -= 2
        for name in SPACED:
            if upper[name] and spare > 0:
                upper[name].append(Text())
                spare -= 1
        filler = [Text()] * max(spare, 0)
        sections = (*upper.values(), filler, *lower.values())
        lines = [line for section in sections for line in section][: self._height]
        for line in lines:
            line.truncate(self._width, overflow="crop")
        return lines

    def _with_code(self, view: HostView, seconds: int | None) -> Lines:
        code = code_lines(view.link, self._width - BESIDE_CODE, self._height - 1)
        advice = "Scan this, or open:" if code else "Enlarge the terminal for a QR code, or open:"
        used = code[0].cell_len + 1 if code else 0
        words = replace(view, link="", notes=(advice, view.link), recent=(), lamps=(), health=())
        beside = Page(self._console, self._width - used, self._height).lines(words, seconds)
        code += [Text(" " * (used - 1))] * (self._height - len(code))
        pairs = zip(code, beside[1:], strict=False)
        rows = [Text(" ").join(pair) for pair in pairs] if used else beside[1:]
        return [self._heading(view, seconds), *rows]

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
            right.append(f" {clock_text(seconds)} ", "bold white on red" if running else "")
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

    def _banner(self, text: str, style: str) -> Lines:
        lines = self._wrapped([text], style)
        for line in lines:
            line.align("center", self._width)
        return lines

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
        def key(hint: KeyHint) -> Text:
            label = "Confirm" if view.picked and hint.key == "C" else plain(hint.label)
            return Text.assemble((f" {plain(hint.key)} ", "bold reverse"), f" {label}")

        hints = list(map(key, view.keys_off_the_sketch()))
        if view.in_menu:
            listed = [key(hint) for hint in view.keys if hint.key.isdigit()]
            most = max(1, (self._height - 5) // max(len(listed), 1))
            lines = [line for hint in listed for line in self._wrap(hint)[:most]]
            return lines + self._run_on(key(hint) for hint in view.keys if not hint.key.isdigit())
        widest = max((hint.cell_len for hint in hints), default=0)
        across = min(3, (self._width + 2) // (widest + 2))  # three, like the keypad's grid
        # Columns are easier to scan, if they leave room for the rest.
        if across and ceil(len(hints) / across) <= self._height // 4:
            for hint in hints:
                hint.pad_right((self._width + 2) // across - 2 - hint.cell_len)
        return self._run_on(hints, "  ")

    def _sketch(self, rows: tuple[tuple[Tile, ...], ...], picked: str) -> Lines:
        def tile(each: Tile) -> Text:
            words = plain(f"[{each.key}] {each.text}" if each.key else each.text)
            style = f"bold {each.colour}" if each.face_up else COVERED.get(each.colour, "dim")
            return Text(f"» {words} «" if picked and each.key == picked else words, style)

        tiles = [[tile(each) for each in row] for row in rows]
        widest = max((each.cell_len for row in tiles for each in row), default=0)
        for each in (each for row in tiles for each in row):
            each.align("center", max(widest + 2, min(20, self._width // len(tiles[0]) - 3)))
        return [line for row in tiles for line in self._run_on(row, " │ ")]

    def _standings(self, rows: tuple[tuple[str, str], ...]) -> Lines:
        """Down each column, in as few columns as leave room for the rest."""
        across = ceil(len(rows) / max(1, self._height - 8)) or 1
        width, down = max(1, min(44, self._width // across - 2)), ceil(len(rows) / across)
        cells = [Text(plain(name)) for name, _ in rows]
        for cell, (name, amount) in zip(cells, rows, strict=True):
            cell.truncate(max(1, width - cell_len(amount) - 1), overflow="ellipsis", pad=True)
            cell.append(f"{_fence(name)} {plain(amount)}", "bold")
        return [Text("  ").join(cells[row::down]) for row in range(down)]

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
