"""What profiles and scans ask of an engine: special values, arithmetic, samples and estimates."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Expr, Function, Rendered, cast
from airflow_dq_provider.sql.names import exact
from airflow_dq_provider.sql.types import FLOAT, ColumnType, Kind


class SpecialValue(IntEnum):
    """What a cell can hold that has no place on a scale."""

    NULL = 1
    NAN = 2
    INFINITY = 3
    MINUS_INFINITY = 4
    EMPTY_DATE = 5


# Each is needed only where `Capabilities.special_values` lists its value.
is_nan = Function("is_nan")
is_infinity = Function("is_infinity")
is_minus_infinity = Function("is_minus_infinity")
is_empty_date = Function("is_empty_date")
SPECIAL_VALUE_TESTS = {
    SpecialValue.NAN: is_nan,
    SpecialValue.INFINITY: is_infinity,
    SpecialValue.MINUS_INFINITY: is_minus_infinity,
    SpecialValue.EMPTY_DATE: is_empty_date,
}

# Numbers

divided = Function("divided")
#: Of a decimal, and the number of places to keep.
truncated = Function("truncated")
#: The shortest digits of a single-precision float. Needed only where there is such a type.
float_digits = Function("float_digits")
#: The aggregate of {0} times the weight {1}.
sum_of_products = Function("sum_of_products")
#: The same for {0} widened to 38 digits, with {2} as it was before.
exact_sum_of_products = Function("exact_sum_of_products")
#: A SELECT of the numbers from 1 to {0}, in the column {1}.
number_series = Function("number_series")


def weighted_sum(number: Expr, type_: ColumnType, weight: Expr) -> Expr:
    """Integers and decimals are added up in 38 digits."""
    if type_.native or type_.kind is Kind.FLOAT:
        return sum_of_products(number, weight)
    wide = cast(number, ColumnType(Kind.DECIMAL, precision=38, scale=type_.scale))
    return exact_sum_of_products(wide, weight, number)


def widened(single: Expr) -> Expr:
    """A single-precision float as a double. By way of its digits, so that 0.1 does not become 0.10000000149."""
    return cast(float_digits(single), FLOAT)


def numbers(count: int) -> sa.FromClause:
    """A derived table whose column `dq_number` runs from 1 to `count`."""
    query = Rendered(lambda dialect: f"({dialect.call(number_series, str(count), dialect.quote('dq_number'))})")
    return query.table_valued("dq_number", name="dq_numbers")


# Arrays and structs

#: Needed only where the catalog has arrays.
array_length = Function("array_length")


def field(struct: Expr, name: str) -> Expr:
    return Rendered(lambda dialect, text: f"{text}.{dialect.quote(exact(name))}", struct)


# Samples. Each is an item of FROM, given the full name, the bare name, the percentage, and the same as a share of 1.

table_sample = Function("table_sample")
view_sample = Function("view_sample")

# Estimates. Needed only with `Capabilities.can_estimate`.

PERCENTILES = 100
approximate_distinct = Function("approximate_distinct")
#: An array from the minimum to the maximum, in PERCENTILES steps.
approximate_percentiles = Function("approximate_percentiles")
#: An array of the {1} most frequent values, or of structs of `value` and `count`. Read it with `top_counts`.
approximate_top = Function("approximate_top")


def top_counts(reply: Sequence[Any] | None) -> list[tuple[Any, int | None]]:
    """The values other than NULL, with their counts where the engine gives them."""
    pairs = [(item["value"], item["count"]) if isinstance(item, Mapping) else (item, None) for item in reply or ()]
    return [(value, count) for value, count in pairs if value is not None]
