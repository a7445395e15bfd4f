import pytest

from toam.terminal.held_keys import HeldKeys


def heard(arrivals):
    """Keys by the millisecond at which they arrive, read as the terminal's loop reads them."""
    held = HeldKeys()
    polls = sorted({*arrivals, *range(0, 4000, 20)})
    return "".join(k for ms in polls for k in held.presses(list(arrivals.get(ms, "")), ms / 1000))


@pytest.mark.parametrize("key", "z50")
@pytest.mark.parametrize("delay, every", [(250, 33), (500, 30), (660, 40), (375, 90), (33, 33)])
def test_a_held_key_is_one_press_and_the_next_press_counts(key, delay, every):
    assert heard(dict.fromkeys([0, *range(delay, 2000, every), 2500], key)) == key * 2


@pytest.mark.parametrize("repeats", range(2, 12))
def test_a_digit_held_just_too_long_is_one_digit_even_if_enter_comes_at_once(repeats):
    hold = dict.fromkeys([0, *range(500, 500 + 33 * repeats, 33)], "5")
    assert heard(hold | {max(hold) + 10: "a"}) == "5a"


def test_repeats_that_a_slow_connection_bunches_up_are_still_repeats():
    assert heard({0: "5", 500: "5", 533: "5", 566: "5", 900: "5" * 10, 1400: "5" * 4}) == "5"


def test_the_last_nought_may_be_held():
    typed = {0: "5", 100: "0", 200: "0", 300: "0"}
    assert heard(typed | dict.fromkeys(range(800, 1500, 33), "0")) == "5000"


@pytest.mark.parametrize("every", [20, 60, 90, 120, 200, 400])
def test_noughts_typed_at_any_speed_all_count(every):
    assert heard({n * every: key for n, key in enumerate("1000000a")}) == "1000000a"


def test_quick_fingers_and_pasted_text_lose_nothing():
    assert heard({0: "A", 90: "n", 200: "n", 230: "a", 600: "a", 900: "a"}) == "Annaaa"
    assert heard({0: "5", 100: "0", 400: "0", 470: "0", 500: "a"}) == "5000a"
    assert heard({0: "50", 400: "00a", 900: "9" * 20}) == "5000a" + "9" * 20
