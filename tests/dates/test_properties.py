"""The scan, the offered expressions and the chunks, against brute-force models."""

import json
import random
from collections import Counter
from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from airflow_dq_provider.jobs.dates.plan import balance
from airflow_dq_provider.jobs.dates.spec import MOST_CHUNKS, Chunk
from airflow_dq_provider.store.base import now
from tests.dates.steps import bank, null_expressions, scan

COLUMNS = {"id": "int", "d": "date", "ts": "timestamp", "iso_dt": "text", "sap_dt": "text", "int_dt": "int"}


def day_in(value):
    if isinstance(value, date):
        return date(value.year, value.month, value.day)
    digits = str(value).replace("-", "")
    try:
        return date(int(digits[:4]), int(digits[4:6]), int(digits[6:])) if len(digits) == 8 else None
    except ValueError:
        return None


@pytest.mark.sampled(0)
def test_the_bank_and_the_expressions_agree_with_a_model(wh):
    rng = random.Random(wh.name)  # other data on each engine
    earliest, years_ahead = date(rng.randint(1700, 1990), rng.randint(1, 12), 7), rng.randint(0, 300)
    horizon = date(now().year + years_ahead + 1, 1, 1)
    edges = [earliest - timedelta(1), earliest, horizon - timedelta(1), horizon, date(1000, 1, 1), date.max]
    days = edges + [date(rng.randint(1600, 2400), rng.randint(1, 12), rng.randint(1, 28)) for _ in range(12)]
    accepted, suspects = rng.sample(days, 4), rng.sample(days, 4)

    def spelt(separator):
        day = rng.choice(days)
        near_miss = (
            rng.choice([1900, 2000, 2023, 2024]),
            rng.choice([0, 2, 2, 4, 12, 13]),
            rng.choice([0, 29, 30, 31]),
        )
        return separator.join(f"{part:02}" for part in rng.choice([(day.year, day.month, day.day), near_miss]))

    def row(number):
        moment = datetime.combine(rng.choice(days), rng.choice([time.min, time(12), time.max]))
        cells = [rng.choice(days), moment, spelt("-"), spelt(""), int(spelt(""))]
        return [number, *(None if rng.random() < 0.1 else cell for cell in cells)]

    def is_stand_in(value):
        day = day_in(value)
        return day is None or not earliest <= day < horizon or day in suspects + accepted

    rows = [row(number) for number in range(300)]
    wh.create("t", COLUMNS, rows)
    scan(wh, earliest=earliest, years_ahead=years_ahead, accepted=accepted, suspects=suspects, name_patterns="*_dt")

    names = list(COLUMNS)[1:]
    cells = [(name, value) for row in rows for name, value in zip(names, row[1:], strict=True) if value is not None]
    assert bank(wh) == Counter(
        ("t", name, str(day_in(value) or value))
        for name, value in cells
        if is_stand_in(value) and day_in(value) not in accepted
    )
    expressions = null_expressions(wh)
    assert wh.sql(f"SELECT {', '.join(expressions[name] for name in names)} FROM {{data}}.t ORDER BY id") == [
        tuple(None if is_stand_in(value) else value for value in row[1:]) for row in rows
    ]


@given(st.lists(st.integers(0, 10**12), max_size=40), st.integers(1, 12))
def test_chunks_hold_each_table_once_in_order_and_differ_by_less_than_a_table(estimates, most):
    chunks = balance(estimates, most)
    assert sorted(index for chunk in chunks for index in chunk) == list(range(len(estimates)))
    assert len(chunks) == min(most, len(estimates))
    assert all(chunk and chunk == sorted(chunk) for chunk in chunks)
    weights = [[estimates[index] + 1 for index in chunk] for chunk in chunks]
    assert all(sum(chunk) - min(chunk) <= min(map(sum, weights)) for chunk in weights)


def test_a_table_of_unknown_size_counts_as_a_typical_one():
    assert balance([None, None, 100, 100, 400], 2) == [[0, 1, 2, 3], [4]]


def test_the_longest_plan_fits_into_48_kb_of_xcom():
    assert len(json.dumps([str(Chunk("f" * 32, number)) for number in range(MOST_CHUNKS)])) < 48_000
