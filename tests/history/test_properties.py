"""Seeded random tables, merged by the warehouse and by the brute-force model."""

import random
import re
from functools import partial
from itertools import combinations, groupby, product

import pytest

from airflow_dq_provider.jobs.history import faults
from tests.history import model, scenarios
from tests.history.scenarios import DAY, MICROSECOND, SECOND, Scenario
from tests.history.tables import HALF_OPEN, SYSTEM, at, day, on_one_engine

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
def test_a_merge_equals_the_model_for_each_target_level(wh, kinds, tick, only_current, seed=""):
    scenario = Scenario(wh, kinds, tick, seed=seed)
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


@HERE_ONLY
@pytest.mark.parametrize(
    ("kinds", "level", "options"),
    [
        ("plain-delta", 0, ["where"]),
        ("period-current-snapshot", 1, ["untracked", "where", "midnights"]),
        ("period2-delta2-current", 2, ["where", "midnights"]),
    ],
)
def test_replacing_equals_the_model_and_keeps_the_rows_that_stay(wh, kinds, level, options, seed=""):
    scenario = Scenario(wh, kinds, DAY, options=options, seed=seed)
    expected = [partial(model.level0, only_current=False), model.level1, model.level2][level]
    for _ in range(2):
        scenario.create_sources()
        scenario.merge("t", level, 4, mode="replace")
        scenario.assert_holds("t", expected(scenario.sources, 4, 4))
        scenario.assert_rows_were_kept("t", level)
        scenario.change()


@pytest.mark.sampled(0)
@pytest.mark.parametrize(
    ("kinds", "level", "tick", "options"),
    [
        pytest.param("plain-period-snapshot2", 2, DAY, [], id="every-level"),
        pytest.param("delta-changes-period", 1, SECOND, ["where"], id="deltas", marks=HERE_ONLY),
        pytest.param("current-snapshot", 1, DAY, [], id="current", marks=on_one_engine),
        pytest.param("plain-period-delta", 1, DAY, ["untracked", "midnights"], id="untracked", marks=on_one_engine),
        pytest.param("current-changes", 2, DAY, ["new column"], id="no-dates", marks=pytest.mark.engines("postgres")),
    ],
)
def test_extensions_equal_the_model_and_keep_the_rows_that_stay(wh, kinds, level, tick, options, seed=""):
    scenario = Scenario(wh, kinds, tick, blank_rows=False, options=options, seed=seed)
    sources = scenario.sources
    beliefs = {instant: set() for instant in model.INSTANTS}

    def load(as_of, rows, **options):
        scenario.merge("t", level, as_of, mode="extend", past_versions="drop" if level == 2 else "keep", **options)
        beliefs.update({instant: set(rows) for instant in model.INSTANTS[as_of:]})
        scenario.assert_holds("t", rows if level == 1 else model.with_system_periods(beliefs))
        scenario.assert_rows_were_kept("t", level)
        return rows

    def change():
        scenario.change()
        scenario.create_sources()

    scenario.create_sources()
    for _ in range(2):
        first = load(2, model.level1(sources, 2, 2))
    change()
    replaced = load(5, model.extended(first, sources, 5, 5, restate_from=2))
    change()
    # The same `as_of` again, with other data: as if the load before had never run, but for purged loads.
    second = load(5, model.extended(first, sources, 5, 5, restate_from=2, replaced=replaced))
    change()
    load(7, model.extended(second, sources, 7, 7, restate_from=3), restate_from=3)


@on_one_engine
def test_long_bitemporal_histories_equal_the_model(wh, monkeypatch, seed=""):
    """Enough stretches for a tree of six levels."""
    for module in (model, scenarios):
        monkeypatch.setattr(module, "INSTANTS", range(45))
        monkeypatch.setattr(module, "DAYS", range(24))
    monkeypatch.setattr(scenarios, "THROWS", [0, 150, 150])
    scenario = Scenario(wh, "period2-period2-current", DAY, seed=seed)
    scenario.create_sources()
    scenario.merge("t", 2, 12)
    scenario.assert_holds("t", model.level2(scenario.sources, 12, 12))


@HERE_ONLY
def test_exactly_the_keys_whose_versions_overlap_are_refused(wh, tables, monkeypatch):
    monkeypatch.setattr(faults, "_SAMPLES", 1000)
    rng = random.Random(2)

    def span(ticks):
        start = rng.randrange(1, ticks)
        return start, rng.choice([None, *[start + 1] * 8, start + 2, start + 7])

    rows = [model.Row(key, (), *span(20), *span(20)) for key in range(120) for _ in range(rng.randrange(2, 14))]
    cells = [(row.key, day(row.start), day(row.end), at(row.since), at(row.until)) for row in rows]
    source = wh.create("a", "id int, rsd date, red date, vsd timestamp, ved timestamp", cells)
    message = tables.refusal({"table": source, **HALF_OPEN, **SYSTEM}, target=tables.target(**SYSTEM))
    pairs = (pair for _, own in groupby(rows, lambda row: row.key) for pair in combinations(own, 2))
    overlapping = {first.key for first, second in pairs if scenarios.clash(first, second)}
    assert 20 < len(overlapping) < 100
    assert set(map(int, re.findall(r"\((\d+)\)", message))) == overlapping
