"""Views of every scene of an evening, with ordinary texts or with the longest that it takes."""

from decimal import Decimal
from itertools import product

from msgspec.structs import replace
from PIL import Image, ImageDraw

from tests.screens.audience.samples import FINGERPRINT, PLAIN, showing
from toam.evening.rules.view import Award, EveningView, Person, SlideView
from toam.games.registry import GAMES, build_game
from toam.rules.characters import cut
from toam.rules.how_to_play import HowToStep
from toam.rules.messages import message
from toam.rules.questions import Pack
from toam.rules.setup import Setup
from toam.rules.views import RoundInfo, rank
from toam.show.views import ClockFace

SHAPES = {"wide": (640, 400), "tall": (300, 450), "banner": (900, 60), "pole": (30, 600)}
NAMES = ("Ada", "Benedict", "Cy", "Dee", "The Quizzards", "Flo", "Gus", "Hal")
ADDRESS = "https://example.org/roof"


def paint_pictures(folder):
    for name, (w, h) in SHAPES.items():
        image = Image.new("RGB", (w, h), "teal")
        pen, r = ImageDraw.Draw(image), min(w, h) / 5
        pen.ellipse((w / 2 - 2 * r, h / 2 + r / 2, w / 2 + 2 * r, h / 2 + 5 * r), "maroon")
        pen.circle((w / 2, h / 2 - r / 2), r, "tan")
        image.save(folder / f"{name}.jpg")
    for name in ("black", "white"):
        image = Image.new("RGBA", (400, 120))
        ImageDraw.Draw(image).text((200, 60), "SPONSOR", name, anchor="mm", font_size=80)
        image.save(folder / f"{name}.png")


def how_to_steps(game, currency, **settings):
    built = build_game(Setup(game=game, seed="01", rules={}, pack=Pack()))
    return built.with_table(
        rules=replace(built.table.rules, currency=currency, **settings)
    ).how_to_play()


