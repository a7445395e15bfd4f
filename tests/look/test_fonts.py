"""Which text a show accepts, with and without the fonts that set-up installs."""

import os
import subprocess

import pytest
from fontTools.ttLib import TTFont

from tests.cli.running import TOAM, toam
from tests.look.own_fonts import write_font
from tests.screens.x_servers import running, until
from toam.look import stock
from toam.look.fonts import read_font
from toam.look.load import load_look
from toam.problem import Problem
from toam.store.folder import newest_show
from toam.store.saved_show import SavedShow

IN_NO_FONT = "\U00030000"


@pytest.fixture
def no_noto(tmp_path):
    """The environment of a computer whose only fonts are in `tmp_path`."""
    return os.environ | {"XDG_DATA_DIRS": str(tmp_path)}


def pack(tmp_path, *questions):
    rows = (f"Misc,{question},Yes" for question in questions)
    (tmp_path / "p.csv").write_text("\n".join(("Category,Question,Answer", *rows)))
    return tmp_path / "p.csv"


@pytest.mark.parametrize(
    "text",
    [
        *("Zoë Łukasz Nguyễn", "x\u0301", "Ωμέγα", "Борис Їжак", "−$5 €£¥₹₽ “a” ‘b’ … ♠♥♦♣\n"),
        *("№ 5", "a\u2011b", "5′3″", "1\u202f000", "Donau\xaddampfer", "\u2068שרה\u2069"),
        *("سلام", "علی\u200cرضا", "नमस्ते", "น้ำ", "李明", "さくら", "민준", "ქართული", "தமிழ்"),
        *("🦉", "🇯🇵", "👨‍👩‍👧‍👦", "1️⃣", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"),
    ],
)
def test_any_text_that_an_installed_font_has_is_drawable(text):
    assert load_look(None).undrawable(text) is None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"a {IN_NO_FONT}", "(U+30000): install a font that has it"),
        ("a\x07", "U+0007 is a control code"),
        ("\udc80", "U+DC80 is a control code"),
    ],
)
def test_other_text_is_refused_with_the_character_and_the_reason(text, reason):
    assert reason in load_look(None).undrawable(text)


def test_a_looks_font_adds_what_the_computer_lacks(tmp_path):
    write_font(tmp_path / "own.ttf", IN_NO_FONT)
    (tmp_path / "look.yaml").write_text(f"font: own.ttf\ntitle: Quiz {IN_NO_FONT}")
    assert load_look(tmp_path / "look.yaml").undrawable(f"Ada 李 {IN_NO_FONT}") is None


@pytest.mark.slow
def test_a_private_symbol_is_taken_only_from_the_looks_own_font(tmp_path, no_noto):
    write_font(tmp_path / "fonts/symbols.ttf", "\ue123")
    (tmp_path / "look.yaml").write_text("font: fonts/symbols.ttf")
    check = ("pack", "check", pack(tmp_path, "Is \ue123 our badge?"))
    refused = toam(*check, env=no_noto)
    assert "U+E123 is one font's own symbol" in refused.stdout + refused.stderr
    assert toam(*check, "--look", tmp_path / "look.yaml", env=no_noto).returncode == 0


@pytest.mark.parametrize("length", [0, 12, 300, 20_000])
def test_a_font_that_was_cut_short_is_refused(tmp_path, length):
    (tmp_path / "own.ttf").write_bytes(stock.TEXT_FONT.read_bytes()[:length])
    (tmp_path / "look.yaml").write_text("font: own.ttf")
    with pytest.raises(Problem, match=r"line 1, font: own\.ttf is not a usable"):
        load_look(tmp_path / "look.yaml")


@pytest.mark.parametrize(("default", "drawn"), [(100, 700), (400, 400)])
def test_a_variable_font_is_never_drawn_as_a_hairline(tmp_path, default, drawn):
    font = read_font(write_font(tmp_path / "own.ttf", "A", weight=default))
    assert (font.shaper.get_var_coords_design() or [default]) == [drawn]


