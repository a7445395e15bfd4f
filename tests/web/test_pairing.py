"""The links in the host's menu."""

import pytest
import zxingcpp
from PIL import Image
from rich.console import Console

from tests.show.crew import Crew
from toam.host.menus import Services
from toam.terminal.page import Page
from toam.web.links import Links


class Pairing:
    def __init__(self):
        self.links = Links("http://192.168.100.200:8080").for_holders({"host": "The host"})

    def holders(self):
        return {"host": "The host"}

    def link(self, channel):
        return self.links.url(channel)

    def connected(self, channel):
        return False

    def revoke(self, channel):
        self.links = self.links.revoking(channel)


def showing_a_link():
    pairing = Pairing()
    crew = Crew(services=Services(pairing=pairing))
    crew.keys("D 9 3 1")
    return crew, pairing


def test_a_link_is_shown_only_while_the_place_is_private():
    crew = Crew(services=Services(pairing=Pairing()), private=False)
    crew.keys("D 9 3")
    assert "private" in crew.host.message and not crew.host.link
    crew.keys("D 9 1 C D 9 3 1")
    assert crew.host.link and not crew.host.without_secrets().link
    crew.console.placed("exposed", lost=False)
    assert not crew.host.link


def test_revoking_takes_two_presses_and_shows_the_new_link():
    crew, pairing = showing_a_link()
    old = crew.host.link
    crew.keys("1")
    assert pairing.link("host") == old
    crew.keys("C")
    assert crew.host.link == pairing.link("host") != old


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_the_terminals_code_can_be_scanned(size):
    crew, pairing = showing_a_link()
    lines = [line.plain for line in Page(Console(), *size).lines(crew.host, None)]
    assert len(lines) == size[1] and "Revoke" in "".join(lines)
    picture = Image.new("L", (size[0], 2 * size[1]), 255)
    for y, line in enumerate(lines):
        for x, character in enumerate(line):
            for half, dark in enumerate(("▀█", "▄█")):
                picture.putpixel((x, 2 * y + half), 255 * (character not in dark))
    (code,) = zxingcpp.read_barcodes(picture.resize((size[0] * 4, size[1] * 8), Image.NEAREST))
    assert code.text == pairing.link("host")


def test_a_small_terminal_gives_the_link_in_words():
    crew, pairing = showing_a_link()
    lines = Page(Console(), 50, 16).lines(crew.host, None)
    assert pairing.link("host") in "".join(line.plain.strip() for line in lines)
