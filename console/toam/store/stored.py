"""Reading a show file."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from toam.rules.questions import Pack
from toam.rules.setup import Setup
from toam.store import database
from toam.store.database import Damaged, reading
from toam.store.rows import Row, digest, fingerprint, is_intact, to_pack

# More than an evening's play. Checking no further back keeps a resume quick at any length.
CHECKED_ON_RESUME = 3000


class StoredShow:
    """Raises Problem for a file that is missing, foreign, newer or unreadable."""

    def __init__(self, path: Path) -> None:
        database.check_header(path)
        self.path = path
        with reading(path) as connection:
            self.setup_json = database.setup_json(connection)
            self.setup = msgspec.json.decode(self.setup_json, type=Setup)
            self.last_number, _ = database.last_seal(connection)
        self.fingerprint = fingerprint(self.setup_json)

    def row(self, number: int) -> Row:
        with reading(self.path) as connection:
            rows = database.rows_from(connection, number, 1)
        if not rows or rows[0].number != number:
            raise Damaged(self.path, f"step {number} is missing")
        return rows[0]

    def rows(self, start: int = 0) -> Iterator[Row]:
        """As they are stored, up to the last that was there on opening."""
        with reading(self.path) as connection:
            for row in database.all_rows_from(connection, start):
                if row.number > self.last_number:
                    return
                yield row

    def intact_rows(self, start: int = 0) -> Iterator[Row]:
        seal = self.row(start - 1).seal if start else digest(self.setup_json)
        for row in self.rows(start):
            if not is_intact(seal, row):
                raise Damaged(self.path, f"step {row.number} is not as it was written")
            seal = row.seal
            yield row

    def check_for_resume(self) -> None:
        with reading(self.path) as connection:
            packs = [row.number for row in database.pack_rows(connection)]
        for number in (0, *packs):
            next(self.intact_rows(number), None)
        for _ in self.intact_rows(max(0, self.last_number - CHECKED_ON_RESUME)):
            pass

    def added_packs(self) -> list[Pack]:
        with reading(self.path) as connection:
            return [to_pack(row.pack) for row in database.pack_rows(connection) if row.pack]
