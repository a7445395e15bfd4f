"""Before the night and afterwards, through the commands."""

import csv
import json
import re
import wave
from pathlib import Path

import pytest
import yaml
from PIL import Image

from tests.reports.budget.helpers import MATCH, RISK, run
from toam.evening.playing_out import evening_of, for_practice, trials, try_out
from toam.evening.reading import EveningSource
from toam.games.computer_players import SKILL
from toam.launcher.launcher import Launcher
from toam.launcher.options import Options, Screens
from toam.planning.check import after_playing_out, check_evening
from toam.reports.budget.evenings import forecast_evening, simulate_evenings
from toam.store.request import Request
from toam.store.starting import new_setup

pytestmark = pytest.mark.slow

EIGHT = "players: [Ada, Ben, Cy, Dee, Eli, Flo, Gus, Hal]\n"
THREE = "players: [Ada, Ben, Cy]\n"
FINAL = f"order:\n  - play: {RISK}\n"
FILE = Path("night.yaml")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def check(capsys, monkeypatch):
    monkeypatch.setattr("toam.planning.check.TRIALS_FOR_CHANCES", 10)

    def checked(text, *options):
        FILE.write_text(text, encoding="utf-8")
        return run(capsys, "evening", "check", FILE, *options)[:2]

    return checked


def plan_of(text):
    FILE.write_text(text, encoding="utf-8")
    return evening_of(new_setup(Request(evening=FILE))).table.rules


def write_pack(categories, statements=9):
    rows = ["category,riddlegram,answer"]
    rows += [f"Set {c},Clue {c} {r},Reply x{c}y{r}" for c in range(categories) for r in range(6)]
    Path("r.csv").write_text("\n".join(rows))
    rows = ["statement,answer", *(f"Claim {n},{n % 2 == 0}" for n in range(statements))]
    Path("s.csv").write_text("\n".join(rows))
    return "packs: [r.csv, s.csv]\n"


def test_every_problem_is_named_at_once_with_its_line(check):
    Path("broken.png").write_text("no picture")
    Path("broken.mp3").write_text("no tune")
    Path("rules.yaml").write_text("five-card-risk: {opening: lots}")
    Path("look.yaml").write_text("colours: {gold: goldish}")
    code, out = check(
        f"""{THREE}{write_pack(3, 4)}rules: rules.yaml
look: look.yaml
prizes:
  places: [4, 3, 2, 1]
order:
  - prizes
  - slide: {{picture: missing.png}}
  - slide: {{picture: broken.png}}
  - interval: {{music: broken.mp3}}
  - play: {RISK}
    who: top 2
    colour: red
"""
    )
    errors = dict(re.findall(r"^error: night.yaml, line (\d+), (.*)", out, re.MULTILINE))
    expected = {
        "2": "Write 2 more", "3": "rules.yaml, line 1", "4": "look.yaml, line 1",
        "6": "more prizes than places", "8": "before any round", "9": "no file missing.png",
        "10": "not a JPEG, PNG",
        "11": "not an MP3", "13": "nobody to choose from", "14": "no such key",
    }  # fmt: skip
    assert code == 1 and errors.keys() == expected.keys()
    assert [words for line, words in expected.items() if words not in errors[line]] == []


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (THREE + f"order: [{{play: {RISK}, who: winners}}]", 1, "`winners` has nobody"),
        (THREE + FINAL + f"  - {{play: {RISK}, who: top 4}}", 0, "more than the 3"),
        (THREE + FINAL + f"  - {{play: {RISK}, who: winners}}", 0, "fewer than two contestants"),
        (THREE + FINAL + f"  - prizes\n  - play: {RISK}", 0, "comes after the prizes"),
        (THREE + FINAL + f"  - how-to-play: {MATCH}", 0, "no round plays this game"),
        (THREE + f"order: [{{play: {RISK}, who: [Ada, Ben]}}]", 0, "Cy will not get to play"),
        (THREE + "starts: 7.30\n" + FINAL, 0, "write 7.30pm"),
        (THREE + "prizes: {places: [50, 100]}\n" + FINAL, 0, "a lower place wins more"),
        (THREE + "prizes: {places: [£1,000]}\n" + FINAL, 1, "one prize or two"),
        (THREE + "order:\n- slide:\n    picture: C:\\Me\\a.png", 1, "on a Windows drive"),
        (THREE + "packs: gone.xlsx\n" + FINAL, 1, "gone.xlsx: there is no such file"),
        (THREE + "prizes: {places: [1.500]}\n" + FINAL, 1, "is ambiguous"),
        (THREE + "prizes: {places: [50 groats]}\n" + FINAL, 0, "counts as goods"),
        ('order: [{slide: {picture: "photos\\ada.png"}}]', 1, "Write / instead"),
        (THREE + 'look: "a\\0"\n' + FINAL, 1, "no such file"),
        (FINAL + f"  - {{play: {RISK}, who: top 9999}}", 1, "puts nobody out"),
        (THREE + FINAL + "  - interval: ten\n", 1, "1 error, 0 warnings"),
        (FINAL, 0, "the host must type names"),
        ("order: [", 1, "error: night.yaml, line 1"),
    ],
)
def test_a_problem_is_an_error_or_a_warning(check, text, code, words):
    status, out = check(text)
    assert (status, words in out, "No problems" in out) == (code, True, False)


