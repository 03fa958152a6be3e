"""Which of a discovery's tables to profile."""

import logging
from datetime import datetime

import sqlalchemy as sa

from airflow_dq_provider.jobs.catalog.scope import Scope
from airflow_dq_provider.jobs.profile.descriptor import PROFILE, PROFILE_PLAN
from airflow_dq_provider.jobs.profile.spec import TableChoice
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.catalog import TABLE_KEY, current_tables
from airflow_dq_provider.store.runs import RUN_LOG, Run, recorded, warn

log = logging.getLogger(__name__)


@PROFILE_PLAN.tried
def choose_tables(store: Store, run: Run, spec: TableChoice) -> list[str]:
    with recorded(store, run, PROFILE_PLAN.name) as summary:
        scope = Scope.load(store, spec.catalog)
        found = scope.read(current_tables(store), TABLE_KEY)
        keys = sorted(key for key, facts in found.items() if spec.include_views or facts["table_type"] != "view")
        if len(keys) > spec.max_tables:
            log.warning("Of %d tables, the %d that have waited longest are profiled.", len(keys), spec.max_tables)
            tried = _last_tries(store)
            keys = sorted(sorted(keys, key=lambda key: tried.get(key, datetime.min))[: spec.max_tables])
        if not keys:
            warn(
                "There is no table to profile." + " The discovery found only views: set `include_views`." * bool(found)
            )
        summary.update(tables=len(keys))
    return [str(TableName(scope.by_name[schema], table)) for schema, table in keys]


def _last_tries(store: Store) -> dict[tuple[str, ...], datetime]:
    """Failed ones too, or tables that cannot be read would come first for ever."""
    runs = store.table(RUN_LOG)
    names = [runs.c[name] for name in TABLE_KEY]
    query = (
        sa.select(*names, sa.func.max(runs.c.started_at).label("dq_last"))
        .where(runs.c.job == PROFILE.name)
        .group_by(*names)
    )
    return {(schema, table): last for schema, table, last in store.engine.execute(query).rows}
