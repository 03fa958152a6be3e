"""Random columns, against Python's own statistics and against the warehouse's own casts and checks."""

import itertools
import statistics
from collections import Counter
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.profile.support import check_suggestions, counts, create_columns, profile, six

pytestmark = pytest.mark.engines("duckdb", "postgres")

MICROSECOND = timedelta(microseconds=1)
LETTERS = st.characters(codec="utf-8", exclude_characters="\0") | st.sampled_from("aA '\\%")
#: A column's type and values, how a value becomes a number, and how a statistic's text does.
KINDS = {
    "small": ("int", st.integers(-3, 40), Fraction, Fraction),
    "large": ("int", st.integers(-(2**63) + 1, 2**63 - 1), Fraction, Fraction),
    "money": ("decimal", st.decimals(-(10**13), 10**13, places=4), Fraction, Fraction),
    "cents": ("float", st.integers(-(10**9), 10**9).map(lambda cents: cents / 100), Fraction, Fraction),
    "floating": ("float", st.floats(allow_nan=False, allow_infinity=False), Fraction, Fraction),
    "word": ("text", st.text(LETTERS, max_size=12), len, Fraction),
    "code": ("text", st.sampled_from(["NO", "no ", "", "010", "null"]), len, Fraction),
    "flag": ("bool", st.booleans(), int, Fraction),
    "day": ("date", st.dates(), date.toordinal, lambda text: date.fromisoformat(text).toordinal()),
    "moment": (
        "timestamp",
        st.datetimes(),
        lambda moment: (moment - datetime.min) // MICROSECOND,
        lambda text: (datetime.fromisoformat(text) - datetime.min) // MICROSECOND,
    ),
}
ROWS = st.lists(
    st.tuples(*(st.none() | values | values for _, values, _, _ in KINDS.values())), min_size=1, max_size=12
)
#: Each row comes several times, so that quartiles also fall inside a run of equal values.
TABLES = st.builds(
    lambda rows, repeats: [row for row, times in zip(rows, repeats, strict=False) for _ in range(times)],
    ROWS,
    st.lists(st.sampled_from([1, 1, 2, 9]), min_size=12, max_size=12),
)
_names = itertools.count()


def create(wh, rows):
    columns = dict(zip(KINDS, map(list, zip(*rows, strict=True)), strict=True))
    name = f"t{next(_names)}"
    # Floats go in as text, which no engine reads by way of a decimal.
    typed = {
        column: ("FLOAT8", [v if v is None else repr(v) for v in values])
        if KINDS[column][0] == "float"
        else (KINDS[column][0], values)
        for column, values in columns.items()
    }
    return create_columns(wh, name, **typed), columns


@settings(max_examples=12)
@given(rows=TABLES)
def test_the_statistics_equal_pythons_and_every_value_fits_its_suggested_type(wh, rows):
    table, columns = create(wh, rows)
    found = profile(wh, table)
    for name, (type_, _, as_number, read) in KINDS.items():
        row, values = found[name], [value for value in columns[name] if value is not None]
        assert counts(row) == (len(rows), len(rows) - len(values), len(set(values)))
        if not values:
            continue
        numbers = sorted(Fraction(as_number(value)) for value in values)
        first, median, third = statistics.quantiles(numbers * 2 if len(numbers) == 1 else numbers, method="inclusive")
        expected = numbers[0], first, median, statistics.mean(numbers), third, numbers[-1]
        largest = max(map(abs, numbers))
        slack = {"date": Fraction(1, 2), "timestamp": Fraction(1, 2), "float": largest / 10**13 + Fraction(5e-324)}
        for place, (text, wanted) in enumerate(zip(six(row), expected, strict=True)):
            rounding = abs(wanted) / 10**14 if place == 3 and read is Fraction else 0
            assert abs(read(text) - wanted) <= slack.get(type_, rounding), (name, place, text)
        if type_ == "float":
            assert (float(row["min_val"]), float(row["max_val"])) == (min(values), max(values))
        assert sum(bin_["count"] for bin_ in row["histogram"]) == len(values)
        frequent = [count for _, count in Counter(values).most_common(10) if count > 1 or len(set(values)) <= 10]
        assert [top["count"] for top in row["top_values"]] == frequent

    casts = [f"CAST(CAST({name} AS {found[name]['suggested_type']}) AS {found[name]['data_type']})" for name in KINDS]
    changed = " OR ".join(f"{name} <> {cast}" for name, cast in zip(KINDS, casts, strict=True))
    assert wh.sql(f"SELECT id FROM {table} WHERE {changed}") == []
    for name in ("word", "code"):  # DuckDB's casts ignore a length
        if longest := max((len(value) for value in columns[name] if value), default=0):
            assert found[name]["suggested_type"] == f"VARCHAR({longest})"


@settings(max_examples=6)
@given(rows=TABLES)
def test_suggested_rules_find_no_error_in_their_own_data(wh, tmp_path, rows):
    table, columns = create(wh, rows)
    rules = check_suggestions(wh, table, tmp_path / "rules.yaml")
    assert ("money_range" in rules) == any(isinstance(value, Decimal) for value in columns["money"])
