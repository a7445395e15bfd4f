from random import Random

from toam.reports.budget.spread import BATCHES, Spread, interval


def spread_of(values):
    spread = Spread()
    for value in values:
        spread.add(value)
    return spread


def test_percentiles_are_rounded_up_but_never_past_the_worst():
    small = spread_of(range(1, 101))
    assert [small.percentile(n) for n in (50, 95, 99)] == [50, 95, 99]
    large = spread_of([12_301, 12_301, 987_654])
    assert (large.percentile(50), large.percentile(99), large.worst) == (12_400, 987_654, 987_654)
    assert large.mean == (2 * 12_301 + 987_654) / 3


def test_many_values_take_little_room():
    assert len(spread_of(range(100_000)).seen) < 3000


def test_the_interval_covers_the_mean_of_skewed_and_correlated_games():
    luck, covered, widths = Random(1), 0, 0
    for _ in range(2000):
        # The 50 games of a batch all pay the same: a mean of 1,000 with a long tail.
        totals = [50 * round(luck.expovariate(1 / 1000)) for _ in range(BATCHES)]
        low, high = interval([50] * BATCHES, totals)
        covered += low <= 1000 <= high
        widths += high - low
    assert 0.94 <= covered / 2000 <= 0.98
    assert widths / 2000 < 1500
