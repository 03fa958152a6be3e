"""Ends the errors of a rule or a table, or the claim of a task, that is gone."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.rules import registry
from airflow_dq_provider.jobs.rules.reconcile import Transition
from airflow_dq_provider.jobs.rules.table import CheckedTable
from airflow_dq_provider.sql.expressions import Expr, count_rows
from airflow_dq_provider.sql.names import may_be_same_table, suggestion
from airflow_dq_provider.sql.plan import count_of
from airflow_dq_provider.store import claims
from airflow_dq_provider.store.base import Store, now
from airflow_dq_provider.store.run_log import RUN_LOG
from airflow_dq_provider.store.schema import table_label


def retire_from(
    store: Store, table: str, error_table: str | None, rule_id: str | None, task: str | None, by: str
) -> dict[str, Any]:
    """As `retire`. It also takes a task that only counted and, with neither a rule nor a task, a table that is gone."""
    try:
        return retire(registry.checked_table(store, table, error_table), rule_id, task, by)
    except NotFound:
        is_meant = not rule_id and (task or not registry.exists(store, table))
        if not (is_meant and (tasks := [each for each in _tasks_on(store, table) if task in (None, each["task"])])):
            raise
    store.ensure(claims.CLAIM_LOG)
    retired = 0 if task else _retire_all_errors(store, tasks, by)
    store.append(claims.CLAIM_LOG, [{**each, "claim": None} for each in tasks])
    return {"errors_retired": retired, "task_retired": task}


def _tasks_on(store: Store, table: str) -> list[Row]:
    """Each task that has had a run on a table of that name, with the table."""
    log = store.table(RUN_LOG)
    ran = sa.select(*log.c["schema_name", "table_name", "dag_id", "task_id", "map_index"]).distinct()
    return [
        {"schema_name": schema, "table_name": name, "task": claims.task_name(*task) or claims.BY_HAND}
        for run in store.read(RUN_LOG, ran.where(log.c.table_name.is_not(None)))
        for schema, name, *task in [run.values()]
        if may_be_same_table(table_label(run), table)
    ]


def _retire_all_errors(store: Store, tables: Sequence[Row], by: str) -> int:
    if len(labels := sorted(set(map(table_label, tables)))) > 1:
        raise ConfigError(f"That could be {' or '.join(labels)}. Give the table's schema.")
    plan, retired = store.engine.plan(store.schema), 0
    for state in registry.states_of(store, tables[0]):
        errors = state.errors.sql
        is_open = errors.c.dq_resolved_at.is_(None)
        retired += int(store.engine.execute(count_of(errors, is_open)).rows[0][0])
        plan.dml("Retire errors", sa.update(errors).where(is_open).values(_ending(by)))
        plan.dml("Forget the holds", sa.delete(state.holds.sql))
    store.engine.run(plan)
    return retired


def _ending(by: str) -> dict[str, Any]:
    return {"dq_resolved_at": now(), "dq_resolution": Transition.RETIRED, "dq_resolved_by": by}


def retire(checked: CheckedTable, rule_id: str | None, task: str | None, by: str) -> dict[str, Any]:
    """An error of a rule that a task still has stays open. The next run releases the rows."""
    if not (rule_id or task):
        raise ConfigError("Give --rule or --task.")
    store, errors = checked.state.store, checked.state.errors.sql
    store.migrate()
    with store.engine.lock(checked.name, store.schema):
        known = {str(claim.task): claim for claim in claims.read(store, checked.name)}
        leaving = known.pop(task, None) if task and not rule_id else None
        chosen: list[Expr] = [errors.c.dq_resolved_at.is_(None)]
        chosen += [errors.c.dq_rule_id == rule_id] if rule_id else []
        chosen += [errors.c.dq_task.in_(leaving.names if leaving else [task])] if task else []
        kinds = sa.select(*errors.c["dq_rule_id", "dq_task", "dq_definition"], count_rows().label("dq_errors"))
        found = store.engine.execute(kinds.where(*chosen).group_by(*kinds.selected_columns[:3])).rows
        staying = [claim for claim in known.values() if claim.suffix == checked.state.suffix]
        orphans = [kind for kind in found if not claims.keeper(staying, *kind[:3])]
        if found and not (orphans or leaving):
            keeper = claims.keeper(staying, *found[0][:3])
            raise ConfigError(f"The task {keeper} still has that rule. Set it to `active: false` there.")
        if task and not (orphans or leaving or task in known):
            raise NotFound(f"No task {task!r} checks {checked.name}.{suggestion(task, known)}")
        if not (orphans or leaving):
            raise NotFound(f"{checked.name} has no open error of rule {rule_id!r}.")
        plan = store.engine.plan(store.schema)
        for orphan in orphans:
            same = (column == value for column, value in zip(kinds.selected_columns[:3], orphan[:3], strict=True))
            plan.dml("Retire errors", sa.update(errors).where(chosen[0], *same).values(_ending(by)))
        store.engine.run(plan)
        if leaving:
            claims.write(store, checked.name, {str(task): None})
    return {"errors_retired": sum(int(orphan[3]) for orphan in orphans), "task_retired": leaving and task}
