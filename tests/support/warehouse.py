"""A scratch schema and a store of its own on one engine, for behavioural tests."""

import os
import secrets
import threading
from contextlib import contextmanager
from decimal import Decimal

from airflow_dq_provider import engines
from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.jobs.checks.values import typed
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.types import BOOLEAN, DATE, FLOAT, INTEGER, TIMESTAMP, ColumnType, Kind
from tests.support.postgres import USERS_TAG

TYPES = {
    "int": INTEGER,
    "float": FLOAT,
    "decimal": ColumnType(Kind.DECIMAL, precision=18, scale=4),
    "text": ColumnType(Kind.TEXT, length=200),
    "bool": BOOLEAN,
    "date": DATE,
    "time": ColumnType(Kind.TIME),
    "timestamp": TIMESTAMP,
    "timestamptz": ColumnType(Kind.TIMESTAMPTZ),
}
DROP_SCHEMA = {"teradata": ["DELETE DATABASE {} ALL", "DROP DATABASE {}"]}


class Warehouse:
    """`data` and `store` are schema names. In SQL, write them as {data} and {store}."""

    def __init__(self, name, conn_id, keeper=None):
        """With an ExitStack as `keeper`, the sessions of `sql`, `create` and `insert` stay open until it closes."""
        self.name = name
        self.conn_id = conn_id
        token = secrets.token_hex(4)
        self.data, self.store = f"d{token}", f"s{token}"
        self._columns = {}
        self._keeper, self._kept = keeper, {}
        if keeper:
            keeper.callback(setattr, self, "_keeper", None)
        with self.users_session() as engine:
            engine.execute(engine.dialect.create_schema(SchemaName(self.data)))

    def __getstate__(self):
        return {**vars(self), "_keeper": None, "_kept": {}}

    def drop(self):
        """Drop every schema whose name holds that of `data` or `store`."""
        with self.engine() as engine:
            for schema in engine.catalog.schemas():
                if self.data in schema.name.lower() or self.store in schema.name.lower():
                    for statement in DROP_SCHEMA.get(self.name, ["DROP SCHEMA {} CASCADE"]):
                        engine.execute(statement.format(engine.dialect.table_name(schema)))

    @contextmanager
    def engine(self, **options):
        with engines.connect(self.conn_id, Options(**options)) as engine:
            yield engine

    @contextmanager
    def users_session(self, is_fresh=False):
        """The one in which the test plays the user. Connecting costs more than most statements, so it is kept."""
        tags = {"task": USERS_TAG} if self.name == "postgres" else {}
        if is_fresh or self._keeper is None:
            with self.engine(tags=tags) as engine:
                yield engine
            return
        key = (os.getpid(), threading.get_ident(), os.environ.get(f"AIRFLOW_CONN_{self.conn_id.upper()}"))
        if key not in self._kept:
            self._kept[key] = self._keeper.enter_context(self.engine(tags=tags))
        yield self._kept[key]

    def sql(self, *statements):
        """Returns the last statement's rows. A SET lasts until then."""
        with self.users_session(is_fresh=any(each.startswith("SET ") for each in statements)) as engine:
            for statement in statements:
                rows = engine.execute(statement.replace("{data}", self.data).replace("{store}", self.store)).rows
        return [tuple(map(_plain, row)) for row in rows]

    def create(self, table, columns, rows=()):
        """`columns` is like "id int, name text", with the types of TYPES or the engine's own. Returns the full name."""
        if isinstance(columns, str):
            columns = dict(column.strip().split(" ", 1) for column in columns.split(", "))
        self._columns[table] = {
            name: TYPES.get(type_, ColumnType(Kind.OTHER, type_)) for name, type_ in columns.items()
        }
        with self.users_session() as engine:
            engine.execute(engine.dialect.create_table(self._name(table), self._columns[table]))
        self.insert(table, rows)
        return str(self._name(table))

    def insert(self, table, rows):
        """Dates and times may be given as ISO text."""
        columns = self._columns[table]
        values = [[_value(cell, type_) for cell, type_ in zip(row, columns.values(), strict=True)] for row in rows]
        with self.users_session() as engine:
            for statement in engine.dialect.insert_rows(Table(self._name(table), columns), values):
                engine.execute(statement)

    def operator(self, operator_class, **arguments):
        return operator_class(**{"task_id": "test", "conn_id": self.conn_id, "store_schema": self.store, **arguments})

    def run(self, operator_class, context=None, **arguments):
        return self.operator(operator_class, **arguments).execute(context or {})

    def _name(self, table):
        return TableName(SchemaName(self.data), table)


def _value(cell, column_type):
    return typed(cell, column_type) if isinstance(cell, str) and not column_type.native else cell


def _plain(cell):
    return int(cell) if isinstance(cell, Decimal) and cell.is_finite() and cell == int(cell) else cell
