"""Host views, typical and extreme, for the window and the terminal."""

from toam.games.risk.rules.view import RiskView
from toam.host.link import Frame
from toam.rules import limits
from toam.show.views import (
    AudienceView,
    ClockFace,
    HostPodium,
    HostView,
    KeyHint,
    LampState,
    Status,
)


def filler(words, length):
    return ((words + " ") * length)[: length - 1].strip() + "."


TYPICAL = HostView(
    title="Three on a Match",
    heading="Riddlegram 2 of 5: Kitchen Things",
    say="I have a spout but never sprout, and whistle when my temper’s out. What am I?",
    answer="A kettle",
    notes=("Zoë buzzed first, by 41 ms",),
    keys=(KeyHint("A", "Correct"), KeyHint("B", "Wrong"), KeyHint("D", "Menu")),
    podiums=(
        HostPodium("Zoë", "$140 · 1 point · 0 strikes", True),
        HostPodium("Борис", "$90 · 0 points · 1 strike", False),
    ),
    lamps=tuple(
        LampState(label, label == "Podium 1")
        for label in ("Podium 1", "Podium 2", "$20", "$30", "$40")
    ),
    clock=ClockFace(5, 5, 5.0),
    recent=("Zoë buzzed", "Riddlegram 2", "Zoë was right", "Zoë picked Kitchen Things"),
    health=(Status("Keypad", True, "connected"), Status("Sound", False, "no device")),
)
LONGEST = HostView(
    title="Friday Night at the Crown and Anchor",
    rehearsal=True,
    heading="Riddlegram 2 of 5: " + filler("Wonderful Waterways", limits.CATEGORY_LENGTH),
    say=filler("Which wandering mammal would whisper while we watch?", limits.QUESTION_LENGTH),
    answer=filler("A woolly mammoth", limits.ANSWER_LENGTH),
    notes=("Exact words only", filler("Also accept elephant", limits.NOTE_LENGTH)),
    entry="Cash for podium 1: 1,006,160",
    message="That column is closed: choose another.",
    warnings=(
        "The disk is full: 14 steps are not saved yet.",
        "The keypad is unplugged: use the keyboard.",
        "The pack has 2 categories left.",
    ),
    keys=tuple(
        KeyHint(key, f"Choice number {number}")
        for number, key in enumerate([*"123456789*0#ABCD", "0-9", "Enter", "Tab", "Esc"])
    ),
    podiums=tuple(
        HostPodium(letter * limits.NAME_LENGTH, "$1,006,160 · 3 points · 2 strikes", letter == "M")
        for letter in "WMЖ"
    ),
    lamps=(*TYPICAL.lamps, LampState("Podium 3", True)),
    clock=ClockFace(120, 120, None),
    recent=tuple(f"Move {number} was made by somebody with a long name" for number in range(8)),
    health=(*TYPICAL.health, Status("Buzzers", True, "3 wired"), Status("Disk", True, "saved")),
)
GRID = HostView(
    title="Three on a Match",
    heading="The grid",
    say="Zoë, call a box.",
    sketch=(
        ("", "$20", "$30", "$40"),
        ("red", "1", "apple", "3"),
        ("green", "4", "5", "apple"),
        ("yellow", "7", "8", "9"),
        ("blue", "*", "0", "#"),
    ),
    keys=(
        *(KeyHint(key, f"${20 + n % 3 * 10} yellow") for n, key in enumerate("123456789*0#")),
        KeyHint("D", "Menu"),
    ),
    podiums=TYPICAL.podiums,
    lamps=TYPICAL.lamps,
    recent=TYPICAL.recent,
    health=TYPICAL.health,
)


FRAME = Frame(
    AudienceView(
        step=1,
        game="five-card-risk",
        title="Five-Card Risk",
        view=RiskView(
            phase="opening", currency="$", games=0, podiums=(None,) * 3, values=(1, 2, 3)
        ),
    ),
    TYPICAL,
)
