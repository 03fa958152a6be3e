"""The tables and columns of a plan, and how they pass from the planning task to the scans through the store."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any, Self
from uuid import uuid4

import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.dates.spec import Chunk, Thresholds
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.types import ColumnType, Kind
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.dates import DUE_LOG, PLAN_LOG
from airflow_dq_provider.store.runs import Run


@dataclass(frozen=True)
class DateColumn:
    name: str
    type: ColumnType
    #: A field inside a struct, named by its dotted path.
    is_nested: bool = False

    @classmethod
    def from_facts(cls, name: str, facts: Mapping[str, Any]) -> Self:
        column_type = ColumnType(Kind(facts["type_kind"]), facts["data_type"], padded=bool(facts["is_padded"]))
        return cls(name, column_type, bool(facts["is_nested"]))

    @property
    def path(self) -> list[str]:
        return self.name.split(".") if self.is_nested else [self.name]


@dataclass(frozen=True)
class DueTable:
    name: TableName
    columns: Sequence[DateColumn]
    filter: str | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.name.schema_name, str(self.name.name)


def save_plan(store: Store, run: Run, thresholds: Thresholds, queues: Sequence[Sequence[DueTable]]) -> list[Chunk]:
    plan_id = uuid4().hex
    rows = []
    for number, queue in enumerate(queues):
        for position, table in enumerate(queue):
            place = {"plan_id": plan_id, "chunk_number": number, "queue_position": position}
            named = {"schema_spelling": str(table.name.schema), "table_name": table.name.name}
            rows += [{**place, **named, "table_filter": table.filter, **_facts(column)} for column in table.columns]
    store.append(DUE_LOG, rows)
    store.append(PLAN_LOG, [{"plan_id": plan_id, "dq_run_id": run.id, "thresholds": thresholds.model_dump_json()}])
    return [Chunk(plan_id, number) for number in range(len(queues))]


def planned_earlier(store: Store, run: Run) -> set[tuple[str, ...]]:
    """The schema's identifier, the table and the name of each column that an earlier try of this run planned."""
    plans, due = store.table(PLAN_LOG), store.table(DUE_LOG)
    query = sa.select(*due.c["schema_spelling", "table_name", "column_name"]).where(plans.c.dq_run_id == run.id)
    return set(store.engine.execute(query.join_from(plans, due, plans.c.plan_id == due.c.plan_id)).rows)


def load_chunk(store: Store, chunk: Chunk) -> tuple[Thresholds, list[DueTable]]:
    plans, due = store.table(PLAN_LOG), store.table(DUE_LOG)
    in_chunk = sa.select(due).where(due.c.plan_id == chunk.plan_id, due.c.chunk_number == chunk.number)
    rows = store.read(DUE_LOG, in_chunk)
    if not rows:
        raise ConfigError(
            f"`chunk`: the store in {store.schema} has no chunk {chunk}. Give the scan the same `conn_id` and "
            "`store_schema` as the plan."
        )
    (plan,) = store.engine.fetch(sa.select(plans.c.thresholds).where(plans.c.plan_id == chunk.plan_id))
    rows.sort(key=itemgetter("queue_position", "column_name"))
    tables = [_table(list(columns)) for _, columns in groupby(rows, itemgetter("queue_position"))]
    return Thresholds.model_validate_json(plan["thresholds"]), tables


def _facts(column: DateColumn) -> dict[str, Any]:
    return {
        "column_name": column.name,
        "data_type": column.type.native,
        "type_kind": column.type.kind.value,
        "is_padded": column.type.padded,
        "is_nested": column.is_nested,
    }


def _table(rows: Sequence[Mapping[str, Any]]) -> DueTable:
    name = TableName(SchemaName.parse(rows[0]["schema_spelling"]), exact(rows[0]["table_name"]))
    return DueTable(name, [DateColumn.from_facts(row["column_name"], row) for row in rows], rows[0]["table_filter"])
