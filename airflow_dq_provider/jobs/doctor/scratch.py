"""The table that the probes read and change."""

import secrets
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.sql.expressions import Expr, Table
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.plan import WORK_PREFIX
from airflow_dq_provider.sql.types import DATE, INTEGER, NAME, TIMESTAMP
from airflow_dq_provider.store.base import Store

COLUMNS = {"dq_id": INTEGER, "dq_text": NAME, "dq_day": DATE, "dq_time": TIMESTAMP, "dq_number": INTEGER}
TEXTS = ["a_1", "A_1", "a_1 ", "ab1", "", "x\ny", "it's \\ 100% :x ? \" é 漢", None]
DAYS = [date(1, 1, 1), date(9999, 12, 31)]
TIMES = [datetime(1, 1, 1, 0, 0, 0, 1), datetime(9999, 12, 31, 23, 59, 59, 999999)]


class Scratch:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.engine = store.engine
        self.name = TableName(store.schema, f"{WORK_PREFIX}{secrets.token_hex(4)}_doctor")
        self.table = Table(self.name, COLUMNS)

    def create(self) -> None:
        dialect = self.engine.dialect
        self.store.ensure()
        self.store.create(dialect.create_table(self.name, COLUMNS, ["dq_id"]))
        rows = [[n, text, DAYS[n % 2], TIMES[n % 2], 0] for n, text in enumerate(TEXTS)]
        for statement in dialect.insert_rows(self.table, rows):
            self.engine.execute(statement)

    def drop(self) -> None:
        self.engine.resume()
        self.engine.execute(self.engine.dialect.drop_table(self.name))

    def values(self, value: Expr, *conditions: Expr) -> list[Any]:
        query = sa.select(value.label("dq_value")).select_from(self.table).where(*conditions)
        return [row["dq_value"] for row in self.engine.fetch(query.order_by(self.table.c.dq_id))]

    def texts_where(self, condition: Expr) -> list[str | None]:
        return [TEXTS[int(n)] for n in self.values(self.table.c.dq_id, condition)]
