"""Finds the preview that a run is to apply, and refuses one that is not what was seen and approved."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Self

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.scrub import decisions
from airflow_dq_provider.jobs.scrub.bound import chosen_rules
from airflow_dq_provider.jobs.scrub.rule import CleaningRule
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.states import JOB
from airflow_dq_provider.jobs.scrub.table import CleanedTable
from airflow_dq_provider.sql.expressions import Expr, Table
from airflow_dq_provider.sql.plan import count_of
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import counts, find_run
from airflow_dq_provider.store.schema import table_label
from airflow_dq_provider.store.scrub import CLEANINGS, change_table_name

_AGAIN = "Preview again."


def definition(rules: Sequence[CleaningRule], where: str | None) -> dict[str, str | None]:
    """Digests of what decides a run's changes, for `dq_cleanings`. A rule's description does not."""
    fields = [(rule.id, rule.column, rule.text, rule.when.given()) for rule in rules]
    return {"rules_digest": _digest(fields), "where_digest": _digest(where.strip()) if where else None}


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Preview:
    """The last try of a preview."""

    table: CleanedTable
    #: Its row of `dq_cleanings`.
    entry: Row

    @classmethod
    def find(cls, store: Store, spec: Scrub, relation: Relation) -> Self:
        run_id = str(spec.preview_run_id)
        try:
            run, entry = _last_try(store, run_id, relation)
            preview = cls(_table_of(store, spec, relation, entry), entry)
            preview._refuse_other_rules(spec)
            preview._refuse_lost_cells(counts(run)["cells_changed"])
            if spec.apply:
                decisions.require_approval(store, run_id, entry["logged_at"])
        except ConfigError as refusal:
            raise type(refusal)(f"`preview_run_id`: {refusal}") from None
        return preview

    @cached_property
    def log(self) -> Table:
        return self.table.store.table(self.table.preview_table)

    @property
    def is_own(self) -> Expr:
        """Of an entry of `log`. By the try's time, so that a try which starts meanwhile adds nothing."""
        at: datetime = self.entry["logged_at"]
        return sa.and_(self.log.c.dq_run_id == self.entry["dq_run_id"], self.log.c.dq_changed_at == at)

    def _refuse_other_rules(self, spec: Scrub) -> None:
        rules = chosen_rules(spec, self.table.engine, self.table.relation.name) if spec.has_rules else []
        given = definition(rules, spec.where)
        if rules and given["rules_digest"] != self.entry["rules_digest"]:
            raise ConfigError(f"The rules differ from those that were previewed. {_AGAIN}")
        if spec.where and given["where_digest"] != self.entry["where_digest"]:
            raise ConfigError(f"`where` differs from that of the preview. {_AGAIN}")

    def _refuse_lost_cells(self, cells: int) -> None:
        store = self.table.store
        kept = store.read(self.table.preview_table, count_of(self.log, self.is_own))
        if not kept or kept[0]["dq_count"] != cells:
            raise NotFound(f"The cells of that preview are not in {store.identifier(self.log.full_name)}. {_AGAIN}")


def _last_try(store: Store, run_id: str, relation: Relation) -> tuple[Row, Row]:
    """Its rows of `dq_runs` and of `dq_cleanings`."""
    run, cleanings = find_run(store, run_id), store.table(CLEANINGS)
    if run is None:
        raise NotFound(f"There is no run {run_id!r} in the store {store.schema}. It may have been pruned.")
    if run["job"] != JOB:
        raise ConfigError(f"The run {run_id} is no cleaning (its job is: {run['job']}).")
    if run["outcome"] != "success":
        raise ConfigError(f"The run {run_id} has not succeeded (its outcome is: {run['outcome']}).")
    if (run["schema_name"], run["table_name"]) != (relation.name.schema_name, relation.name.name):
        raise ConfigError(f"The run {run_id} was on {table_label(run)}, not on {relation.name}.")
    query = sa.select(*(column for column in cleanings.c if column.name != "sql_text"))
    entry = next(iter(store.read(CLEANINGS, query.where(cleanings.c.dq_run_id == run_id))), None)
    if entry is None:
        raise NotFound(f"The run {run_id} has been pruned. {_AGAIN}")
    if entry["run_mode"] != "preview":
        raise ConfigError(f"The run {run_id} is no preview of cleaning rules (it was: {entry['run_mode']}).")
    if not entry["rules_digest"]:
        raise ConfigError(f"The preview {run_id} is from an older release, which did not keep its cells. {_AGAIN}")
    return run, entry


def _table_of(store: Store, spec: Scrub, relation: Relation, entry: Row) -> CleanedTable:
    names = json.loads(entry["key_columns"])
    key = list(dict.fromkeys(map(relation.column, spec.key or names)))
    if change_table_name(store, relation.name, key) != entry["change_table"]:
        raise ConfigError(f"The key ({', '.join(names)}) or its types have changed since the preview. {_AGAIN}")
    return CleanedTable(store, relation, key, entry["change_table"])
