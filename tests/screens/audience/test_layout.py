"""Every scene, at every size, with the longest texts."""

from itertools import combinations
from typing import get_args

import pytest
import regex
from msgspec.structs import replace
from PIL import ImageChops

from tests.rules.random_play import KINDS, random_show
from tests.screens.audience.played import SCRIPTS, played
from tests.screens.audience.samples import WORDS, frames, showing
from tests.screens.audience.screen import Screen
from toam.games.match.rules import view as match
from toam.games.risk.rules import view as risk
from toam.screens.audience.drawing.canvas import Canvas

SIZES = [
    (1280, 720),
    (1920, 1080),
    (3840, 2160),
    (1024, 768),
    (1280, 1024),
    (1111, 703),
    (2560, 1080),
]
SLACK = 0.5
SEEDS = 2
IDEOGRAPH = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")


def inside(inner, outer):
    return (
        inner.x >= outer.x - SLACK
        and inner.y >= outer.y - SLACK
        and inner.right <= outer.right + SLACK
        and inner.bottom <= outer.bottom + SLACK
    )


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return across > SLACK and down > SLACK


def layout_faults(big_screen, frame, now=100.0):
    marks, whole = big_screen.lay_out(frame, now).marks, big_screen.viewport.whole
    safe = whole.inset(whole.w * 0.05, whole.h * 0.05)
    faults = [f"outside the safe area: {mark}" for mark in marks if not inside(mark.box, safe)]
    faults += [f"no room: {mark}" for mark in marks if min(mark.box.w, mark.box.h) <= 0]
    for mark in marks:
        if mark.kind == "text" and mark.size < 0.03 * whole.h:
            faults.append(f"too small: {mark}")
        if mark.squeeze < (0.7 if IDEOGRAPH.search(mark.text) else 0.55):
            faults.append(f"too narrow to read: {mark}")
    for under, over in combinations(marks, 2):
        if overlap(under.box, over.box) and not (
            under.kind == "panel" and inside(over.box, under.box)
        ):
            faults.append(f"{over} overlaps {under}")
    return faults


def test_the_samples_cover_every_phase(screen):
    names = {screen.big_screen.scene_name(frame) for frame in frames(WORDS["plain"]).values()}
    assert names == {
        "holding",
        *(f"match-{phase}" for phase in get_args(match.Phase)),
        *(f"risk-{phase}" for phase in get_args(risk.Phase)),
    }


@pytest.mark.parametrize("words", WORDS)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_everything_is_safe_apart_and_large_enough(screen, size, words):
    screen.big_screen.resize(*size)
    faults = {
        name: layout_faults(screen.big_screen, each) for name, each in frames(WORDS[words]).items()
    }
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_a_rehearsed_show_is_laid_out_well_at_every_moment(screen, script):
    screen.big_screen.resize(1024, 768)
    for frame in played(script):
        for now in {frame.started, frame.revealed + 0.5, frame.revealed + 1.5}:
            assert layout_faults(screen.big_screen, frame, now) == [], screen.big_screen.scene_name(
                frame
            )


@pytest.mark.parametrize("kind", KINDS)
def test_so_is_random_play_with_odd_rules_and_the_hosts_corrections(screen, kind):
    screen.big_screen.resize(1024, 768)
    for seed in range(SEEDS):
        before = None
        for show in random_show(kind, seed, 200):
            view = show.game.audience(show.state)
            result = showing(view, before=before, started=99.0, revealed=100.0)
            turning = replace(result, view=before or view, revealing=True, called=show.last.move)
            for frame, now in ((turning, 99.5), (result, 101.5)):
                assert layout_faults(screen.big_screen, frame, now) == [], view.phase
            before = view


def test_long_standings_turn_their_pages_until_everyone_has_been_seen(screen):
    frame = frames(WORDS["foreign"])["match-over"]
    seen = {text for seconds in range(0, 60, 4) for text in screen.texts(frame, seconds)}
    assert {" ".join(each.name.split()) for each in frame.view.standings} <= seen


@pytest.mark.parametrize("size", [(1, 1), (0, 0), (300, 1200), (5000, 200)], ids=str)
def test_a_window_of_any_shape_holds_the_whole_scene(screen, size):
    screen.big_screen.resize(*size)
    for frame in frames(WORDS["long"]).values():
        for mark in screen.big_screen.lay_out(frame, 100.0).marks:
            assert inside(mark.box, screen.big_screen.viewport.whole)


@pytest.mark.parametrize("words", WORDS)
def test_the_longest_texts_are_shown_whole(screen, words):
    words, shown = WORDS[words], frames(WORDS[words])
    for name, wanted in {
        "match-buzz": (words.question, words.categories[1], *words.names[:2]),
        "match-solution": (words.question, words.answer),
        "match-special": (words.prize,),
        "risk-answer": (words.question, *words.names),
    }.items():
        texts = " ".join(screen.texts(shown[name]))
        assert all(" ".join(text.split()) in texts for text in wanted)


def test_a_rehearsal_is_marked_in_every_scene(screen):
    for frame in frames(WORDS["plain"]).values():
        assert "REHEARSAL" not in screen.texts(frame)
        assert "REHEARSAL" in screen.texts(replace(frame, rehearsal=True))


@pytest.mark.parametrize("words", ["unbroken", "foreign"])
def test_letters_land_inside_the_boxes_that_the_layout_reports(look, monkeypatch, words):
    with Screen(look, (720, 540)) as screen:
        for name in ("match-codes", "match-solution", "match-over", "risk-decide"):
            frame, scale = frames(WORDS[words])[name], screen.big_screen.viewport.scale
            lettered, marks = screen.picture(frame), screen.big_screen.lay_out(frame, 100.0).marks
            with monkeypatch.context() as patch:
                patch.setattr(Canvas, "text", lambda *_, **__: None)
                bare = screen.picture(replace(frame, step=2))
            ink = ImageChops.difference(lettered, bare).convert("L").point(lambda n: 255 * (n > 60))
            boxes = [
                tuple(round(edge * scale) for edge in (box.x, box.y, box.right, box.bottom))
                for mark in marks
                if mark.kind == "text"
                for box in [mark.box.inset(-0.13 * mark.size)]
            ]
            assert all(ink.crop(box).getbbox() for box in boxes), name
            for box in boxes:
                ink.paste(0, box)
            assert ink.getbbox() is None, name
