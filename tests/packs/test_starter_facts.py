"""What is known in advance of the starter quiz's pictures and clips is true."""

import pytest

from toam.packs.starter_facts import starter_facts
from tools.measure_quiz_media import measured


def test_the_facts_are_those_of_the_files():
    known, found = starter_facts(), measured()
    assert known.pictures == found.pictures and len(known.pictures) == 20
    assert known.clips == {key: pytest.approx(e, abs=0.01) for key, e in found.clips.items()}
