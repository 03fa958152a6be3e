"""Runs the plans that Teradata and HANA would get on DuckDB, because neither server can be started here.

The logic is theirs: the plain forms, the batch limits, the joined update, and DDL outside the transaction.
Only the leaves (types, regular expressions, the catalog) are DuckDB's.
"""

import re
from dataclasses import replace

import pytest

from airflow_dq_provider.engines import duckdb
from airflow_dq_provider.engines.base import Dialect, Engine
from airflow_dq_provider.engines.base.catalog import Catalog
from airflow_dq_provider.engines.base.ddl_first import DdlFirstEngine
from airflow_dq_provider.engines.duckdb.catalog import DuckDBCatalog
from airflow_dq_provider.engines.duckdb.dialect import DuckDBDialect
from airflow_dq_provider.engines.hana.dialect import HanaDialect
from airflow_dq_provider.engines.teradata.dialect import TeradataDialect
from airflow_dq_provider.sql.functions.comparisons import same
from airflow_dq_provider.sql.functions.statistics import is_empty_date
from airflow_dq_provider.sql.plan import CreateFromQuery

_QUOTED = re.compile(rf"{DuckDBDialect.quoted_token}|{Dialect.comment_token}", re.DOTALL)


def has_subquery_in_case(sql):
    depth = 0
    for word in re.findall(r"\b(?:CASE|END|SELECT)\b", _QUOTED.sub(" ", sql).upper()):
        if word == "SELECT" and depth > 0:
            return True
        depth += (word == "CASE") - (word == "END")
    return False


def on_duckdb(dialect_class):
    """A DuckDB dialect that shapes plans as `dialect_class` does."""
    shaping = ("name_length", "select_items", "rules_per_scan", "rows_per_insert", "statement_bytes", "has_update_from")
    shaping += ("takes_batches",)
    shape = {
        "capabilities": replace(
            DuckDBDialect.capabilities,
            samples_work_tables=False,
            **{name: getattr(dialect_class.capabilities, name) for name in shaping},
        ),
        "templates": {same: dialect_class.templates[same]},
        "blank_guard": dialect_class.blank_guard,
    }
    return type(f"{dialect_class.__name__}OnDuckDB", (DuckDBDialect,), shape)


def with_hanas_empty_date(wh, monkeypatch):
    """Makes the engine take a day before the year 1 for HANA's empty date, which also sorts below every real one."""
    with wh.engine() as engine:
        dialect = type(engine.dialect)
    special_values = HanaDialect.capabilities.special_values
    monkeypatch.setattr(dialect, "capabilities", replace(dialect.capabilities, special_values=special_values))
    monkeypatch.setitem(dialect.templates, is_empty_date, HanaDialect.templates[is_empty_date])


class CatalogWithoutEstimates(DuckDBCatalog):
    distinct_estimates = Catalog.distinct_estimates


class DdlFirstOnDuckDB(DdlFirstEngine, duckdb.DuckDBEngine):
    catalog_class = CatalogWithoutEstimates
    plan = Engine.plan
    can_miss_rows = True
    _in_transaction = False

    def _send(self, sql):
        if sql in ("BEGIN", "COMMIT", "ROLLBACK"):
            self._in_transaction = sql == "BEGIN"
        assert not (self._in_transaction and re.match(r"\s*(CREATE|DROP|ALTER)\b", sql)), f"DDL in a transaction: {sql}"
        assert not has_subquery_in_case(sql), f"A subquery inside CASE: {sql}"
        return super()._send(sql)

    def _empty_work_table(self, step):
        create = f"{self._create_work_table(step)} {self.dialect.table_name(step.table.full_name)}"
        if isinstance(step, CreateFromQuery):
            return f"{create} AS\n{self.dialect.render(step.query)}\nWITH NO DATA"
        return f"{create} ({self.dialect.column_list(step.columns)})"

    def _old_tables(self, schema, days):
        return []  # DuckDB does not know a table's age


def _stand_in_for(dialect_class, monkeypatch):
    engine_class = type("Engine", (DdlFirstOnDuckDB,), {"dialect_class": on_duckdb(dialect_class)})
    monkeypatch.setattr(duckdb, "DuckDBEngine", engine_class)


@pytest.fixture
def teradata_plan_connection(duckdb_connection, monkeypatch):
    _stand_in_for(TeradataDialect, monkeypatch)
    return duckdb_connection


@pytest.fixture
def hana_plan_connection(duckdb_connection, monkeypatch):
    _stand_in_for(HanaDialect, monkeypatch)
    return duckdb_connection
