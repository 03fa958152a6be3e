"""Seeded random tables, merged by the warehouse and by the brute-force model."""

from itertools import product

import pytest

from tests.history import model
from tests.history.scenarios import DAY, SECOND, Scenario

# The plans of the other warehouses, and the emulator, get the cases with three sources.
HERE_ONLY = pytest.mark.engines("duckdb", "postgres")
PAIRS = [pytest.param(levels, marks=HERE_ONLY) for levels in product(range(3), repeat=2)]
TRIPLES = [(0, 1, 2), (2, 0, 0)]


def named(levels):
    return "".join(map(str, levels))


@pytest.mark.sampled(1)
@pytest.mark.parametrize("levels", PAIRS + TRIPLES, ids=named)
def test_a_merge_equals_the_model_for_each_target_level(wh, levels):
    scenario = Scenario(wh, f"merge {levels}", levels)
    sources, as_of = scenario.sources, scenario.random.randrange(2, 8)
    scenario.create_sources()
    only_current = scenario.random.random() < 0.5
    periods = model.level1(sources, as_of, as_of)
    expectations = [
        (0, {"only_current": only_current}, model.level0(sources, as_of, as_of, only_current)),
        (1, {}, periods),
        (2, {}, model.level2(sources, as_of, as_of)),
    ]
    if len(levels) == 3:
        expectations.append(
            (0, {"only_current": not only_current}, model.level0(sources, as_of, as_of, not only_current))
        )
        expectations.append((2, {"past_versions": "drop"}, [row._replace(since=as_of) for row in periods]))
    for number, (level, options, rows) in enumerate(expectations):
        assert scenario.merge(f"t{number}", level, as_of, **options)["rows_written"] == len(rows)
        scenario.assert_holds(f"t{number}", rows)


@pytest.mark.sampled(0)
@pytest.mark.parametrize(
    ("levels", "level", "tick"),
    [
        pytest.param((0, 1, 2), 2, DAY, id="012-2"),
        pytest.param((1, 0, 1), 1, SECOND, id="101-1", marks=HERE_ONLY),
        pytest.param((0, 0), 2, DAY, id="00-2", marks=HERE_ONLY),
    ],
)
def test_extensions_equal_the_model(wh, levels, level, tick):
    scenario = Scenario(wh, f"extend {levels}", levels, tick)
    sources = scenario.sources
    beliefs = {instant: set() for instant in model.INSTANTS}

    def load(as_of, rows, **options):
        scenario.merge("t", level, as_of, mode="extend", past_versions="drop" if level == 2 else "keep", **options)
        beliefs.update({instant: set(rows) for instant in model.INSTANTS[as_of:]})
        scenario.assert_holds("t", rows if level == 1 else model.with_system_periods(beliefs))
        return rows

    def change():
        scenario.change()
        scenario.create_sources()

    scenario.create_sources()
    first = load(2, model.level1(sources, 2, 2))
    change()
    load(5, model.extended(first, sources, 5, 5, restate_from=2))
    change()
    # The same `as_of` again, with other data: as if the load before had never run.
    second = load(5, model.extended(first, sources, 5, 5, restate_from=2))
    change()
    load(7, model.extended(second, sources, 7, 7, restate_from=3), restate_from=3)
