"""All that a guest or contestant reads on a page comes from the show's words."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import toam
from tests.look.readers import drawn_in, each_move, pages, phones, russian_pack
from toam.evening.values import currency_sign
from toam.look.load import load_look
from toam.look.words import Words, shipped
from toam.rules.views import money
from toam.web.overlay.stream import overlay_view

SOURCE, LOOK = Path(toam.__file__).parent, load_look(None)
DIGITS = Words("en", {key: {"other": str(n)} for n, key in enumerate(shipped("en"))})
EVENING = """
players: [Ада, Бен, Вера, Дина]
currency: points
prizes: {currency: €, places: [150, 50]}
order:
  - how-to-play: three-on-a-match
  - {play: three-on-a-match, heats: true}
  - standings
  - interval
  - {play: five-card-risk, who: top 3}
  - prizes
"""
GUESTS_PAGES = [
    file
    for folder in ("overlay", "podium", "room", "shared")
    for file in (SOURCE / "web/pages" / folder).iterdir()
    if file.suffix in (".js", ".html", ".css")
]
NOT_FOR_GUESTS = {
    "Enter",  # the name of a key
    "gold display",  # two classes
    "There is no part called “0”. The parts are 0.",  # for whoever sets the overlay up
}


@pytest.fixture
def evening(tmp_path):
    def play(rules="three-on-a-match: {}"):
        (tmp_path / "evening.yaml").write_text(EVENING, "utf-8")
        (tmp_path / "rules.yaml").write_text(rules)
        files = {"evening": tmp_path / "evening.yaml", "rules": tmp_path / "rules.yaml"}
        return each_move(packs=(russian_pack(tmp_path / "pack.yaml"),), **files)

    return play


@pytest.mark.parametrize("way", ["buzzers", "buzzcodes"])
def test_with_the_words_turned_into_digits_no_page_has_a_latin_letter(evening, way):
    look, seen = replace(LOOK, words=DIGITS), set()
    for crew in evening(f"three-on-a-match: {{showdown: {{recognise: {way}}}}}"):
        seen.update(pages(crew, look))
    assert len(seen) > 100
    assert {text for text in seen if re.search("[A-Za-z]", text)} == set()


def test_every_key_that_the_source_names_is_in_the_stock_words():
    python = r'\b(?:say|message|of)\(\s*"([a-z0-9-]+)"[,)]|"((?:phone|room|page)-[a-z-]+)"'
    texts = [(python, each) for each in SOURCE.rglob("*.py")]
    texts += [('"(page-[a-z-]+)"()', each) for each in GUESTS_PAGES]
    keys = {
        "".join(found)
        for pattern, file in texts
        for found in re.findall(pattern, file.read_text("utf-8"))
    }
    assert len(keys) > 200
    assert keys - set(shipped("en")) == {"room-round"}  # an item's tag, which nobody reads


def own_words(source):
    """Returns whatever looks like English in a page's markup, script or styles."""
    unread = r"/\*.*?\*/|(?<!:)//[^\n]*|new Error\(.*?\);|grid-template:.*?;"
    text = re.sub(unread, "", source, flags=re.S)
    strings = (each[1:-1] for each in re.findall(r"""'[^'\n]*'|"[^"\n]*"|`[^`]*`""", text))
    bare = (re.sub(r"\$\{.*?\}", "0", each) for each in strings)
    sentences = (each for each in bare if re.search(r"^[A-Z][a-z]|\b[a-z]+ [a-z]{2,}\b", each))
    read_out = (
        r"""(?:aria-label|placeholder|alt|title|content)"?(?::| =|(?<!content)=) ?"([^"]+)\""""
    )
    between_tags = re.findall(r">\s*([A-Za-z][^<]*)<", text) if "<html" in text else []
    return {*sentences, *re.findall(read_out, text), *between_tags}


@pytest.mark.parametrize("file", GUESTS_PAGES, ids=lambda each: f"{each.parent.name}/{each.name}")
def test_a_guests_page_holds_no_words_of_its_own(file):
    assert own_words(file.read_text("utf-8")) - NOT_FOR_GUESTS == set()


@pytest.mark.parametrize(
    "planted",
    [
        'warn("Sorry")',
        "fill(status, `${count} points to you`)",
        'el("img", { alt: "picture" })',
        'input.placeholder = "name"',
        '<html><input aria-label="name" />',
        "<html><noscript>scripts</noscript>",
        'b::after { content: "new" }',
    ],
)
def test_words_that_are_planted_in_a_page_are_found(planted):
    assert own_words(planted)


def test_scores_in_points_are_never_cash_and_a_showdowns_count_is_never_points(evening):
    seen, lamps = set(), set()
    for crew in evening():
        host = crew.host
        seen.update(pages(crew, LOOK), drawn_in((host.say, host.podiums, host.sketch, host.keys)))
        lamps.update(each.label for each in host.lamps)
    assert {"20", "30", "40", "Uncover 20 red", "20 RED"} <= lamps | seen
    assert any(re.search(r"\d in the showdown", text) for text in seen)
    wrong = r"\bcash\b|\b(a|[1-9]) points?\b|points (red|green|yellow|blue)"
    assert {text for text in seen if re.search(wrong, text, re.IGNORECASE)} == set()


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("points.", "17,250 points"),
        ("pts.", "17,250 pts."),
        ("gold-stars", "17,250 gold-stars"),
        ("house points!", "17,250 house points"),
        ("Fr.", "Fr.17,250"),
        ("US$", "US$17,250"),
    ],
)
def test_a_word_follows_the_score_however_it_is_punctuated(typed, written):
    assert money(17_250, currency_sign(typed)) == written


def test_the_overlay_and_the_phones_close_on_prizes_and_not_on_scores(evening):
    *_, crew = evening()
    rows = overlay_view(crew.console, LOOK).captions.ranking.rows
    assert [(e.place, e.name, e.figure) for e in rows] == [
        (str(e.place), e.person.name, money(e.money, "€") if e.money else "")
        for e in crew.view.leaders()
    ]
    assert rows[0].figure == "€150"
    own = {name: each.page for name, each in phones(crew, LOOK).items()}
    assert own[rows[0].name].say == "Tonight’s winner: €150"
    assert sorted(each.say for each in own.values())[0] == "Fourth place"
    assert {each.rows for each in own.values()} == {rows}


def test_a_look_that_rewords_a_phrase_has_its_own_words_for_points_too():
    own = Words("it", {"cash-to-spend": {"other": "Da spendere"}, "cash": shipped("en")["cash"]})
    assert own.say("cash-to-spend-in-points") == "Da spendere"
    assert own.say("cash-in-points") == "In hand"