def test_the_chance_of_a_lot_is_given(capsys):
    # Two play. The other six tie for the third place, having never played.
    two = f"order:\n  - {{play: {RISK}, who: [Ada, Ben]}}\n  - {{play: {RISK}, who: top 3}}"
    FILE.write_text(EIGHT + two)
    assert "by lot on every evening" in run(capsys, "evening", "check", FILE)[1]
    # With small awards and wagers, two of three are often level.
    Path("rules.yaml").write_text(f"{RISK}: {{statements: 1, most-wager: 500}}")
    FILE.write_text(f"rules: rules.yaml\n{THREE}{FINAL}  - {{play: {RISK}, who: top 2}}")
    code, out, _ = run(capsys, "evening", "check", FILE)
    chance = int(re.search(r"line 5, .* by lot on about (\d+) evenings in 100", out)[1])
    evening = evening_of(for_practice(new_setup(Request(evening=FILE))))
    seen = sum(try_out(evening, f"other/{n}").items[1].lot for n in range(100))
    assert code == 0 and seen > 15 and abs(chance - seen) < 15


def test_it_is_read_as_people_type_it():
    Path("pictures").mkdir()
    Image.new("RGB", (4, 4)).save("pictures/a.png")
    plan = plan_of(
        """date: 2027-03-05
starts: 19:30
players: Ada, Ben, Cy
currency: points
prizes:
  places:
    - £1,500
    - £12.50
    - £20 voucher
order:
  - slide: {picture: pictures\\a.png}
  - play: Three on a Match
  - Play: Five Card Risk
    who: Top 3
"""
    )
    assert (plan.date, plan.starts, plan.prizes.currency) == ("2027-03-05", 19 * 60 + 30, "£")
    assert [each.goods or each.money for each in plan.prizes.places] == [1500, 12.5, "£20 voucher"]
    slide, heats, final = plan.order
    assert (slide.picture, heats.game, final.game, final.top) == ("pictures/a.png", MATCH, RISK, 3)
    assert plan_of(THREE + "prizes: {rate: 0.01, cap: £300}\n" + FINAL).prizes.cap == 300


def test_a_file_named_in_another_case_is_pointed_out(check):
    Image.new("RGB", (4, 4)).save("Logo.PNG")
    assert 'Did you mean "Logo.PNG"?' in check("order: [{slide: {picture: logo.png}}]")[1]


def test_the_times_are_those_that_the_host_is_held_to(check):
    with wave.open("tune.wav", "wb") as tune:
        tune.setparams((1, 2, 8000, 0, "NONE", ""))
        tune.writeframes(bytes(8000))
    text = f"{THREE}starts: 11.50pm\n{FINAL}  - interval: {{music: tune.wav}}\n  - prizes"
    code, out = check(text)
    seconds = plan_of(text).seconds
    due = (23 * 60 + 50 + round(sum(seconds[:n]) / 60) for n in range(4))
    assert re.findall(r"^[ \d]{6}(\d\d:\d\d)", out, re.MULTILINE) == [
        f"{minutes // 60 % 24:02}:{minutes % 60:02}" for minutes in due
    ]
    assert (code, seconds[1], out.splitlines()[-1]) == (0, 900, "No problems found.")


