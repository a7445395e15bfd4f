from tests.store.helpers import RISK, Night, toam
from toam.store.folder import next_show_path


def test_with_nothing_stored_it_says_so_and_makes_nothing(shows):
    result = toam("shows")
    assert (result.status, result.out) == (0, f"There are no shows in {shows}.\n")
    assert not shows.exists()


def test_each_show_is_listed_past_a_bad_one_with_the_one_that_resumes(shows):
    with Night.start(next_show_path(), RISK, scores=(("Ben", 1200),), seed=None) as finished:
        finished.move("end")
    (bad := next_show_path()).write_text("not a show")
    with Night.start(next_show_path(), players=()) as abandoned:
        pass
    with Night.start(next_show_path(), seed=None) as running:
        result = toam("shows")
    assert result.status == 0
    assert [line for line in result.out.splitlines() if "Fingerprint" not in line] == [
        str(finished.path),
        "  Five-Card Risk, finished, 0 games played",
        "  Ben CY$1,200; Ada (did not play) CY$0; Cy (did not play) CY$0",
        f"{bad}: this is not a toam show file. It has been left as it is.",
        str(abandoned.path),
        "  Three on a Match, unfinished, 0 games played, chosen seed",
        "  No contestants yet",
        f"  To carry it on: toam play --show {abandoned.path}",
        str(running.path),
        "  Three on a Match, unfinished, 0 games played",
        "  Ada $0; Ben $0; Cy $0",
        "  `toam play` resumes this one.",
    ]


def test_in_any_folder_a_show_is_known_by_what_it_holds(tmp_path):
    with Night.start(tmp_path / "friday.db", players=tuple("ABCDEFGHIJ")):
        (tmp_path / "notes.txt").write_text("hello")
    result = toam("shows", tmp_path / "missing.toam", tmp_path)
    assert result.status == 2 and "missing.toam: there is no such file" in result.err
    assert "friday.db" in result.out and "and 2 more" in result.out
    assert "notes.txt" not in result.out and "resumes this one" not in result.out
