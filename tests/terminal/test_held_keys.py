import pytest

from toam.terminal.held_keys import HeldKeys


def heard(arrivals):
    """Keys by the millisecond at which they arrive, read as the terminal's loop reads them."""
    held = HeldKeys()
    polls = sorted({*arrivals, *range(0, 4000, 20)})
    return "".join(k for ms in polls for k in held.presses(list(arrivals.get(ms, "")), ms / 1000))


@pytest.mark.parametrize("delay", [250, 500, 660])
def test_a_held_key_is_one_press_and_the_next_press_counts(delay):
    assert heard(dict.fromkeys([0, *range(delay, 2000, 33), 2500], "z")) == "zz"


def test_quick_fingers_lose_nothing():
    assert heard({0: "A", 90: "n", 200: "n", 230: "a", 600: "a", 900: "a"}) == "Annaaa"
    assert heard({0: "5", 60: "0", 120: "0", 180: "0", 200: "aaa"}) == "5000aaa"