def test_text_stays_text_on_each_page(check, capsys):
    tag = "<i>x</i>"
    evening = {
        "title": tag, "date": tag, "players": [tag, {"name": "Ben", "about": tag}],
        "prizes": {"places": [tag]},
        "order": [{"slide": {"title": tag, "say": tag}}, {"play": RISK, "name": tag}],
    }  # fmt: skip
    assert check(yaml.safe_dump(evening), "--html", "sheet.html")[0] == 0
    run(capsys, "simulate", "--evening", FILE, "--games", 3, "--html", "cost.html")
    run(capsys, "demo", "--evening", FILE, "--screens", "none", "--show", "n.toam")
    run(capsys, "report", "n.toam", "--html", "report.html")
    for name in "sheet.html", "cost.html", "report.html":
        page = Path(name).read_text(encoding="utf-8")
        assert tag not in page and page.count("&lt;i&gt;x") >= 4


def test_the_run_sheet_never_replaces_the_evening(check):
    assert check(THREE + FINAL, "--html", FILE)[0] == 2
    assert FILE.read_text() == THREE + FINAL


def test_three_commands_agree_on_how_much_to_write(check, capsys):
    found = json.loads(run(capsys, "simulate", "--games", 1, "--json")[1])
    need = {each["games"]: each["pack"] for each in found["evenings"]}[3]
    text = EIGHT + write_pack(need) + f"order: [{{play: {MATCH}, games: 3}}]"
    assert "enough for 3 games" in run(capsys, "pack", "check", "r.csv")[1]
    assert check(text)[0] == 0
    write_pack(need - 1)
    assert f"For 3, have {need} categories" in run(capsys, "pack", "check", "r.csv")[1]
    code, out = check(text)
    assert code == 1 and f"up to {need} categories" in out and "Write 1 more" in out
    found = json.loads(run(capsys, "simulate", "--evening", FILE, "--games", 1, "--json")[1])
    assert found["pack"] == [{"unit": "categories", "have": need - 1, "need": need}]


