"""Gives one browser at each network address the turn to play, so that nobody wins by numbers.

Addresses are kept only here, in the server's memory. What a restart loses, the answer box makes
up for, by dropping an older browser's answer when a newer one plays.
"""


class Turns:
    def __init__(self) -> None:
        self._browsers: dict[str, str] = {}  # by address
        self._addresses: dict[str, str] = {}  # by browser

    def is_free(self, address: str) -> bool:
        return address not in self._browsers

    def has_one(self, browser: str) -> bool:
        return browser in self._addresses

    def take(self, browser: str, address: str) -> str | None:
        """Returns the browser that loses its turn. One that moves gives up its old address."""
        self._browsers.pop(self._addresses.pop(browser, ""), None)
        if older := self._browsers.get(address):
            del self._addresses[older]
        self._browsers[address], self._addresses[browser] = browser, address
        return older
