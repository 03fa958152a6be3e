"""Seeded random tables, merged by the warehouse and by the brute-force model."""

from itertools import product

import pytest

from tests.history import model
from tests.history.scenarios import DAY, MICROSECOND, SECOND, Scenario

# The plans of the other warehouses, and the emulator, get the cases with three sources.
HERE_ONLY = pytest.mark.engines("duckdb", "postgres")
#: The sources, the tick, and `only_current`.
PAIRS = [
    ("plain-current", DAY, False),
    ("plain-snapshot", DAY, True),
    ("plain-period2", DAY, False),
    ("delta-current", DAY, False),
    ("snapshot-period", MICROSECOND, False),
    ("delta-snapshot2", DAY, True),
    ("snapshot2-current", DAY, False),
    ("delta2-period", DAY, True),
    ("period2-snapshot2", SECOND, True),
]
TRIPLES = [("current-period-period2", DAY, True), ("delta2-plain-current", SECOND, False)]


def test_the_cases_cover_every_pair_of_levels_and_every_convention():
    scenarios = [Scenario(None, kinds, tick) for kinds, tick, _ in PAIRS]
    levels = [tuple((s.form != "none") + s.has_system_period for s in scenario.sources) for scenario in scenarios]
    assert levels == list(product(range(3), repeat=2))
    periods = [
        convention
        for scenario in scenarios
        for source, convention in zip(scenario.sources, scenario.conventions, strict=True)
        if source.form == "period" or source.has_system_period
    ]
    assert {convention.is_zoned for convention in periods} == {True, False}
    for conventions in (periods, [scenario.target for scenario in scenarios]):
        assert {convention.is_inclusive for convention in conventions} == {True, False}
        assert len({convention.open_end for convention in conventions}) == 3


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    ("kinds", "tick", "only_current"),
    [pytest.param(*case, id=case[0], marks=HERE_ONLY if case in PAIRS else ()) for case in PAIRS + TRIPLES],
)
def test_a_merge_equals_the_model_for_each_target_level(wh, kinds, tick, only_current):
    scenario = Scenario(wh, kinds, tick)
    sources, as_of = scenario.sources, scenario.random.randrange(2, 8)
    scenario.create_sources()
    periods = model.level1(sources, as_of, as_of)
    expectations = [
        (0, {"only_current": only_current}, model.level0(sources, as_of, as_of, only_current)),
        (1, {}, periods),
        (2, {}, model.level2(sources, as_of, as_of)),
    ]
    if len(sources) == 3:
        expectations.append(
            (0, {"only_current": not only_current}, model.level0(sources, as_of, as_of, not only_current))
        )
        expectations.append((2, {"past_versions": "drop"}, [row._replace(since=as_of) for row in periods]))
    for number, (level, options, rows) in enumerate(expectations):
        assert scenario.merge(f"t{number}", level, as_of, **options)["rows_written"] == len(rows)
        scenario.assert_holds(f"t{number}", rows)


@pytest.mark.sampled(0)
@pytest.mark.parametrize(
    ("kinds", "level", "tick"),
    [
        pytest.param("plain-period-snapshot2", 2, DAY, id="every-level"),
        pytest.param("delta-changes-period", 1, SECOND, id="deltas", marks=HERE_ONLY),
        pytest.param("current-snapshot", 1, DAY, id="current", marks=pytest.mark.engines("duckdb")),
        pytest.param("current-changes", 2, DAY, id="no-dates", marks=pytest.mark.engines("postgres")),
    ],
)
def test_extensions_equal_the_model(wh, kinds, level, tick):
    scenario = Scenario(wh, kinds, tick, blank_rows=False)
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
    replaced = load(5, model.extended(first, sources, 5, 5, restate_from=2))
    change()
    # The same `as_of` again, with other data: as if the load before had never run, but for purged loads.
    second = load(5, model.extended(first, sources, 5, 5, restate_from=2, replaced=replaced))
    change()
    load(7, model.extended(second, sources, 7, 7, restate_from=3), restate_from=3)
