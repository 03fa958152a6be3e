"""Ends the errors of a rule, or the claim of a task, that is gone."""

from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.rules.reconcile import Transition
from airflow_dq_provider.jobs.rules.table import CheckedTable
from airflow_dq_provider.sql.expressions import Expr, count_rows
from airflow_dq_provider.sql.names import suggestion
from airflow_dq_provider.store import claims
from airflow_dq_provider.store.base import now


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
        ending = {"dq_resolved_at": now(), "dq_resolution": Transition.RETIRED, "dq_resolved_by": by}
        for orphan in orphans:
            same = (column == value for column, value in zip(kinds.selected_columns[:3], orphan[:3], strict=True))
            plan.dml("Retire errors", sa.update(errors).where(chosen[0], *same).values(ending))
        store.engine.run(plan)
        if leaving:
            claims.write(store, checked.name, {str(task): None})
    return {"errors_retired": sum(int(orphan[3]) for orphan in orphans), "task_retired": leaving and task}
