"""What changed between two profiles of a table."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.profile.spec import Thresholds


@dataclass(frozen=True)
class Drift:
    kind: str
    column_name: str | None
    previous_val: str | None
    current_val: str | None
    #: What was compared with the threshold. None for a change of schema, or one from nothing.
    change: float | None = None
    threshold: float | None = None

    def __str__(self) -> str:
        """For logs and errors, so it holds no data value."""
        subject = self.kind.replace("_", " ") + (f" of {self.column_name}" if self.column_name else "")
        if self.kind == "range":
            return f"{subject}: moved" + (f" by {self.change:.0%} of its width" if self.change else "")
        return f"{subject}: was {self.previous_val or 'absent'}, is {self.current_val or 'absent'}"


def compare(before: Sequence[Row], now: Sequence[Row], limits: Thresholds, has_all_columns: bool) -> list[Drift]:
    """`before` covers every column of `now` that the table had then."""
    rows_before, rows_now = before[0]["total_count"], now[0]["total_count"]
    change = _relative(rows_now - rows_before, rows_before)
    found = list(_beyond(limits, "row_count", None, str(rows_before), str(rows_now), change))
    earlier = {row["column_name"]: row for row in before}
    for new in now:
        name = new["column_name"]
        old = earlier.pop(name, None)
        if old is None or old["data_type"] != new["data_type"]:
            found.append(Drift("schema", name, old["data_type"] if old else None, new["data_type"]))
        if old:
            found += _column_drift(old, new, limits)
    if has_all_columns:
        found += (Drift("schema", name, old["data_type"], None) for name, old in earlier.items())
    return found


def _column_drift(old: Row, new: Row, limits: Thresholds) -> Iterator[Drift]:
    name = new["column_name"]

    def both_have(statistic: str) -> bool:
        return old[statistic] is not None and new[statistic] is not None

    if both_have("null_share"):
        shares = (f"{100 * row['null_share']:.4g}%" for row in (old, new))
        yield from _beyond(
            limits, "null_share", name, next(shares), next(shares), new["null_share"] - old["null_share"]
        )
    # Under another type the numbers may be in another unit.
    if both_have("min_number") and old["data_type"] == new["data_type"]:
        moved = max(abs(new[end] - old[end]) for end in ("min_number", "max_number"))
        span = old["max_number"] - (0 if old["summary_of"] == "length" else old["min_number"])
        ranges = (f"{row['min_val']} to {row['max_val']}" for row in (old, new))
        yield from _beyond(limits, "range", name, next(ranges), next(ranges), _relative(moved, span))
    # An estimate can be further from the count than the threshold is.
    if old["distinct_vals"] and new["distinct_vals"] and old["is_approximate"] == new["is_approximate"]:
        # A key's count follows the table's, which is reported once. So the count per value has to change too.
        growth = new["distinct_vals"] / old["distinct_vals"]
        values_growth = (new["total_count"] - new["null_vals"]) / (old["total_count"] - old["null_vals"])
        change = min(growth - 1, growth / values_growth - 1, key=abs)
        yield from _beyond(limits, "distinct_count", name, str(old["distinct_vals"]), str(new["distinct_vals"]), change)


def _relative(difference: float, base: float) -> float:
    return difference / base if base else math.inf if difference else 0


def _beyond(limits: Thresholds, kind: str, column: str | None, was: str, is_now: str, change: float) -> Iterator[Drift]:
    threshold = getattr(limits, kind)
    # Rounded, so that a change from 15% to 20% is not above 0.05.
    if round(abs(change), 12) > threshold:
        yield Drift(kind, column, was, is_now, change if math.isfinite(change) else None, threshold)
