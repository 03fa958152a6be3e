"""Turns what was measured into a row of `dq_profiles`."""

import math
from fractions import Fraction
from typing import Any

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.jobs.profile.facts import BINS, Facts, bin_width, is_whole
from airflow_dq_provider.jobs.profile.readings import BY_LENGTH
from airflow_dq_provider.jobs.profile.scales import FLOAT_DIGITS, Scale
from airflow_dq_provider.jobs.profile.scans import Measured
from airflow_dq_provider.jobs.profile.spec import Profiling
from airflow_dq_provider.sql.functions.statistics import SpecialValue
from airflow_dq_provider.sql.types import NUMERIC, ColumnType, Kind
from airflow_dq_provider.store.profiles import STATISTICS

_SINGLE_PRECISION_DIGITS = 6


def describe(measured: Measured, spec: Profiling, dialect: Dialect) -> dict[str, Any]:
    """The statistics that a column lacks are left out."""
    subject, facts, column_type = measured.subject, measured.facts, measured.subject.column.type
    row: dict[str, Any] = {
        "column_name": subject.column.name,
        "data_type": column_type.native or column_type.kind.value,
        "total_count": measured.rows,
        "is_approximate": bool(spec.sample or (facts and facts.is_estimate)),
        "problem": measured.problem,
    }
    if facts is None:
        return row
    scale = Scale.of(column_type, dialect, spec.bools_as_bools)
    row["null_vals"] = facts.special[SpecialValue.NULL]
    row["null_share"] = row["null_vals"] / facts.rows if facts.rows else None
    row["suggested_type"] = _narrowest_type(facts, column_type, dialect) or row["data_type"]
    if subject.tells_values_apart:
        row["distinct_vals"] = facts.distinct
    if subject.has_top_values and spec.store_values:
        render = Scale.of(column_type, dialect, bools_as_bools=True).render
        row["top_values"] = [{"value": v if isinstance(v, str) else render(v), "count": n} for v, n in facts.top]
    if subject.lane:
        by_length = column_type.kind in BY_LENGTH
        row["summary_of"] = "length" if by_length else "value"
        row["nan_vals"] = facts.special[SpecialValue.NAN]
        row["infinite_vals"] = facts.special[SpecialValue.INFINITY] + facts.special[SpecialValue.MINUS_INFINITY]
        row["empty_vals"] = facts.zeros if by_length else facts.special[SpecialValue.EMPTY_DATE]
        row |= _distribution(facts, scale, subject.lane)
    return row


def _distribution(facts: Facts, scale: Scale, lane: ColumnType) -> dict[str, Any]:
    low, high, mean = facts.low, facts.high, facts.mean
    if low is None or high is None or mean is None:
        return {}
    first, median, third = map(scale.render, facts.quartiles)
    six = scale.render(low), first, median, scale.render_rounded(mean, low, high), third, scale.render(high)

    numbers = {"min_number": scale.magnitude(low), "max_number": scale.magnitude(high)}
    return {
        **dict(zip(STATISTICS, six, strict=True)),
        **numbers,
        "histogram": _histogram(facts, low, high, scale, lane),
    }


def _histogram(facts: Facts, low: Fraction, high: Fraction, scale: Scale, lane: ColumnType) -> list[dict[str, Any]]:
    """A bin of whole numbers ends on its last one. Any other ends where the next begins."""
    width = bin_width(low, high, lane)
    counts = [0] * (min(BINS, (high - low) // width + 1) if width else 1)
    for number, count in facts.bins.items():
        counts[min(number, len(counts) - 1)] += count
    edges = [low + width * number for number in range(1, len(counts))]
    if is_whole(lane):
        starts, ends = [scale.render(edge) for edge in edges], [scale.render(edge - 1) for edge in edges]
    else:
        starts = ends = [scale.render_rounded(edge, low, high) for edge in edges]
    bins = zip([scale.render(low), *starts], [*ends, scale.render(high)], counts, strict=True)
    return [{"from": start, "to": end, "count": count} for start, end, count in bins]


def _narrowest_type(facts: Facts, column_type: ColumnType, dialect: Dialect) -> str | None:
    """None where the values give no reason for another type than the column has."""
    kind = column_type.kind
    if facts.low is None or facts.high is None or facts.special.total() > facts.special[SpecialValue.NULL]:
        return None
    if kind in (Kind.TEXT, Kind.BYTES):
        name, longest = dialect.capabilities.varying_types.get(kind, ("", 0))
        length = max(1, int(facts.high))
        return name.format(length) if length <= longest else None
    largest = math.floor(max(-facts.low, facts.high))
    if kind not in NUMERIC or largest >= 10**38:
        return None
    whole_digits = len(str(largest)) if largest else 0
    if kind is Kind.FLOAT:
        sure_digits = _SINGLE_PRECISION_DIGITS if dialect.traits(column_type).bits == 32 else FLOAT_DIGITS
        if whole_digits + facts.places > sure_digits:
            return None
    for bits, name in dialect.capabilities.integer_types.items():
        if -(2 ** (bits - 1)) <= facts.low and facts.high < 2 ** (bits - 1) and not facts.places:
            return name
    digits = whole_digits + facts.places
    return f"{dialect.decimal_type(whole_digits, facts.places)}({digits},{facts.places})" if digits <= 38 else None
