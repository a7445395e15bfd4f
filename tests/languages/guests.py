"""A guest's phone, a contestant's and the overlay, open in Chromium through a whole evening."""

from pathlib import Path
from random import Random
from unittest.mock import patch

from tests.web.conftest import STREAM
from tests.web.phones import Phone
from tests.web.touching import read_and_tap, settle
from toam.evening import playing_out
from toam.games.registry import kind_of
from toam.look.load import load_look
from toam.look.requests import in_the_look
from toam.store.request import Request
from toam.store.starting import create_show, new_setup

EXAMPLES = Path(__file__).parents[2] / "examples"
ARABIC = EXAMPLES / "looks/arabic.yaml"
# Hidden text counts too, since a screen reader may be given it.
ALL_TEXT = """() => {
  const texts = [document.title], nodes = document.createTreeWalker(document.body);
  for (let node; (node = nodes.nextNode()); ) {
    if (node instanceof Text && node.parentNode.localName !== "style") texts.push(node.data);
    for (const name of ["aria-label", "placeholder", "alt", "title", "data-picked"])
      texts.push(node.getAttribute?.(name) ?? "");
  }
  return texts;
}"""


def arabic_evening():
    request = Request(evening=EXAMPLES / "evenings/arabic.yaml", seed=1)
    with patch.object(playing_out, "TRIALS", 1):
        return create_show(new_setup(in_the_look(request, load_look(ARABIC))), None)


class Guests:
    def __init__(self, studio, open_page, who=0):
        self.studio, self.phone = studio, Phone(studio, open_page, who)
        self.room, self.podium = open_page(studio.link("/")), self.phone.page
        self.overlay = open_page(studio.link("/overlay"), STREAM)
        self._players = kind_of(studio.show.setup.game).computer_players(studio.show.pack)

    def evening(self):
        """Yields a name for each thing that the pages have come to show, the first time it does."""
        studio, seen = self.studio, set()
        yield from self._arrive()
        while True:
            name, answerable = studio.call(self._scene)
            if name not in seen:
                seen.add(name)
                self.phone.catch_up()
                yield name
                if answerable:
                    self._answer(answerable)
                    yield f"{name} answered"
            if not studio.call(self._move):
                return

    def _arrive(self):
        room = self.room
        if self.studio.show.setup.tables:
            room.wait_for_selector("#tables button")
            yield "choosing a table"
            read_and_tap(room.locator("#tables button").first)
        room.wait_for_selector("#rename:not([disabled])")
        read_and_tap(room.locator("#rename"))
        room.fill("#typed", "فريق البومة 🦉")
        yield "naming"
        read_and_tap(room.locator("#send"))
        room.wait_for_selector("#name-news:not(:empty)")
        yield "name sent"

    def _scene(self):
        console = self.studio.console
        frame, room = console.frame.audience, console.live.room
        question = console.live.shown.telling.captions.question
        asked = next(filter(room.is_open, room.part.questions), None)
        has_a_form = any(each.podium == 0 for each in console.live.shown.controls.forms)
        parts = (frame.game, frame.view.phase, question and question.kind, has_a_form and "form")
        return " ".join(filter(None, parts)), asked

    def _answer(self, question):
        room, form = self.room, question.form
        room.wait_for_selector(f"#choices[data-about='{question.key}']", state="attached")
        if form.fields:
            room.fill("#answer", "القاهرة" if form.fields[0].kind == "text" else "٨٨٠٠")
        read_and_tap(room.locator("#send-answer" if form.fields else "#choices button").last)
        settle(room)

    def _move(self):
        console, show = self.studio.console, self.studio.show
        if show.over:
            return False
        console.move(self._players.choose(console.live.latest.view, Random(show.last.depth)))
        return True
