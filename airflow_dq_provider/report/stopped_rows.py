"""A checked table's open errors and held rows, from the store alone."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.sql.expressions import Expr, count_rows
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import Kind
from airflow_dq_provider.store.rules import CHECKED_TABLES
from airflow_dq_provider.store.state_tables import blocker_names


@dataclass(frozen=True)
class Listing:
    headings: list[str]
    rows: list[tuple[Any, ...]]


def checked_tables(reader: Reader) -> list[Row]:
    tables = reader.store.table(CHECKED_TABLES)
    shown = tables.c["schema_name", "table_name", "name_suffix", "error_table", "held_view", "settings"]
    return reader.rows(CHECKED_TABLES, sa.select(*shown).order_by(tables.c.schema_name, tables.c.table_name))


class StoppedRows:
    def __init__(self, reader: Reader, checked_table: Row) -> None:
        self._engine = reader.store.engine
        self._errors = self._engine.catalog.relation(checked_table["error_table"])
        self._held = self._engine.catalog.relation(checked_table["held_view"])
        key = json.loads(checked_table["settings"])["key"]
        self._key = list(map(self._errors.column, key))
        self._held_key = list(map(self._held.column, key))
        self._blocker_key = list(map(self._held.column, blocker_names(reader.store, key)))
        self._is_open = _field(self._errors, "dq_resolved_at").is_(None)

    def open_counts(self) -> list[Row]:
        """By rule and severity."""
        rule, severity = _field(self._errors, "dq_rule_id"), _field(self._errors, "dq_severity")
        counts = sa.select(rule.label("rule_id"), severity.label("severity"), count_rows().label("errors"))
        return self._engine.fetch(counts.where(self._is_open).group_by(rule, severity))

    def held_count(self) -> int:
        keys = sa.select(*(self._held[column] for column in self._held_key)).distinct()
        return int(self._engine.execute(sa.select(count_rows()).select_from(keys.subquery("dq_keys"))).rows[0][0])

    def open_errors(self, search: str, limit: int) -> Listing:
        errors = self._errors
        details = [errors.column(f"dq_{name}") for name in ("rule_id", "column", "severity", "value", "found_at")]
        order = [errors[details[-1]].desc(), *(errors[column] for column in (*self._key, details[0]))]
        headings = [*(column.name for column in self._key), "rule", "column", "severity", "value", "found (UTC)"]
        return Listing(headings, self._fetch(errors, [*self._key, *details], order, search, limit, self._is_open))

    def held_rows(self, search: str, limit: int) -> Listing:
        held, names = self._held, [column.name for column in self._key]
        columns = [*self._held_key, *self._blocker_key, held.column("dq_rule_id"), held.column("dq_value")]
        headings = [*names, *(f"behind {name}" for name in names), "which fails", "with value"]
        return Listing(headings, self._fetch(held, columns, [held[column] for column in columns[:-1]], search, limit))

    def _fetch(
        self, relation: Relation, columns: Sequence[Column], order: Sequence[Expr], search: str, limit: int, *only: Expr
    ) -> list[tuple[Any, ...]]:
        texts = (_shown(relation, column).label(f"dq_{n}") for n, column in enumerate(columns))
        matches = _mentions(relation, columns, search) if search else sa.true()
        return self._engine.execute(sa.select(*texts).where(matches, *only).order_by(*order).limit(limit)).rows


def _field(relation: Relation, name: str) -> Expr:
    return relation[relation.column(name)]


def _shown(relation: Relation, column: Column) -> Expr:
    shown = text.as_text(relation[column], column.type)
    return text.left(shown, len("2024-01-31 23:59:59")) if column.name.lower() == "dq_found_at" else shown


def _mentions(relation: Relation, columns: Sequence[Column], search: str) -> Expr:
    pattern = text.lower("%" + re.sub(r"[%_\\]", r"\\\g<0>", search) + "%")
    searched = (c for c in columns if c.type.kind is not Kind.BYTES and c.name.lower() != "dq_found_at")
    return sa.or_(*(text.like(text.lower(text.as_text(relation[column], column.type)), pattern) for column in searched))
