"""Makes the manual's pictures of the audience screen, from seeded demos.

Run it from the top of the checkout: python -m tools.audience_pictures
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.screens.audience.own_look import own_look
from tests.screens.audience.samples import PLAIN, frames
from toam.demo import virtual
from toam.launcher.evening_look import look_for
from toam.look.load import load_look
from toam.look.requests import in_the_look
from toam.look.stock import ASSETS
from toam.screens.gl import Surface, prepare
from toam.store.request import Request
from toam.store.starting import create_show, new_setup

FOLDER = Path("docs/images")
SIZE = (1280, 720)
STILL_SIZE = (960, 540)
GERMAN = PLAIN._replace(
    names=("Anke", "Ben", "Cem"),
    categories=("", "Sprichwörter"),
    question="Frühe Tageszeit führt Edelmetall in der Mundhöhle",
    answer="Morgenstund hat Gold im Mund",
    currency="€",
)
FILM_SIZE, FILM_RATE = (480, 270), 12
STILLS = {
    "riddlegram": lambda view: view.phase == "buzz" and view.showdown.number == 4,
    "grid": lambda view: view.phase == "grid" and len(view.grid.called) == 4,
    "match": lambda view: view.phase == "match",
    "three-in-a-row": lambda view: view.phase == "prizes" and view.bonus.opened,
    "slots": lambda view: view.phase == "spun",
    "cards": lambda view: view.phase == "decide" and view.cards.cards[2],
}
QUIZ_STILLS = {
    "quiz-reveal": lambda view: view.phase == "reveal" and view.media and view.question.choices,
    "quiz-leaderboard": lambda view: view.phase == "scores",
}
ARABIC_SCENES = {
    "evening-opening": lambda view: True,
    "quiz-reveal": lambda view: view.question.choices,
    "quiz-scores": lambda view: True,
    "evening-how-to-play": lambda view: view.steps[view.page].picture == "riddlegram",
    "match-category": lambda view: True,
    "match-buzz": lambda view: view.showdown.number == 3,
    "match-grid": lambda view: len(view.grid.called) == 2,
    "match-match": lambda view: True,
    "evening-interval": lambda view: True,
    "risk-spun": lambda view: True,
    "risk-truth": lambda view: True,
    "evening-over": lambda view: True,
}
EVENING_SCENES = {
    "evening-how-to-play": lambda view: view.page == 2,
    "evening-line-up": lambda view: True,
    "evening-standings": lambda view: True,
    "evening-interval": lambda view: True,
    "evening-going-through": lambda view: True,
    "evening-over": lambda view: True,
}
GAP = 6


def demo(game):
    show = create_show(new_setup(Request(game=game, players=("Ada", "Ben", "Cy"), seed=1)), None)
    return [frame.audience for frame, _ in virtual.frames(show, 6)]


def choices_still(surface):
    """Returns a question from the starter quiz that has both choices and a picture."""
    from toam.screens.audience.big_screen import SETTLE, BigScreen

    request = Request(players=("Ada", "Ben"), packs=(ASSETS / "packs/quiz/quiz.csv",), seed=1)
    show = create_show(new_setup(request), None)
    shown = (frame.audience for frame, _ in virtual.frames(show, 6))
    asked = (each for each in shown if each.view.phase == "buzz")
    frame = next(e for e in asked if e.view.showdown.up.choices and e.view.showdown.up.has_picture)
    big_screen = BigScreen(look_for(show, load_look(None)), *SIZE)
    big_screen.draw(frame, frame.revealed + SETTLE)
    return surface.image()


def quiz_stills(surface):
    """Yields each one's name and picture, from the table quiz that `toam init` writes."""
    from toam.screens.audience.big_screen import SETTLE, BigScreen

    show = create_show(new_setup(Request(evening=ASSETS / "quiz.yaml", seed=1, demo=True)), None)
    shown = (frame.audience for frame, _ in virtual.frames(show, 1))
    big_screen = BigScreen(look_for(show, load_look(None)), *SIZE)
    for name, wanted in QUIZ_STILLS.items():
        frame = next(each for each in shown if wanted(each.view))
        big_screen.draw(frame, frame.revealed + SETTLE)
        yield name, surface.image()


def evening_sheet(surface, evening, look, scenes, across, size):
    """Returns scenes from one of the example evenings, side by side."""
    from toam.screens.audience.big_screen import SETTLE, BigScreen

    request = Request(evening=Path("examples/evenings", evening), seed=1, demo=True)
    show = create_show(new_setup(in_the_look(request, look)), None)
    shown = [frame.audience for frame, _ in virtual.frames(show, 6) if not frame.audience.revealing]
    big_screen = BigScreen(look_for(show, look), *SIZE)
    w, h = (side + GAP for side in size)
    sheet = Image.new("RGB", (across * w - GAP, len(scenes) // across * h - GAP), "white")
    for n, (name, wanted) in enumerate(scenes.items()):
        frame = next(e for e in shown if big_screen.scene_name(e) == name and wanted(e.view))
        big_screen.draw(frame, frame.revealed + SETTLE)
        row, column = divmod(n, across)
        sheet.paste(surface.image().resize(size, Image.LANCZOS), (column * w, row * h))
    return sheet


def save(still, name):
    small = still.convert("RGB").resize(STILL_SIZE, Image.LANCZOS)
    # Six bits a channel halves the file, and the eye does not notice.
    small.point(lambda level: level & 0xFC).save(FOLDER / f"{name}.png", optimize=True)


def main():
    prepare(headless=True)
    with Surface(*SIZE) as surface:
        from toam.screens.audience.big_screen import SETTLE, BigScreen

        match, risk = demo("three-on-a-match"), demo("five-card-risk")
        big_screen = BigScreen(load_look(None), *SIZE)

        def picture(frame, now):
            big_screen.draw(frame, now)
            return surface.image()

        for name, wanted in STILLS.items():
            frame = next(each for each in match + risk if wanted(each.view))
            save(picture(frame, frame.revealed + SETTLE), name)

        at = next(n for n, each in enumerate(match) if each.view.phase == "match")
        called, won = match[at - 1 : at + 1]
        moments = (won.started + tick / FILM_RATE for tick in range(-FILM_RATE, 4 * FILM_RATE))
        first, *rest = (
            picture(called if now < won.started else won, now).resize(FILM_SIZE, Image.LANCZOS)
            for now in moments
        )
        first.save(
            FOLDER / "match.webp",
            save_all=True,
            append_images=rest,
            duration=1000 // FILM_RATE,
            quality=45,
        )

        save(choices_still(surface), "choices")
        for name, still in quiz_stills(surface):
            save(still, name)
        sheet = evening_sheet(surface, "hall.yaml", load_look(None), EVENING_SCENES, 2, (640, 360))
        sheet.save(FOLDER / "evening.webp", quality=80)
        arabic = load_look(Path("examples/looks/arabic.yaml"))
        sheet = evening_sheet(surface, "arabic.yaml", arabic, ARABIC_SCENES, 3, FILM_SIZE)
        sheet.save(FOLDER / "arabic-evening.webp", quality=80)

        with TemporaryDirectory() as folder:
            look = own_look(Path(folder), GERMAN.names, GERMAN.categories[1:])
            big_screen = BigScreen(look, *SIZE)
            save(picture(frames(GERMAN)["match-ruling-left"], 100), "own-look")


if __name__ == "__main__":
    main()