def evening_views(words):
    plain = words.crowd == PLAIN.crowd

    def text(ordinary, length):
        return ordinary if plain else cut(words.question * 2, length).strip()

    def people(count, photos=True):
        names = [
            f"{NAMES[n % 8]} {n // 8 or ''}".strip() if plain else f"{n}{words.names[0]}"[:40]
            for n in range(count)
        ]
        files = ("tall.jpg", "wide.jpg", "", "banner.jpg") if photos else ("",)
        return tuple(
            Person(name, words.large // (n + 1), files[n % len(files)], winner=n == 0)
            for n, name in enumerate(names)
        )

    def at(phase, **changes):
        view = EveningView(
            phase=phase, currency=words.currency, games=0, title=text("Big Game Night", 80),
            date=text("Saturday 14 March", 40), prize_currency="£" if plain else words.currency,
        )  # fmt: skip
        return replace(view, **changes)

    def in_round(phase, count, game="three-on-a-match", **changes):
        info, title = RoundInfo(game, text("The heats", 80)), message(game)
        return at(phase, **{"round": info, "game_title": title, "people": people(count)} | changes)

    def standings(count):
        return rank({each.name: each.amount for each in people(count)})

    def awards(place, count=1, cash=True, goods=0, step=0):
        money = Decimal("150" if plain else f"{words.large}.25") * cash
        return tuple(
            Award(place + n * step, each, money, (text("A hamper", 80),) * goods)
            for n, each in enumerate(people(place + count)[place - 1 : -1])
        )

    def prizes(*groups):
        return at("prize-giving", awards=groups)

    views = {"opening": at("opening"), "opening undated": at("opening", date="")}
    title, line = text("Give tonight", 80), text("In aid of the hall roof", 110)
    appeal = text("Every pound goes to the roof.\n\nLast year you raised £2,300.\nThank you!", 600)
    link = ADDRESS if plain else ADDRESS + "?" + "x7" * 237
    texts = {"": "", "line": line, "appeal": appeal, "list": "\n".join(NAMES * 11)}
    for head, words_, picture, qr in product(("", title), texts, ("", *SHAPES), ("", link)):
        if head or not (picture in ("banner", "pole") or words_ == "list"):
            slide = SlideView(head, texts[words_], picture and f"{picture}.jpg", qr)
            parts = ("title" * bool(head), words_, picture, "qr" * bool(qr))
            views[" ".join(("slide", *filter(None, parts)))] = at("slide", slides=(slide,))
            if head and picture in ("", "wide", "banner"):
                name = " ".join(("interval", *filter(None, parts)))
                views[name] = at("interval", slides=(slide,))
    for logo in ("black", "white"):
        views[f"slide {logo}"] = at("slide", slides=(SlideView(title, "", f"{logo}.png", ""),))
    views["interval"] = at("interval")
    wins = message("how-prizes-by-place", prize=text("£5", 80))
    prize = HowToStep("prize", message("how-prizes-title"), wins)
    for game in GAMES:
        steps = (*how_to_steps(game, words.currency), prize)
        for n in range(len(steps)):
            views[f"how-to {game} {n}"] = in_round("how-to-play", 0, game, steps=steps, page=n)
    views["how-to unpictured"] = in_round("how-to-play", 0, steps=(HowToStep("", "A game", ""),))
    for count in (0, 2, 3, 4, 5, 8, 17, 40):
        views[f"round-title {count}"] = in_round("round-title", count)
        views[f"result {count}"] = in_round("round-result", count, sitting=1, sittings=count)
        views[f"standings {count}"] = at("standings", standings=standings(count))
        views[f"through {count}"] = in_round(
            "going-through", count, out=people(2 * count)[count:], by_lot=count > 3
        )
    views["standings 150"] = at("standings", standings=standings(150))
    for count in (2, 3):
        views[f"line-up {count}"] = in_round(
            "line-up", count, sitting=2, sittings=4, heats=count < 3
        )
    views["no-questions"] = in_round("no-questions", 2)
    about = text("Runs the post office, and has never lost at Scrabble.", 200)
    for photo, told in product(("", *SHAPES), ("", about)):
        person = replace(people(1)[0], photo=photo and f"{photo}.jpg", about=told)
        views[f"entrance {photo} {bool(told)}"] = in_round("entrance", 0, people=(person,))
    views["prizes none"] = prizes()
    views["prizes rest"] = prizes(awards(5, 4, cash=False, step=1))
    views["prizes crowd"] = prizes(awards(4, 37, goods=1, step=1))
    for place, count, cash, goods in product((1, 4), (1, 2, 4, 9), (True, False), (0, 1, 3)):
        views[f"prizes {place} {count} {cash} {goods}"] = prizes(awards(place, count, cash, goods))
    for name, groups in {
        "nobody": (),
        "three": (awards(3, cash=False, goods=1), awards(2), awards(1)),
        "goods": (awards(3, goods=3), awards(2, cash=False), awards(1, goods=1)),
        "level": (awards(3, 2), awards(1, 2)),
        "all level": (awards(1, 8),),
    }.items():
        views[f"finale {name}"] = at("over", awards=groups, standings=standings(8 * bool(groups)))
    for name in ("standings 0", "standings 5", "standings 150", "prizes crowd", "finale three"):
        views[f"room {name}"] = replace(views[name], of_room=True, currency="")
    for name in ("1 1 True 1", "1 2 True 0", "4 1 True 3", "4 9 True 1"):
        views[f"room prizes {name}"] = replace(views[f"prizes {name}"], of_room=True, currency="")
    return views


def evening_frames(words):
    clock = ClockFace(900, 900, 854.0 if words.crowd == PLAIN.crowd else 14_000.0)
    return {
        name: replace(
            showing(view), game="evening", title=view.title, rehearsal=words.rehearsal,
            clock=clock if view.phase == "interval" else None, revealed=97.0, started=97.0,
            fingerprint=FINGERPRINT, seal=FINGERPRINT,
            called_number="4071" + "9" * 8 * words.rehearsal,
        )
        for name, view in evening_views(words).items()
    }  # fmt: skip
