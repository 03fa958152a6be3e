"""Gives an engine on a fake session true answers, by doing the same work on DuckDB behind it."""

from contextlib import ExitStack, contextmanager, suppress
from copy import copy
from dataclasses import replace

import duckdb
import sqlalchemy as sa

from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.engines.duckdb import DuckDBEngine
from airflow_dq_provider.engines.duckdb.dialect import DuckDBDialect
from airflow_dq_provider.engines.hana.dialect import HanaDialect
from airflow_dq_provider.sql.functions.statistics import is_empty_date
from airflow_dq_provider.sql.functions.text import byte_length
from airflow_dq_provider.sql.plan import Dml
from airflow_dq_provider.sql.script import PremiseFailed
from airflow_dq_provider.sql.types import TEXT, Kind

_STATEMENTS = ("create_schema", "create_view", "replace_view", "drop_table", "drop_view", "retype_column", "add_column")
_KEYS = ("unique_keys", "primary_key", "foreign_keys", "cascades")


class ShadowDialect(DuckDBDialect):
    templates = {is_empty_date: HanaDialect.templates[is_empty_date], byte_length[Kind.TEXT]: "STRLEN({0})"}  # noqa: RUF012

    def untranslatable(self, value, to):
        return f"REGEXP_MATCHES({value}, '[^\\x00-\\xff]')"

    def cast_type(self, column_type):
        if stand_in := {Kind.OPAQUE: "JSON", Kind.ARRAY: "BIGINT[]"}.get(column_type.kind):
            return stand_in
        return super().cast_type(replace(column_type, native=None) if column_type.kind in self.types else column_type)


class Shadow:
    """Each call goes to the engine, for its SQL, and then to DuckDB, for its answer."""

    def __init__(self, engine, duck):
        self._engine, self._duck = engine, duck
        #: For each statement that the engine's dialect wrote, DuckDB's.
        self._twins = {}
        self._declared = {}
        self._is_inside_engine = False
        duck.dialect = ShadowDialect()
        duck.dialect.fold = engine.dialect.fold
        duck.execute("CREATE TEMPORARY VIEW dummy AS SELECT 1 AS dummy")  # HANA's table of one row
        for name in (*_STATEMENTS, "update_from", "create_table", "insert_rows"):
            self._pair(name)
        self._answer(engine, "execute", self._execute)
        self._answer(engine, "run", self._run)
        self._answer(engine.catalog, "result_columns", self._result_columns)
        self._answer(engine.catalog, "columns", self._columns)
        self._answer(engine.catalog, "tables_named", lambda schema, name: duck.catalog.tables(schema))
        for name in ("default_schema", "schemas", "tables", "table_names", *_KEYS):
            self._answer(engine.catalog, name, getattr(duck.catalog, name))

    def _pair(self, name):
        own, twin = getattr(self._engine.dialect, name), getattr(self._duck.dialect, name)

        def write(*arguments, **options):
            written, twins = own(*arguments, **options), twin(*arguments, **options)
            if name == "create_table":
                table, columns = arguments[:2]
                self._declared |= {(table.name.lower(), column.lower()): type_ for column, type_ in columns.items()}
            if name == "create_view":  # a column that is only passed on keeps its type
                for column in arguments[1].selected_columns:
                    source = (
                        str(getattr(getattr(column, "table", None), "name", "")).lower(),
                        str(column.name).lower(),
                    )
                    if source in self._declared:
                        self._declared[arguments[0].name.lower(), source[1]] = self._declared[source]
            if name != "insert_rows":
                self._twins[written] = twins
                return written
            written = list(written)  # the batches differ, so the first stands for all of DuckDB's
            self._twins |= dict.fromkeys(written) | dict.fromkeys(written[:1], ";".join(twins))
            return iter(written)

        setattr(self._engine.dialect, name, write)

    def _answer(self, owner, name, answer):
        own = getattr(owner, name)

        def call(*arguments, **options):
            if self._is_inside_engine:
                return own(*arguments, **options)
            self._is_inside_engine = True
            try:
                reply = own(*arguments, **options)
            finally:
                self._is_inside_engine = False
            true_answer = answer(*arguments, **options)
            return reply if true_answer is NotImplemented else true_answer

        setattr(owner, name, call)

    def _twin(self, statement):
        return self._twins.get(statement, statement if isinstance(statement, sa.ClauseElement) else None)

    def _execute(self, statement):
        twin = self._twin(statement)
        return NotImplemented if twin is None else self._duck.execute(twin)

    def _run(self, plan):
        for position, directives in getattr(plan, "directives", {}).items():
            for premise in (each for each in directives if getattr(each, "premise", None)):
                test = copy(plan)
                test.steps, test.result = plan.steps[:position], premise.query
                if self._duck.run(test):
                    raise PremiseFailed(premise.premise)
        twin = copy(plan)
        steps = (replace(s, statement=self._twin(s.statement)) if isinstance(s, Dml) else s for s in plan.steps)
        twin.steps = [step for step in steps if not isinstance(step, Dml) or step.statement is not None]
        return self._duck.run(twin)

    def _result_columns(self, query):
        """Teradata tells the whole type of a stored column, which is found here by its name."""
        is_told = self._engine.dialect.name == "Teradata"
        stored = {column: type_ for (_, column), type_ in self._declared.items() if is_told and type_.native}
        found = self._duck.catalog.result_columns(query)
        return [(name, stored.get(name.lower(), replace(type_, native=None))) for name, type_ in found]

    def _columns(self, schema, table=None):
        return {
            name: [replace(column, type=self._type(name, column)) for column in columns]
            for name, columns in self._duck.catalog.columns(schema, table).items()
        }

    def _type(self, table, column):
        guess = TEXT if column.type.kind is Kind.TEXT else replace(column.type, native=None)
        declared = self._declared.get((table.lower(), column.name.lower()), guess)
        with suppress(KeyError):
            return replace(declared, native=self._engine.dialect.column_type(declared))
        return column.type


@contextmanager
def shadowed(engine):
    with ExitStack() as stack:
        stack.enter_context(engine)
        Shadow(engine, stack.enter_context(DuckDBEngine("shadow:", duckdb.connect, Options())))
        yield engine
