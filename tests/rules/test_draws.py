"""The draws are fair. Where it can be done, every possible draw is counted, not sampled."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb, sqrt

import pytest
from msgspec.structs import replace

from tests.rules.helpers import MATCH, RISK, game_of, match_night, risk_night
from toam.games.match.rules import grid
from toam.games.match.rules.board import draw_award
from toam.games.match.rules.bonus import find_line, start_bonus
from toam.games.match.rules.state import Trip
from toam.games.risk.rules.cards import deal
from toam.games.risk.rules.deck import DECK, RANKS, THEMES, unseen_cards
from toam.rules.draws import Draws
from toam.rules.moves import NEXT

FACE = "20/27 260/477 190/477 7030/24327 2812/13515"
CHANCES = {
    **dict.fromkeys(("face", "hi-lo", "in-between", "357"), FACE),
    "spade": "13/18 247/477 703/1908 703/2703 4921/27030",
    "pair": "8/9 352/477 3520/6201 14080/35139 45056/175695",
}


class Fixed(Draws):
    """Always draws the same number, and notes what it was drawn below."""

    def __init__(self, number):
        self.number = number

    def below(self, label, bound):
        self.bound = bound
        return self.number


def every_outcome(draw):
    draw(first := Fixed(0))
    return [draw(Fixed(number)) for number in range(first.bound)]


def assert_shares(outcomes, shares):
    counts = Counter(outcomes)
    total = counts.total()
    assert counts.keys() == shares.keys()
    for outcome, share in shares.items():
        assert abs(counts[outcome] - total * share) < 4.5 * sqrt(total * share * (1 - share))


def evenly(outcomes):
    return dict.fromkeys(outcomes, 1 / len(outcomes))


def tables(game, count):
    table = game_of(game, "Ada Ben Cy").table
    return (replace(table, draws=Draws(seed.to_bytes(4))) for seed in range(count))


def test_known_answers_for_the_keyed_hash():
    # From: printf 'grid/0#0' | openssl dgst -sha256 -hmac seed
    digest = 0x21ACE6D5308DB8DB9E8D089CB9409ACFEB9B2B908C1BEA8B94799C189D5D06A3
    draws = Draws(b"seed")
    assert draws.below("grid/0", 1 << 256) == digest
    assert draws.below("grid/0", 1000) == digest % 1000
    assert "".join(draws.shuffled("grid/0", "abcdefghi")) == "idgehfcba"


def test_a_digest_that_would_favour_low_numbers_is_passed_over():
    # The digest of grid/6#0 begins with aff3, which is past the bound. This is that of grid/6#1.
    digest = 0x134EA295A7EA2A6ABFD89D2007F3D3E46F03812F3254579879B3A7E463F2171F
    assert Draws(b"seed").below("grid/6", (1 << 255) + 1) == digest


def test_a_shuffle_reaches_every_order_once():
    orders = every_outcome(lambda draws: tuple(draws.shuffled("", "abcde")))
    assert sorted(orders) == list(permutations("abcde"))


def test_c3_awards_come_as_often_as_the_rule_says():
    awards = [draw_award(table, "award") for table in tables(MATCH, 10_000)]
    assert_shares((award.cash for award in awards), evenly(range(40, 101, 10)))
    extras = {(False, 0): 0.7, (True, 0): 0.1, **{(False, free): 0.2 / 3 for free in (1, 2, 3)}}
    assert_shares(((award.doubler, award.free) for award in awards), extras)


@pytest.fixture(scope="module")
def grids():
    return every_outcome(lambda draws: grid.shuffle(draws, "", special=False))


def test_g2_every_grid_is_equally_likely(grids):
    assert len(set(grids)) == len(grids) == 12 * 24**3
    assert {"".join(columns).count("X") for columns in grids} == {1}
    assert all(len(set(column)) == 4 for column in {c for columns in grids for c in columns})


def test_m4_the_blocker_never_replaces_the_special_symbol():
    grids = every_outcome(lambda draws: grid.shuffle(draws, "", special=True))
    assert len(set(grids)) == len(grids) == 9 * 24**3
    assert {"".join(columns).count("a") for columns in grids} == {3}


def test_a_reshuffle_is_even_among_the_grids_that_agree_with_what_is_showing(grids):
    uncovered = ((0, 0, "a"), (1, 2, "X"), (1, 3, "c"))
    agreeing = [each for each in grids if all(each[c][r] == face for c, r, face in uncovered)]
    drawn = every_outcome(lambda draws: grid.shuffle(draws, "", False, uncovered))
    assert sorted(drawn) == sorted(agreeing)


@pytest.mark.parametrize(("blocker", "chance"), [("stop", 3), ("no-match", 3), ("wild", 7)])
def test_the_chance_that_one_box_in_each_column_matches(grids, blocker, chance):
    trips = (Trip(columns, blocker, 0, False, ((0, 1), (1, 3), (2, 0))) for columns in grids)
    matches = sum(bool(grid.find_match(trip, grid.showing(trip))) for trip in trips)
    assert Fraction(matches, len(grids)) == Fraction(chance, 64)


def test_the_chance_that_digits_hold_a_line():
    chances = [
        Fraction(sum(bool(find_line(places)) for places in combinations(range(9), n)), comb(9, n))
        for n in range(3, 8)
    ]
    assert list(map(str, chances)) == ["2/21", "8/21", "7/9", "41/42", "1"]


def test_b4_digits_and_prizes_are_shuffled_and_one_middle_step_is_left_out():
    state = match_night().match().state
    bonuses = [start_bonus(table, state).bonus for table in tables(MATCH, 4_000)]
    steps = set(range(1_000, 10_001, 1_000))
    left_out = (tuple(steps - set(bonus.prizes)) for bonus in bonuses)
    assert_shares(left_out, evenly([(step,) for step in range(2_000, 10_000, 1_000)]))
    places = ((bonus.cells.index(1), bonus.prizes.index(10_000)) for bonus in bonuses)
    assert_shares(places, evenly(list(product(range(9), repeat=2))))


def test_r3_all_7236_grids_are_reachable_and_equally_likely():
    def kinds(slots):
        rows = (slots[:3], slots[3:6], slots[6:])
        return {len(set(line)) for line in (*rows, *zip(*rows, strict=True))}

    night = risk_night(slots="").step("line Ada top, line Ben top, line Cy top")
    game = night.show.game

    def spin(draws):
        rigged = replace(game, table=replace(game.table, draws=draws))
        return rigged.apply(night.state, NEXT)[0].slots

    allowed = [s for s in map("".join, product("abc", repeat=9)) if kinds(s) == {1, 2, 3}]
    assert sorted(every_outcome(spin)) == allowed
    assert len(allowed) == 7_236


def test_r7_cards_themes_and_the_extra_rank_are_dealt_evenly():
    state = risk_night().to_wagers().state
    hands = [deal(table, state, []).hand for table in tables(RISK, 6_000)]
    assert (len(DECK), len(set(DECK))) == (54, 53)
    for place in range(5):
        shares = {card: DECK.count(card) / 54 for card in DECK}
        assert_shares((hand.cards[place] for hand in hands), shares)
    assert_shares((hand.theme for hand in hands), evenly(CHANCES))
    assert_shares((hand.extra_rank for hand in hands if hand.theme == "pair"), evenly(RANKS))


@pytest.mark.parametrize("name", CHANCES)
def test_each_themes_chance_of_one_to_five_winning_cards(name):
    theme, showing, so_far, chances = THEMES[name], [], 1, []
    # Which cards won makes no difference to the next one's chance, so any winners will do.
    for _ in range(5):
        so_far *= theme.chance(showing, "Q")
        chances.append(str(so_far))
        showing.append(next(c for c in unseen_cards(showing) if theme.wins(c, showing, "Q")))
    assert " ".join(chances) == CHANCES[name]
