"""Random columns, against Python's own statistics and against the warehouse's own casts and checks.

A profile costs about the same for one column as for many, so each seed makes one wide table of unrelated columns.
"""

import os
import random
import statistics
import struct
from collections import Counter
from collections.abc import Callable
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import pytest
import sqlalchemy as sa

from airflow_dq_provider.jobs.profile import cutoffs
from airflow_dq_provider.sql.functions import dates
from airflow_dq_provider.store import profiles
from tests.profile.support import check_suggestions, counts, create_columns, profile, six, take_for_unique
from tests.support.warehouse import TYPES

SEEDS = range(int(os.environ.get("DQ_TEST_SEEDS", "1")))
COLUMNS_OF_EACH_KIND = 6
MICROSECOND = timedelta(microseconds=1)


class Kind(NamedTuple):
    type: str
    #: Takes a Random, and a number of digits that stays the same for the column.
    draw: Callable
    #: The number that a value counts as, and the number that a statistic's text does.
    number: Callable = Fraction
    read: Callable = Fraction


def signed(chance, digits):
    return chance.randint(-(10**digits), 10**digits)


def any_finite_float(chance, digits):
    bits = chance.getrandbits(1) << 63 | chance.randrange(0x7FF << 52)
    return struct.unpack("<d", struct.pack("<Q", bits))[0]


def microseconds(moment):
    return (moment - datetime.min) // MICROSECOND


KINDS = {
    "whole": Kind("int", signed),
    "skewed": Kind("int", lambda chance, digits: signed(chance, chance.randint(0, digits))),
    "money": Kind("decimal", lambda chance, digits: Decimal(signed(chance, min(digits, 13))).scaleb(-(digits % 5))),
    "rounded": Kind("FLOAT8", lambda chance, digits: signed(chance, digits) / 10 ** chance.randint(0, digits % 11)),
    "floating": Kind("FLOAT8", any_finite_float),
    "word": Kind(
        "text", lambda chance, digits: "".join(chance.choices("aA '\\%\né😀", k=chance.randint(0, digits))), len
    ),
    "code": Kind("text", lambda chance, digits: chance.choice(["NO", "no ", "", "010", "null"][: digits + 1]), len),
    "flag": Kind("bool", lambda chance, digits: chance.random() < digits / 18, int),
    "day": Kind(
        "date",
        lambda chance, digits: date.fromordinal(chance.randint(1, min(10**digits, date.max.toordinal()))),
        date.toordinal,
        lambda text: date.fromisoformat(text).toordinal(),
    ),
    "moment": Kind(
        "timestamp",
        lambda chance, digits: (
            datetime.max - MICROSECOND * chance.randint(0, min(10**digits, microseconds(datetime.max)))
        ),
        microseconds,
        lambda text: microseconds(datetime.fromisoformat(text)),
    ),
}


def random_values(chance, kind):
    """Drawn from a pool, so that some columns repeat their values and others do not."""
    digits = chance.randint(0, 18)
    pool = [kind.draw(chance, digits) for _ in range(chance.choice([1, 3, 15, 200]))]
    return chance.choices(pool, k=chance.choice([2, 3, 4, 5, chance.randint(6, 60), 60]))


def compare_with_python(row, kind, values):
    assert counts(row) == (row["total_count"], row["total_count"] - len(values), len(set(values)))
    numbers = sorted(Fraction(kind.number(value)) for value in values)
    first, median, third = statistics.quantiles(numbers, method="inclusive")
    expected = numbers[0], first, median, statistics.mean(numbers), third, numbers[-1]
    if kind.type == "FLOAT8":
        assert (float(row["min_val"]), float(row["max_val"])) == (min(values), max(values))
        slacks = [max(map(abs, numbers)) / 10**14] * 6
    elif kind.type in ("date", "timestamp"):
        slacks = [Fraction(1, 2)] * 6
    else:
        slacks = [0, 0, 0, abs(expected[3]) / 10**14, 0, 0]
    for text, wanted, slack in zip(six(row), expected, slacks, strict=True):
        assert abs(kind.read(text) - wanted) <= slack, (row["column_name"], text)

    frequent = [count for _, count in Counter(values).most_common(10) if count > 1 or len(set(values)) <= 10]
    assert [top["count"] for top in row["top_values"]] == frequent
    assert sum(bin_["count"] for bin_ in row["histogram"]) == len(values)
    if kind.type in ("int", "text", "bool", "date") and max(map(abs, numbers)) < 10**15:
        for bin_ in row["histogram"]:
            start, end = kind.read(bin_["from"]), kind.read(bin_["to"])
            assert bin_["count"] == sum(start <= number <= end for number in numbers)


