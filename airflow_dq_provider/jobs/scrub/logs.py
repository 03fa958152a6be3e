"""Finds the log that holds a run's changes. Each table and key has its own, and both can change between tries."""

import json

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.scrub.target import Target
from airflow_dq_provider.sql.plan import any_row
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import NUMERIC
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.scrub import CLEANING_LOG, change_table


def refuse_changes_in_another_log(target: Target, run_id: str) -> None:
    """This try could not tell which cells those are, and would clean them again."""
    store, name = target.store, target.relation.name
    assert name.schema
    for entry in _applied(_tries(store, run_id)):
        if entry["change_table"] == target.change_table_name or entry["schema_name"] != name.schema_name:
            continue
        # A table that is gone may be this one, renamed.
        is_another = entry["table_name"] in {*store.engine.catalog.table_names(name.schema)} - {name.name}
        if not is_another and _has_changes(store, entry, run_id, standing=True):
            raise ConfigError(
                f"An earlier try of this run cleaned {entry['table_name']} by the key "
                f"({', '.join(json.loads(entry['key_columns']))}). The key, its types or the table's name have changed "
                f"since, so cells could be cleaned twice. Undo the run {run_id} first, or start a new run."
            )


def target_of_run(store: Store, relation: Relation, run_id: str) -> Target:
    """The table as that run saw it."""
    tries = _tries(store, run_id)
    if not tries:
        raise NotFound(f"There is no cleaning run {run_id!r} in the store {store.schema}. They are in dq_cleanings.")
    applied = _applied(tries)
    if not applied:
        raise ConfigError(f"The run {run_id} did not apply cleaning rules (it was: {tries[0]['run_mode']}).")
    place = (relation.name.schema_name, relation.name.name)
    own = [entry for entry in applied if (entry["schema_name"], entry["table_name"]) == place]
    if not own:
        raise ConfigError(
            f"The run {run_id} cleaned {applied[0]['schema_name']}.{applied[0]['table_name']}, not {relation.name}."
        )
    entry = own[0]
    if len(own) > 1:  # a try that failed is listed too
        entry = max(own, key=lambda one: [_has_changes(store, one, run_id, standing) for standing in (True, False)])
    key = [relation.column(name) for name in json.loads(entry["key_columns"])]
    target = Target(store, relation, key, entry["change_table"])
    _refuse_retyped_key(target)
    return target


def _tries(store: Store, run_id: str) -> list[Row]:
    """The latest first."""
    runs = store.table(CLEANING_LOG)
    columns = runs.c["schema_name", "table_name", "run_mode", "change_table", "key_columns"]
    return store.engine.fetch(sa.select(*columns).where(runs.c.dq_run_id == run_id).order_by(runs.c.logged_at.desc()))


def _applied(tries: list[Row]) -> list[Row]:
    """One for each log."""
    return list({entry["change_table"]: entry for entry in tries if entry["run_mode"] == "apply"}.values())


def _has_changes(store: Store, entry: Row, run_id: str, standing: bool) -> bool:
    log = store.table(change_table(entry["change_table"], ()))
    if store.engine.catalog.existing(log.full_name) is None:
        return False
    wanted = log.c.dq_undone_by.is_(None) if standing else sa.true()
    return bool(store.engine.execute(any_row(log, log.c.dq_run_id == run_id, wanted)).rows)


def _refuse_retyped_key(target: Target) -> None:
    log = target.engine.catalog.existing(target.log.full_name)
    if log is None:
        raise NotFound(f"The log of that run's changes, {target.store.identifier(target.log.full_name)}, is gone.")
    for column, logged in zip(target.key, log.columns, strict=False):
        kinds = {column.type.kind, logged.type.kind}
        if len(kinds) > 1 and not kinds <= NUMERIC:
            raise ConfigError(
                f"The key column {column.name!r} is now {column.type.native}, and was {logged.type.native} in the run "
                "to undo, so its rows cannot be found. Change the type back first."
            )
