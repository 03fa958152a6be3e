"""The result of a run's plan: counts, samples and refusals. A plan has one query, so they are rows of one shape."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, ThresholdExceeded
from airflow_dq_provider.jobs.scrub.table import CleanedTable
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, count_rows, total
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import INTEGER, NAME, TEXT

#: `about` is why a cell was skipped, or the table or index that a refusal or a conflict concerns.
_SHAPE = {
    "count": INTEGER,
    "key": TEXT,
    "column": NAME,
    **dict.fromkeys(["old", "new", "rules", "present", "about"], TEXT),
}


class RowKind(StrEnum):
    """What a row of the result tells."""

    ROWS = "rows"
    CELLS = "cells"
    RULE = "rule"
    SKIPPED = "skipped"
    CHANGED_SAMPLE = "changed sample"
    SKIPPED_SAMPLE = "skipped sample"
    UNIQUE_CONFLICT = "unique conflict"
    # Reasons to refuse
    NULL_KEY = "null key"
    SHARED_KEY = "shared key"
    TOO_LONG = "too long"
    NULL_VALUE = "null value"
    UNTRANSLATABLE = "untranslatable"
    NOT_RESTORABLE = "not restorable"
    CASCADE = "cascade"
    TOO_MANY_ROWS = "too many rows"


class SkipReason(StrEnum):
    CHANGED = "changed since"
    GONE = "gone"
    UNRECOGNISED = "row not recognised"


_REFUSALS = {
    RowKind.NULL_KEY: "A row to change has a NULL in its key ({key})",
    RowKind.SHARED_KEY: "Rows to change share their key with another row (keys: {count:,}, one is {key})",
    RowKind.TOO_LONG: "The value from {rules} is too long for {column} {type} (cells: {count:,}, one at {key})",
    RowKind.NULL_VALUE: "The value from {rules} is NULL, which {column} forbids (cells: {count:,}, one at {key})",
    RowKind.UNTRANSLATABLE: "The value from {rules} has a character that {column} {type} lacks (one is at {key})",
    RowKind.NOT_RESTORABLE: "This warehouse cannot log a value of {column} exactly, for an undo ({key})",
    RowKind.CASCADE: (
        "A foreign key would pass the change of {column} on to {about}, in a way that no undo could reverse. "
        "Detach the rows that refer to these cells first, or leave the cells out with `where` "
        "(cells: {count:,}, one at {key})"
    ),
}
_SAMPLE_KEY = re.compile(r", one \w+ \{key\}| \([a-z ]*\{key\}\)")


class Unsafe(ConfigError):
    """The changes cannot be written safely. The message names sample keys, which are data values."""

    def __init__(self, message: str, without_keys: str = "") -> None:
        super().__init__(message)
        self.without_keys = without_keys


def result_row(kind: RowKind | Expr, **fields: Any) -> Select:
    """A select list in the result's shape. The fields that are not given are NULL."""
    return sa.select(
        cast(kind.value if isinstance(kind, RowKind) else kind, NAME).label("dq_kind"),
        *(cast(fields.get(name), type_).label(f"dq_{name}_found") for name, type_ in _SHAPE.items()),
    )


def totals(table: CleanedTable, cells: Table) -> list[Select]:
    rows = sa.select(*table.key_of(cells)).distinct().subquery("dq_keys")
    return [
        result_row(RowKind.ROWS, count=count_rows()).select_from(rows),
        result_row(RowKind.CELLS, count=count_rows()).select_from(cells),
    ]


def counts_per_rule(plan: Plan, cells: Table, ids: Sequence[str]) -> Select:
    escaped = ("".join("\\" * (character in "\\%_") + character for character in rule_id) for rule_id in ids)
    listed = [(rule_id, f"%,{pattern},%") for rule_id, pattern in zip(ids, escaped, strict=True)]
    rules = plan.values_table("rules", "List the rules", {"dq_id": NAME, "dq_like": TEXT}, listed)
    acted = text.exact_text(cells.c.dq_rules, TEXT)
    sets = sa.select(acted.label("dq_rules"), count_rows().label("dq_cells")).group_by(acted).subquery("dq_sets")
    includes = text.like(text.exact_text(text.concat(",", sets.c.dq_rules, ","), TEXT), rules.c.dq_like)
    return (
        result_row(RowKind.RULE, count=total(sets.c.dq_cells), rules=rules.c.dq_id)
        .select_from(rules.join(sets, includes))
        .group_by(rules.c.dq_id)
    )