@pytest.mark.slow
def test_an_installed_font_that_has_lost_its_shapes_is_not_taken_to_draw(tmp_path, no_noto):
    with TTFont(file := write_font(tmp_path / "fonts/Squares.ttf", "李")) as font:
        end = font.reader.tables["glyf"].offset
    file.write_bytes(file.read_bytes()[:end])
    result = toam("pack", "check", pack(tmp_path, "Is 李 a name?"), env=no_noto)
    assert "no font" in result.stdout + result.stderr


@pytest.mark.slow
def test_without_noto_each_fault_names_the_package_to_install(tmp_path, no_noto):
    file = pack(tmp_path, "Is 李 a name?", "Is 🦉 an owl?", "Is שלום a word?", "Is 5′ a\u2011b?")
    result = toam("pack", "check", file, env=no_noto)
    faults = [each for each in (result.stdout + result.stderr).splitlines() if "no font" in each]
    assert result.returncode and len(faults) == 3
    for row, package in enumerate(("cjk", "color-emoji", "core")):
        assert f"row {row + 2}" in faults[row]
        assert f"sudo apt install fonts-noto-{package}" in faults[row]


@pytest.mark.slow
def test_any_installed_font_will_do_and_a_damaged_one_is_passed_over(tmp_path, no_noto):
    write_font(tmp_path / "fonts/mine/Squares.TTF", "李")
    (tmp_path / "fonts/NotoSansCJK-Bold.ttc").write_bytes(b"not a font")
    (tmp_path / "fonts/NotoSansCJK-Gone.ttc").symlink_to(tmp_path / "nothing")
    assert toam("pack", "check", pack(tmp_path, "Is 李 a name?"), env=no_noto).returncode == 0


@pytest.mark.slow
def test_a_new_show_is_not_begun_in_a_language_that_no_font_has(tmp_path, no_noto):
    (tmp_path / "look.yaml").write_text("language: ar")
    result = toam("play", "--look", tmp_path / "look.yaml", env=no_noto)
    assert result.returncode == 2 and "line 1, language: no font" in result.stderr


@pytest.mark.slow
def test_a_show_that_is_resumed_without_its_fonts_goes_on_and_tells_the_host(tmp_path, no_noto):
    own = write_font(tmp_path / "own.ttf", IN_NO_FONT)
    look = tmp_path / "look.yaml"
    look.write_text(f"language: ar\nfont: own.ttf\ntitle: 夜 {IN_NO_FONT}\nwords: {{versus: 対}}")
    play = (*TOAM, "play", "--look", look, "--players", "李明,🦉")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with running(*play, **pipes) as console:
        until(lambda: b"Opening titles" in console.stdout.readline(), 60)
        console.kill()
    own.unlink()
    with running(*play, env=no_noto, **pipes) as console:
        lines = []
        until(lambda: lines.append(console.stdout.readline()) or b"as boxes" in lines[-1], 60)
        assert b"own.ttf is not there" in lines[-1] and b"fonts-noto-core" in lines[-1]
        console.stdin.write(b"c")
        until(lambda: SavedShow(newest_show()).last.state.phase == "category", 60)


@pytest.mark.slow
def test_so_does_an_evening_whether_or_not_its_files_are_named_again(tmp_path, no_noto):
    evening = tmp_path / "night.yaml"
    evening.write_text("tables: [李明, Owls]\norder: [{play: quiz, categories: [Misc]}]")
    rows = pack(tmp_path, *(f"Is {n} odd?" for n in range(1, 20, 2)))
    play = (*TOAM, "play", "--evening", evening, "--pack", rows)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    again = [(no_noto, each, b"fonts-noto-cjk") for each in (play, (*TOAM, "play"))]
    for environment, command, awaited in [(os.environ, play, b"Opening titles"), *again]:
        with running(*command, env=environment, **pipes) as console:
            until(lambda line=awaited: line in console.stdout.readline(), 60)
            console.kill()
