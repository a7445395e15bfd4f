"""Plays a show, and gives what the overlay and the contestants' phones would have on them."""

from random import Random

from msgspec import Struct
from msgspec.structs import asdict

from tests.show.crew import Crew
from toam.games.registry import kind_of
from toam.show.podium_view import podium_view
from toam.store.request import Request
from toam.store.starting import create_show, new_setup
from toam.web.overlay.stream import overlay_view

NOT_DRAWN = {
    "id", "move", "about", "key", "colour", "kind", "tone", "to", "buzzer", "currency", "state",
    "picture", "numbered",
}  # fmt: skip


def drawn_in(part):
    """Returns a worded view's texts. Where a part is `shown_as` something, only that is drawn."""
    if isinstance(part, Struct):
        fields = asdict(part)
        hidden = NOT_DRAWN | ({"label", "text"} if fields.get("shown_as") else set())
        part = tuple(each for name, each in fields.items() if name not in hidden)
    if isinstance(part, tuple):
        return [text for each in part for text in drawn_in(each)]
    return [part] if isinstance(part, str) else []


def russian_pack(file):
    """With this, and names in Russian, every Latin word is the console's own."""
    rows = [
        f"  - name: Тема {c}\n    riddlegrams:\n"
        + "".join(f"      - {{text: Загадка {c} {n}, answer: Ответ {n} {c}}}\n" for n in range(7))
        for c in range(40)
    ]
    facts = (f"  - {{text: Факт {n}, answer: true}}\n" for n in range(20))
    file.write_text(f"categories:\n{''.join(rows)}statements:\n{''.join(facts)}", "utf-8")
    return file


def each_move(**request):
    """Yields the console after each move of a show that computer players play."""
    crew = Crew(create_show(new_setup(Request(seed=2, **request)), None))
    players = kind_of(crew.show.setup.game).computer_players(crew.show.pack)
    yield crew
    while not crew.show.over:
        crew.console.move(players.choose(crew.view, Random(crew.show.last.number)))
        yield crew
    assert not crew.console.faults.traces


def phones(crew, look):
    everyone = crew.show.state.everyone()
    return {e.name: look.words.worded(podium_view(crew.console.live, e.who)) for e in everyone}


def pages(crew, look):
    return drawn_in((overlay_view(crew.console, look), *phones(crew, look).values()))