def shown(value: Expr) -> Expr:
    """The start of a text, which is what a sample holds."""
    return cast(text.left(value, TEXT.length), TEXT)


def samples(kind: RowKind, table: CleanedTable, cells: Table, most: int) -> Select:
    """Sample cells: one for each column and set of rules before a second for any, so that a rare change is seen too."""
    of_skipped = ["present", "about"] if kind is RowKind.SKIPPED_SAMPLE else []
    group = [cells.c.dq_column, cells.c.dq_rules, *([cells.c.dq_about] if of_skipped else [])]
    nth = sa.func.row_number().over(partition_by=group, order_by=table.key_of(cells))
    values = [shown(cells.c[name]).label(name) for name in ("dq_old", "dq_new")]
    values += [cells.c.dq_present.label("dq_present")] if of_skipped else []
    ranked = sa.select(*table.key_of(cells), *group, *values, nth.label("dq_nth")).subquery("dq_ranked")
    place = sa.func.row_number().over(order_by=[ranked.c.dq_nth, *(ranked.c[each.name] for each in group)])
    first = sa.select(ranked, place.label("dq_place")).where(ranked.c.dq_nth <= most).subquery("dq_first")
    return result_row(
        kind,
        count=first.c.dq_place,
        key=table.shown_key(first),
        column=first.c.dq_column,
        old=first.c.dq_old,
        new=first.c.dq_new,
        rules=first.c.dq_rules,
        **{name: first.c[f"dq_{name}"] for name in of_skipped},
    ).where(first.c.dq_place <= most)


@dataclass(frozen=True)
class CleaningResult:
    """The rows that a plan returned."""

    rows: Sequence[Row]

    def count(self, kind: RowKind) -> int:
        return sum(int(row["count"]) for row in self._of_kind(kind))

    def cells_per_rule(self) -> dict[str, int]:
        """By id, for the rules that changed any."""
        return {row["rules"]: int(row["count"]) for row in self._of_kind(RowKind.RULE)}

    def counts_about(self, kind: RowKind) -> dict[str, int]:
        """Without those that are 0."""
        return {row["about"]: int(row["count"]) for row in self._of_kind(kind) if row["count"]}

    def samples(self) -> list[dict[str, Any]]:
        return [
            {
                "row_key": row["key"],
                "column_name": row["column"],
                "old_value": row["old"],
                "new_value": row["new"],
                "rule_ids": row["rules"],
                "outcome": outcome,
                "present_value": row["present"],
                "skip_reason": row["about"],
            }
            for kind, outcome in ((RowKind.CHANGED_SAMPLE, "changed"), (RowKind.SKIPPED_SAMPLE, "skipped"))
            for row in sorted(self._of_kind(kind), key=lambda row: (row["column"], row["rules"], row["count"]))
        ]

    @property
    def refused_by(self) -> str | None:
        """What `raise_if_refused` would give as the reason, with no data value."""
        if kinds := [kind.value for kind in _REFUSALS if self._of_kind(kind)]:
            return f"a safety check ({', '.join(kinds)})"
        return "max_changed_rate" if self.count(RowKind.TOO_MANY_ROWS) else None

    def raise_if_refused(self, relation: Relation, max_changed_rate: float | None, run_id: str) -> None:
        reasons, without_keys = [], []
        for kind, wording in _REFUSALS.items():
            for row in sorted(self._of_kind(kind), key=lambda row: row["key"])[: 1 if kind is RowKind.NULL_KEY else 3]:
                native = row["column"] and relation.column(row["column"]).type.native
                fields = {**row, "rules": f"rule {row['rules']!r}", "type": native}
                reasons.append(wording.format_map(fields))
                without_keys.append(_SAMPLE_KEY.sub("", wording).format_map(fields))
        if reasons:
            ending = f"Nothing in {relation.name} was changed."
            raise Unsafe(". ".join([*reasons, ending]), ". ".join([*without_keys, ending]))
        if seen := self.count(RowKind.TOO_MANY_ROWS):
            changed = self.count(RowKind.ROWS)
            raise ThresholdExceeded(
                f"{changed:,} of {seen:,} rows would change ({changed / seen:.2%}), above max_changed_rate "
                f"({max_changed_rate:g}). Nothing in {relation.name} was changed. To see the changes, preview them "
                f"without the limit, or look up the run {run_id} in dq_cleaning_samples."
            )

    def _of_kind(self, kind: RowKind) -> list[Mapping[str, Any]]:
        return [{name: row[f"dq_{name}_found"] for name in _SHAPE} for row in self.rows if row["dq_kind"] == kind]
