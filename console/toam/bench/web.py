"""What a room of phones costs the buzzers, the host and the server. All of it is on loopback."""

import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from msgspec.structs import replace

from toam.bench.latency import WIRING, mock_contact, p99, time_presses
from toam.bench.web_phones import Hall, HallProcess
from toam.bench.web_show import (
    SETTLING_SECONDS,
    Cost,
    Night,
    address_of,
    bare_server,
    night,
    served,
)
from toam.rules.room.asking import TRUE_OR_FALSE, RoomPart, RoomQuestion, room_form
from toam.running.console import Console
from toam.store.request import Request

CARDS = Request(game="five-card-risk", players=("Ada", "Ben", "Cy"), seed=1)
EVENING = """
players: [Ada, Ben, Cy, Dee, Eli, Flo]
order:
  - qualifier: {statements: 5, seats: 2, seconds: 60}
  - {play: three-on-a-match, heats: true}
  - {play: five-card-risk}
  - {play: five-card-risk, who: top 3}
"""
SHORT_EVENING = "{players: [Ada, Ben, Cy], order: [{play: five-card-risk}]}"
# No game keeps a question open during a race. This one is, so that every answer counts.
EVER_OPEN = RoomPart(
    (RoomQuestion(form=room_form("", "", "", TRUE_OR_FALSE), spot="", status="open"),)
)


def row(label: str, ours: float, beside: float, what: str, target: float) -> str:
    text = f"  {label:18}{ours * 1000:7.2f} ms beside {beside * 1000:6.2f} ms {what}"
    return f"{text}: {ours / beside:.2f} times   target: {target} or less"


def _buzzers(phones: int, presses: int) -> list[str]:
    taps: list[float | None] = []

    @contextmanager
    def room(console: Console, wake: threading.Event) -> Iterator[Callable[[], None]]:
        def begin() -> None:
            hall(Hall.join, address_of(web), phones)
            hall(Hall.keep_answering)
            time.sleep(1)

        console.live.phase.drawn(0, console.clock())  # or the phones would wait for the big screen
        ever_open = patch.object(type(console.show.game), "room", lambda *_: EVER_OPEN)
        with ever_open, served(console, wake) as web, HallProcess() as hall:
            yield begin
            taps.extend(hall(Hall.taps))

    run = partial(time_presses, replace(WIRING, pins="mock"), mock_contact, pace=0.04)
    alone = run(presses // 2).ours
    ours = run(presses, beside=room).ours
    alone += run(presses // 2).ours
    return [
        f"Wired edge to lamp over {presses} presses, as {phones} phones sent {len(taps):,} answers"
        f" ({taps.count(None)} refused)",
        row("median", median(ours), median(alone), "with no server", 1.25),
        row("99th percentile", p99(ours), p99(alone), "with no server", 1.5),
    ]


def _reveals(phones: int, count: int) -> list[str]:
    ours, bare = list[float](), list[float]()
    with night(CARDS) as show, bare_server(show.hall, phones) as (_, broadcast):
        show.hall(Hall.join, address_of(show.web), phones)
        while len(ours) < count and (began := show.question(0.2)):
            time.sleep(2 * SETTLING_SECONDS)
            heard, text = show.hall(Hall.last_heard, began, False)
            ours.append(heard - began)
            began = time.monotonic()
            broadcast(text)
            time.sleep(SETTLING_SECONDS)
            bare.append(show.hall(Hall.last_heard, began, True)[0] - began)
    return [
        f"From the console having a result until it reaches the last of {phones} phones",
        row(f"median of {len(ours)}", median(ours), median(bare), "for bare aiohttp", 2),
    ]


def _crowding(phones: int) -> list[str]:
    lines = ["Under strain   target: none lost, and the host's taps still answered"]

    def judge(what: str) -> None:
        lost, taps = show.unconfirmed + show.wrong_scores(), show.hall(Hall.taps)
        done = [each for each in taps if each is not None]
        host = f"{len(done)} of {len(taps)} host's taps done, the slowest in"
        lines.append(f"  {what}: {lost} lost; {host} {max(done, default=0) * 1000:.0f} ms")

    with night(CARDS) as show:
        show.hall(Hall.join, address_of(show.web), phones)
        show.hall(Hall.keep_host_tapping)
        show.question(1.0)
        judge(f"{phones} answers within a second")
        judge(f"all {phones} reconnecting at once, in {show.hall(Hall.reconnect):.2f} s")
        show.hall(Hall.stop_reading, phones // 10)
        for _ in range(3):
            show.question(0.5)
        full = show.hall(Hall.read_again)
        judge(f"{phones // 10} that stop reading for three questions ({full} with full buffers)")
    return lines


def _costs(show: Night, phones: int, most: int = 1000) -> tuple[Cost, list[Cost]]:
    """With nobody there; then once they have joined, and after each question."""
    empty = show.cost()
    show.hall(Hall.join, address_of(show.web), phones)
    costs = [show.cost()]
    while len(costs) <= most and show.question(phones / 2000):
        time.sleep(SETTLING_SECONDS + phones / 4000)
        costs.append(show.cost())
    return empty, costs


def _each(costs: Sequence[Cost]) -> float:
    return 1000 * (costs[-1].seconds - costs[0].seconds) / (len(costs) - 1)


def _growth(few: int, quick: bool) -> list[str]:
    figures = []
    for phones in (few, 10 * few):
        with night(CARDS) as show:
            empty, costs = _costs(show, phones, 2 if quick else 8)
        figures.append((_each(costs), costs[-1].megabytes - empty.megabytes))
    (ms, mb), (more_ms, more_mb) = figures
    with ExitStack() as stack:
        file = Path(stack.enter_context(TemporaryDirectory()), "evening.yaml")
        file.write_text(SHORT_EVENING if quick else EVENING, "utf-8")
        show = stack.enter_context(night(Request(evening=file, seed=1)))
        _, costs = _costs(show, few)
        lost = show.unconfirmed + show.wrong_scores()
    quarter = len(costs) // 4
    early, late = costs[: quarter + 1], costs[-quarter - 1 :]
    return [
        f"The server with {10 * few:,} phones beside {few}   target: in proportion",
        f"  time for a question {more_ms:6.0f} ms beside {ms:4.0f} ms: {more_ms / ms:.1f} times",
        f"  memory for phones   {more_mb:6.1f} MB beside {mb:4.1f} MB: {more_mb / mb:.1f} times",
        f"Over an evening of {len(costs) - 1} questions with {few} phones ({lost} lost): its last "
        "quarter beside its first   target: flat",
        f"  time for a question {_each(late):6.0f} ms beside {_each(early):4.0f} ms",
        f"  memory              {late[-1].megabytes:6.1f} MB beside {early[-1].megabytes:4.1f} MB",
    ]


def measure(quick: bool) -> list[str]:
    phones = 100 if quick else 500
    return [
        *_buzzers(phones, 30 if quick else 500),
        *_reveals(phones, 3 if quick else 11),
        *_crowding(phones),
        *(_growth(50 if quick else 200, quick) if sys.platform == "linux" else ()),
    ]
