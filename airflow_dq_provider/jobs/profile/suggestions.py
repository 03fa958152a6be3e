"""Rules that the profiled rows pass."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.values import typed
from airflow_dq_provider.jobs.profile.facts import Facts
from airflow_dq_provider.jobs.profile.readings import LABEL_LENGTH, TEMPORAL, Subject
from airflow_dq_provider.jobs.profile.scales import Scale
from airflow_dq_provider.jobs.profile.spec import Profiling
from airflow_dq_provider.sql.functions.statistics import SpecialValue
from airflow_dq_provider.sql.names import join_name
from airflow_dq_provider.sql.types import NUMERIC, ColumnType, Kind

#: Fewer rows than this are all different by chance too often.
_ROWS_FOR_A_KEY = 20
#: A list of values looks closed once there are this many rows for each.
_ROWS_PER_LISTED_VALUE = 5
_MICROSECONDS, _NANOSECONDS = 6, 9


def suggested_rules(subject: Subject, facts: Facts, scale: Scale, spec: Profiling) -> list[dict[str, Any]]:
    """Each rule's fields, as plain JSON."""
    name = subject.column.name
    # A rule's fields are trimmed, and a leading quote starts a quoted name.
    column = join_name([name]) if name != name.strip() or name[0] in '"`' else name
    shared = {"where": spec.where} if spec.where else {}
    if spec.sample:
        shared["severity"] = "warn"  # the rows outside the sample may break it
    return [
        {"id": f"{column[:280]}_{check['check']}", "column": column, **check, **shared}
        for check in _checks(subject, facts, scale, spec.store_values)
    ]


def _checks(subject: Subject, facts: Facts, scale: Scale, may_list_values: bool) -> Iterator[dict[str, Any]]:
    column_type = subject.column.type
    kind, has_nulls = column_type.kind, bool(facts.special[SpecialValue.NULL])
    if facts.rows and not has_nulls:
        yield {"check": "not_null"}
    if facts.low is None or facts.high is None:
        return
    is_counted = not facts.is_estimate
    if is_counted and kind in (Kind.INTEGER, Kind.TEXT) and facts.distinct == facts.rows >= _ROWS_FOR_A_KEY:
        yield {"check": "unique"}
    if is_counted and may_list_values and kind is Kind.TEXT and (values := _closed_list(facts)):
        yield {"check": "in_list", "values": values}
    elif kind in (Kind.TEXT, Kind.BYTES):
        yield {"check": "length", "min": int(facts.low), "max": int(facts.high)}
    elif kind is Kind.TIME and scale.digits == _NANOSECONDS:
        return  # DuckDB compares such a time with no constant that a rule can render
    elif kind in NUMERIC | TEMPORAL and not facts.special[SpecialValue.NAN]:
        # Rules count in microseconds, so finer limits are moved outwards.
        step = 10 ** max(scale.digits - _MICROSECONDS, 0)
        low, high = facts.low, facts.high
        if step > 1:
            low, high = Fraction(math.floor(low / step) * step), Fraction(math.ceil(high / step) * step)
        open_below = facts.special[SpecialValue.MINUS_INFINITY] or facts.special[SpecialValue.EMPTY_DATE]
        limits = {
            "min": None if open_below else _limit(scale.render(low), column_type),
            "max": None if facts.special[SpecialValue.INFINITY] else _limit(scale.render(high), column_type),
        }
        if known := {side: limit for side, limit in limits.items() if limit is not None}:
            yield {"check": "range", **known}


def _closed_list(facts: Facts) -> list[str]:
    values = sorted(str(value) for value, _ in facts.top)
    is_complete = len(values) == facts.distinct and all(len(v) <= LABEL_LENGTH and v.isprintable() for v in values)
    return values if is_complete and facts.ordinary >= _ROWS_PER_LISTED_VALUE * len(values) else []


def _limit(rendered: str, column_type: ColumnType) -> int | float | str | None:
    """None for what a rule cannot say, such as a day BC."""
    if column_type.kind in TEMPORAL and not re.fullmatch(r"(\d{4}-|\d\d:)[-+:. \d]+", rendered):
        return None
    try:
        typed(rendered, column_type)
    except ConfigError:
        return None
    if re.fullmatch(r"-?\d{1,18}", rendered):
        return int(rendered)
    is_short_decimal = re.fullmatch(r"-?\d+\.\d+", rendered) and repr(float(rendered)) == rendered
    return float(rendered) if is_short_decimal else rendered