@pytest.mark.parametrize("length", ["games: 2", "minutes: 20"])
def test_a_pack_of_the_size_asked_for_lasts(check, length):
    text = EIGHT + f"order: [{{play: {MATCH}, {length}}}]"
    need = int(re.search(r"up to (\d+) categories", check(text)[1])[1])
    FILE.write_text(write_pack(need) + text)
    evening = evening_of(new_setup(Request(evening=FILE)))
    # Each showdown asks five or more, so this counts no fewer categories than were played.
    used = sorted(try_out(evening, str(n)).items[0].questions // 5 for n in range(100))
    assert need - 6 <= used[-2] <= need


def test_simulate_gives_the_cost_and_length_whatever_the_cores(capsys):
    FILE.write_text(THREE + "prizes: {rate: 0.01, cap: 99.99}\n" + FINAL + "  - interval: 30")
    options = "--evening", FILE, "--games", 60, "--seed", 3, "--json"
    found = json.loads(run(capsys, "simulate", *options)[1])
    assert 0 < found["to_pay"]["mean"] < found["to_pay"]["p99"] <= found["to_pay"]["worst"] <= 99.99
    assert 33 < found["minutes"]["median"] <= found["minutes"]["p95"] < 45
    assert (found["games"], found["cautions"], found["pace"][RISK]["answer"]) == (60, [], 12)
    for seed, same in (3, True), (4, False):
        setup = new_setup(Request(evening=FILE, seed=seed))
        alone = forecast_evening(setup, seed, SKILL, simulate_evenings(setup, 60, SKILL, workers=1))
        assert (alone.to_pay.mean == found["to_pay"]["mean"]) == same


def test_the_evening_from_init_passes_and_plays(capsys):
    words = run(capsys, "init", "night")[1]
    assert "toam evening check evening.yaml" in words.splitlines()[1]
    code, out, _ = run(capsys, "evening", "check", "night/evening.yaml")
    assert (code, out.splitlines()[-1]) == (0, "No problems found.")
    code, out, _ = run(capsys, "demo", "--evening", "night/evening.yaml", "--screens", "none")
    assert code == 0 and "A hamper" in out and "£" in out


def test_play_stops_for_a_broken_picture_and_warns_of_the_rest(capsys):
    Path("a.png").write_text("no picture")
    FILE.write_text(THREE + write_pack(1, 4) + FINAL + "  - slide: {picture: a.png}")
    code, _, err = run(capsys, "play", "--evening", FILE, "--show", "n.toam", "--screens", "none")
    assert code == 2 and "line 5" in err and not Path("n.toam").exists()
    Image.new("RGB", (4, 4)).save("a.png")
    with Launcher() as launcher:
        options = Options(Request(evening=FILE), Path("n.toam"), screens=Screens.NONE)
        ready = launcher.get_ready(options)
        ready.show.journal.close()
    setup, file = ready.show.setup, EveningSource(ready.doubted).file
    assert "Write 5 more" in str(after_playing_out(file, setup, trials(setup)))


def test_the_report_gives_rounds_lots_and_what_to_hand_over(capsys):
    FILE.write_text(
        f"""title: Quiz
date: 5 March
{EIGHT}currency: points
prizes: {{currency: £, places: [150, 99.5, A hamper]}}
order:
  - {{play: {RISK}, name: Opener, who: [Ada, Ben]}}
  - {{play: {RISK}, name: "=Final", who: top 3, scores: reset}}
""",
        encoding="utf-8",
    )
    run(capsys, "demo", "--evening", FILE, "--screens", "none", "--seed", 1, "--show", "n.toam")
    report = json.loads(run(capsys, "report", "n.toam", "--json")[1])
    opener, final = report["rounds"]
    assert (opener["name"], opener["game"], opener["players"]) == ("Opener", RISK, ["Ada", "Ben"])
    assert final["scores"] == {name: report["winnings"][name] for name in final["players"]}
    assert final["scores"][final["winners"][0]] == max(final["scores"].values())
    [lucky] = set(final["players"]) - {"Ada", "Ben"}
    assert report["lots"][0]["text"].endswith(f"by lot to {lucky}")
    assert (report["date"], report["total_to_pay"]) == ("5 March", "249.50")
    text = run(capsys, "report", "n.toam")[1]
    to_pay = text[text.index("To pay") : text.index("Round 1")]
    assert text.startswith("Quiz, 5 March") and "In all: £249.50" in to_pay
    assert "point" not in to_pay and text.count("(did not play)") == 5
    assert f"by lot to {lucky}" in run(capsys, "verify", "n.toam")[1]
    run(capsys, "report", "n.toam", "--csv", "n.csv")
    rows = list(csv.DictReader(Path("n.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert sum(float(row["to_pay"] or 0) for row in rows) == 249.5
    assert [row["round"] for row in rows if row["kind"] == "result"] == ["Opener"] * 2 + [
        "'=Final"
    ] * 3


def test_a_finding_keeps_its_own_file_and_the_places_that_lead_to_it(tmp_path):
    (tmp_path / "words.yaml").write_text("\nno-such-phrase: x\n")
    (tmp_path / "look.yaml").write_text("title: Roof Night\nwords: words.yaml\n")
    (tmp_path / "pack.csv").write_text("statement,answer\nTea is a leaf,perhaps\n")
    (tmp_path / "night.yaml").write_text(
        "players: [Ada, Ben]\nlook: look.yaml\nPacks: pack.csv\norder: [play: five-card-risk]\n"
    )
    words, pack = check_evening(Request(evening=tmp_path / "night.yaml")).errors[:2]
    trail = [(each.file.name, each.line, each.keys) for each in (*words.named_at, words.place)]
    assert trail == [
        ("night.yaml", 2, ("look",)),
        ("look.yaml", 2, ("words",)),
        ("words.yaml", 2, ("no-such-phrase",)),
    ]
    assert (pack.place.file.name, pack.place.row, pack.among_answers) == ("pack.csv", 2, True)


def test_a_hashtag_is_never_dropped_without_a_word(tmp_path):
    (file := tmp_path / "night.yaml").write_text(
        "title: Tweet us at #quiznight\nplayers:\n  - Ada\n  - Team #winning\n"
        "order:\n  - play: five-card-risk # the only round\n"
    )
    checked = check_evening(Request(evening=file))
    assert [each.place.line for each in checked.errors] == [1, 4]
    assert '"Tweet us at #quiznight" in quotes' in checked.errors[0].cause
