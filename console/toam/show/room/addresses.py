"""Knows which browsers have played from one network address, even after a restart.

An address is known here only by a mark, from which the show file alone cannot tell it.
"""

from collections.abc import Container, Mapping

ADDRESS_STORED_AS = "address/"


class Addresses:
    """It is used only under the answer box's lock."""

    def __init__(self, pending: Mapping[str, str]) -> None:
        self._marks: dict[str, str] = {}  # by browser
        self._browsers: dict[str, set[str]] = {}  # by mark
        self._changes: dict[str, str | None] = {}
        for key, mark in pending.items():
            if key.startswith(ADDRESS_STORED_AS):
                self.note(key.removeprefix(ADDRESS_STORED_AS), mark)
        self._changes = {}

    def browsers_at(self, mark: str) -> set[str]:
        return self._browsers.get(mark, set())

    def note(self, browser: str, mark: str) -> None:
        if self._marks.get(browser) != mark:
            self.forget(browser)
            self._marks[browser] = self._changes[ADDRESS_STORED_AS + browser] = mark
            self._browsers.setdefault(mark, set()).add(browser)

    def forget(self, browser: str) -> None:
        if (mark := self._marks.pop(browser, None)) is not None:
            self._changes[ADDRESS_STORED_AS + browser] = None
            self._browsers[mark].remove(browser)
            if not self._browsers[mark]:
                del self._browsers[mark]

    def keep_only(self, browsers: Container[str]) -> None:
        for browser in [each for each in self._marks if each not in browsers]:
            self.forget(browser)

    def take_changes(self) -> dict[str, str | None]:
        """Returns what must be stored, of all that has changed since the last call."""
        changes, self._changes = self._changes, {}
        return changes
