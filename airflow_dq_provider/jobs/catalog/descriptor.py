"""A discovery's title, and what pruning keeps of the catalog."""

from collections.abc import Iterator

import sqlalchemy as sa

from airflow_dq_provider.jobs.catalog.spec import Discovery
from airflow_dq_provider.jobs.descriptor import (
    JobDescriptor,
)
from airflow_dq_provider.jobs.sweep import Sweep
from airflow_dq_provider.sql.expressions import Select, Table
from airflow_dq_provider.store.base import latest
from airflow_dq_provider.store.catalog import COLUMN_KEY, COLUMN_LOG, DROPPED, SCOPE_LOG, TABLE_KEY, TABLE_LOG


class _Discovery(JobDescriptor):
    def runs_to_keep(self, sweep: Sweep) -> Iterator[Select]:
        if sweep.store.has(SCOPE_LOG):
            yield sweep.current(SCOPE_LOG, ["schema_spelling"], "dq_run_id")

    def prune(self, sweep: Sweep, kept_runs: Table) -> None:
        """A record of a drop can go too: the scans that it ended are older still, and go in the same transaction."""
        sweep.remove_old(SCOPE_LOG, unless_in=kept_runs)
        for name, item, key in (("tables", TABLE_LOG, TABLE_KEY), ("columns", COLUMN_LOG, COLUMN_KEY)):
            if sweep.store.has(item):
                rows = latest(sweep.store.table(item), key).subquery("dq_current")
                existing = sa.select(*rows.c[*key[::-1], "logged_at"]).where(rows.c.change_type != DROPPED)
                sweep.remove_old(item, unless_in=sweep.keys(name, existing))


DISCOVERY = _Discovery("catalog", "Catalog discovery", Discovery)
