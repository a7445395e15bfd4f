"""Puts a finished show's report and results beside its evening, and says what to hand over."""

import os
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from toam.launcher.start.sticks import card_folder
from toam.problem import Problem
from toam.reports.export import write_html
from toam.reports.report import Report, read_report
from toam.reports.results_page import write_results
from toam.reports.wording import heading, report_cautions
from toam.rules.dues import Due
from toam.store.last_played import Played, note_for, remember
from toam.store.resuming import resume_show
from toam.store.unpacking import write_out

MOST_LISTED = 24


@dataclass
class Handover:
    played: Played
    report: Report
    pages: dict[str, bytes]  # by file name
    cautions: tuple[str, ...]

    @classmethod
    def of(cls, played: Played) -> "Handover":
        """Raises Problem."""
        show = Path(played.show)
        report = read_report(show)
        # Another card may have a show of the same name.
        tail = f"{show.stem} {report.fingerprint[:4]}.html"
        try:
            with TemporaryDirectory() as folder:
                write_html(report, Path(folder, f"Report {tail}"))
                warnings = write_results(show, Path(folder, f"Results {tail}"))
                pages = {each.name: each.read_bytes() for each in Path(folder).iterdir()}
        except OSError as error:
            raise Problem(f"The report cannot be made: {error.strerror}.") from None
        return cls(played, report, pages, (*report_cautions(report), *warnings))

    @property
    def heading(self) -> str:
        return f"To hand over: {heading(self.report)}"

    def owed(self) -> tuple[tuple[str, str], ...]:
        report = self.report
        dues = [(name, Due(amount, report.goods[name])) for name, amount in report.to_pay.items()]
        dues += [(each.name, Due(each.to_pay, each.goods)) for each in report.room_winners]
        rows = [
            (n, due.in_words(report.prize_currency)) for n, due in dues if due.money or due.goods
        ]
        if len(rows) > MOST_LISTED:
            rows[MOST_LISTED - 1 :] = [(f"{len(rows) - MOST_LISTED + 1} more", "in the report")]
        return tuple(rows)

    def beside_its_evening(self, sticks: list[Path]) -> Path | None:
        """A stick that comes back may be mounted with a number after its name."""
        if self.played.origin is None:
            return card_folder() / "Results"
        origin = Path(self.played.origin)
        places = [origin]
        for stick in sticks:
            tops = (each for each in origin.parents if each.parent == stick.parent)
            alike = (
                e for e in tops if e.name.rstrip("0123456789") == stick.name.rstrip("0123456789")
            )
            places += (stick / origin.relative_to(each) for each in alike)
        return next((each.parent for each in places if os.path.isfile(each)), None)  # noqa: PTH113

    def save_in(self, folder: Path) -> None:
        """Once it returns, the stick may be pulled. Raises OSError."""
        if not folder.is_relative_to(card_folder()):
            folder.stat()  # A stick that has just been pulled must not be made anew, on the card.
        if self.played.mirror and os.path.isdir(Path(self.played.mirror).parent):  # noqa: PTH112
            _finish_mirror(Path(self.played.show), Path(self.played.mirror))
        for name, page in self.pages.items():
            (folder / name).unlink(missing_ok=True)
            write_out(BytesIO(page), folder / name)
        _flush(folder)
        self.played = replace(self.played, results_in=str(folder))
        if (last := note_for(None)) and last.show == self.played.show:
            remember(self.played)


def _finish_mirror(show: Path, mirror: Path) -> None:
    """Brings it up to date, since its stick may have been out, and leaves nothing to be written."""
    with suppress(Problem):
        resume_show(show, mirror).journal.close(however_long=True)
    with suppress(OSError):  # The results may be going on another stick.
        for path in (*filter(Path.is_file, mirror.iterdir()), mirror, mirror.parent):
            _flush(path)


def _flush(path: Path) -> None:
    with suppress(PermissionError):  # as on Windows, which has no need of it
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