@pytest.mark.engines("duckdb", "postgres", "teradata_plan")
@pytest.mark.parametrize("seed", SEEDS)
def test_random_columns(wh, tmp_path, seed):
    chance = random.Random(f"{wh.name} {seed}")
    kinds = {f"{name}{n}": kind for name, kind in KINDS.items() for n in range(COLUMNS_OF_EACH_KIND)}
    values = {name: random_values(chance, kind) for name, kind in kinds.items()}
    # Floats go in as text, which no engine reads by way of a decimal.
    sent = {name: [repr(v) if isinstance(v, float) else v for v in own] for name, own in values.items()}
    table = create_columns(wh, "t", **{name: (kind.type, sent[name]) for name, kind in kinds.items()})
    found = profile(wh, table)

    for name, kind in kinds.items():
        compare_with_python(found[name], kind, values[name])
        if kind.type == "text":  # DuckDB's casts, below, ignore a length
            assert found[name]["suggested_type"] == f"VARCHAR({max(1, *map(len, values[name]))})"

    there_and_back = (
        "SUM(CASE WHEN CAST(CAST({column_name} AS {suggested_type}) AS {data_type}) = {column_name} THEN 1 END)"
    )
    [unchanged] = wh.sql(f"SELECT {', '.join(there_and_back.format_map(found[name]) for name in kinds)} FROM {table}")
    assert dict(zip(kinds, unchanged, strict=True)) == {name: len(own) for name, own in values.items()}

    rules = check_suggestions(wh, table, tmp_path / "rules.yaml", "--run-id", found["id"]["dq_run_id"])
    assert "id_not_null" in rules


@pytest.mark.engines("duckdb", "postgres")
@pytest.mark.parametrize("seed", SEEDS)
def test_columns_that_are_taken_for_unique_get_the_same_profile(wh, monkeypatch, seed):
    chance = random.Random(f"unique {wh.name} {seed}")
    kinds = {f"{name}{n}": kind for name, kind in KINDS.items() for n in range(3)}
    values = {name: random_values(chance, kind) for name, kind in kinds.items()}
    values |= {name: list(dict.fromkeys(own)) for name, own in values.items() if name[-1] == "0" and len(set(own)) > 1}
    sent = {name: [repr(v) if isinstance(v, float) else v for v in own] for name, own in values.items()}
    table = create_columns(
        wh, "t", empty=("int", []), **{name: (kind.type, sent[name]) for name, kind in kinds.items()}
    )
    counted = profile(wh, table)
    take_for_unique(monkeypatch, lambda name: chance.random() < 0.8)
    found = profile(wh, table)

    for name, kind in kinds.items():
        compare_with_python(found[name], kind, values[name])
    for name, row in found.items():
        is_float = name in kinds and kinds[name].type == "FLOAT8"  # their sum depends on the order of the rows
        fields = set(profiles.COLUMN_FIELDS) - ({"mean_val"} if is_float else set())
        assert {field: row[field] for field in fields} == {field: counted[name][field] for field in fields}


@pytest.mark.engines("duckdb", "postgres")
@pytest.mark.parametrize("seed", SEEDS)
def test_top_values_among_many_ties(wh, monkeypatch, seed):
    monkeypatch.setattr(cutoffs, "_SAMPLE_PERCENT", 50)
    chance = random.Random(f"top {wh.name} {seed}")
    columns = {}
    for n in range(12):
        pool = [
            (signed(chance, 3), 2**62 + signed(chance, 3), "".join(chance.choices("aB é", k=chance.randint(0, 5))))[
                n % 3
            ]
            for _ in range(chance.choice([15, 25, 90]))
        ]
        values = [value for value in dict.fromkeys(pool) for _ in range(chance.choice([1, 2, 2, 2, 2, 2 + n % 4]))]
        columns[f"c{n}"] = ("text" if n % 3 == 2 else "int", values)
    table = create_columns(wh, "t", **columns)
    take_for_unique(monkeypatch, lambda name: chance.random() < 0.25)
    found = profile(wh, table)

    for name, (_, values) in columns.items():
        ranked = sorted(Counter(values).items(), key=lambda pair: (-pair[1], pair[0]))
        top = [{"value": str(value), "count": count} for value, count in ranked[:10] if count > 1 or len(ranked) <= 10]
        assert found[name]["top_values"] == top


@pytest.mark.engines("postgres")
@pytest.mark.parametrize("type_", ["TIMESTAMP", "TIMESTAMPTZ"])
def test_microseconds_are_counted_exactly(wh, type_):
    with wh.engine() as engine:
        ticks = engine.dialect.render(dates.ticks(engine.dialect, sa.literal_column("t"), TYPES[type_.lower()]))
    moments = f"""
        SELECT {type_} '1700-01-01' + RANDOM() * INTERVAL '200000 days' + n * INTERVAL '1 microsecond' AS t
        FROM generate_series(1, 50000) AS n"""
    query = f"SELECT bool_and({ticks} = EXTRACT(EPOCH FROM t) * 1000000) FROM ({moments}) AS moments"
    assert wh.sql("SELECT setseed(0.5)", query) == [(True,)]
