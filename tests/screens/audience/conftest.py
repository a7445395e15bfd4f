import pytest

from tests.screens.audience.screen import Screen


@pytest.fixture(scope="module")
def screen(look):
    with Screen(look) as screen:
        yield screen
