import pytest
from playwright.sync_api import expect

from tests.web.conftest import TABLET

pytestmark = pytest.mark.slow


def test_a_tap_makes_a_move(studio, open_page):
    show = studio()
    page = open_page(show.link("host"), TABLET)
    page.locator("button[value=C]").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Category")
    assert show.facts["phase"] == "category"
