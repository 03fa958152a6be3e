"""Shorthand for profiling a table and reading back what was stored."""

import json

from airflow_dq_provider.engines.base.catalog import DistinctEstimate
from airflow_dq_provider.engines.duckdb.catalog import DuckDBCatalog
from airflow_dq_provider.engines.postgres.catalog import PostgresCatalog
from airflow_dq_provider.operators import ProfileTableOperator
from airflow_dq_provider.store import profiles
from airflow_dq_provider.store.base import Store
from tests.support.command import dq_json, dq_on


def stored(wh, view, run_id):
    with wh.engine() as engine:
        table = Store(engine, wh.store).table(view)
        return engine.fetch(table.select().where(table.c.dq_run_id == run_id))


def profile(wh, table, context=None, **arguments):
    """The rows of dq_profiles, by column."""
    result = wh.run(ProfileTableOperator, context, table=table, **arguments)
    rows = sorted(stored(wh, profiles.PROFILES, result["dq_run_id"]), key=lambda row: row["ordinal_position"])
    assert (result["columns"], result["rows"]) == (len(rows), rows[0]["total_count"])
    lists = ("top_values", "histogram", "suggested_rules")
    return {row["column_name"]: row | {name: json.loads(row[name] or "null") for name in lists} for row in rows}


def create_columns(wh, table, **columns):
    """Each column is (type, values). Shorter ones are filled up with NULL. The table's first column is `id`."""
    length = max(len(values) for _, values in columns.values())
    rows = [[i, *(values[i] if i < len(values) else None for _, values in columns.values())] for i in range(length)]
    return wh.create(table, {"id": "int"} | {name: type_ for name, (type_, _) in columns.items()}, rows)


def six(row):
    return tuple(row[name] for name in profiles.STATISTICS)


def counts(row):
    return row["total_count"], row["null_vals"], row["distinct_vals"]


def check_suggestions(wh, table, file, *options):
    """Suggest rules and run them, as a user would. Returns the rules' text, by id."""
    dq_on(wh, "rules", "suggest", file, "--force", "--table", table, *options)
    result = dq_json(wh, "check", "--table", table, "--key", "id", "--rules", file)
    assert (result["errors"], result["warnings"]) == (0, 0)
    return {rule["rule_id"]: rule["rule_text"] for rule in result["rules"]}


def take_for_unique(monkeypatch, is_chosen=lambda name: True):
    """Makes the planner's statistics say that the chosen columns repeat no value, and that the others do."""

    def estimates(catalog, table):
        names = (column.name for column in catalog.columns(table.schema, table.name)[table.name])
        return {name: DistinctEstimate(1e6 if is_chosen(name) else 1, 1e6) for name in names}

    for catalog in (DuckDBCatalog, PostgresCatalog):
        monkeypatch.setattr(catalog, "distinct_estimates", estimates)
