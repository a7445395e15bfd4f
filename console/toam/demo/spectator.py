"""The screens' link to a demo, where a watcher's keys cannot spoil the computer's game."""

from toam.host.link import Privacy
from toam.running.link import ThreadLink


class Spectator(ThreadLink):
    def typed(self, key: str, position: str = "") -> None:
        if key == "escape":
            self.thread.stop()

    def clicked(self, key: str) -> None:
        pass

    def interrupt(self) -> None:
        self.thread.stop()

    def placed(self, privacy: Privacy, lost: bool = False) -> None:
        # Nobody is there to confirm the monitor, and nobody who could be helped by an answer.
        super().placed("private" if privacy == "unconfirmed" else privacy)
