"""The screen and the report agree on places, and only the report lists who never played."""

from tests.show.crew import Crew, staged_setup
from toam.reports.report import read_report
from toam.rules.moves import END, JOIN, WITHDRAW
from toam.store.starting import create_show


def closed(crew, path):
    crew.console.move(END)
    shown = [(each.place, each.name) for each in crew.view.standings]
    crew.console.close()
    report = read_report(path)
    assert report.verified
    return shown, [(each.place, each.name, each.played) for each in report.contestants]


def test_those_left_in_the_line_have_no_place(tmp_path):
    path = tmp_path / "show.toam"
    crew = Crew(create_show(staged_setup(players=("Ada", "Ben", "Cy", "Dee")), path))
    crew.until("solution").console.move(JOIN("Eve"))
    crew.console.move(WITHDRAW("Ben"))  # Cy is seated, but faces no riddlegram
    shown, reported = closed(crew, path)
    assert shown == [(1, "Ada"), (1, "Ben")]
    assert reported[:2] == [(1, "Ada", True), (1, "Ben", True)]
    assert sorted(reported[2:]) == [(None, name, False) for name in ("Cy", "Dee", "Eve")]


def test_nor_has_someone_who_left_five_card_risk_before_it_began(tmp_path):
    path = tmp_path / "show.toam"
    crew = Crew(create_show(staged_setup("five-card-risk"), path))
    crew.console.move(WITHDRAW("Cy"))
    crew.console.move(JOIN("Dee"))
    shown, reported = closed(crew.until("answer"), path)
    assert [name for _, name in shown] == ["Ada", "Ben", "Dee"]
    assert reported == [*((place, name, True) for place, name in shown), (None, "Cy", False)]
