"""Runs a plan on an engine whose DDL cannot be part of a transaction."""

import logging
import re
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import cached_property, partial

from airflow_dq_provider.engines.base.engine import Engine
from airflow_dq_provider.engines.base.session import Row, retry_conflicts
from airflow_dq_provider.errors import MissingObject, WarehouseError
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.plan import WORK_PREFIX, CreateFromQuery, Dml, Plan, Step, ValuesTable, insert_from

log = logging.getLogger(__name__)

#: A work table this old belongs to a run that was killed.
STALE_DAYS = 7
_WORK_NAME = re.compile(WORK_PREFIX + r"[0-9a-f]{8}_\w+", re.IGNORECASE)


class DdlFirstEngine(Engine):
    """Work tables are created empty before the transaction, filled inside it, and dropped after it."""

    @abstractmethod
    def _empty_work_table(self, step: CreateFromQuery | ValuesTable) -> str:
        """The CREATE statement."""

    @abstractmethod
    def _old_tables(self, schema: SchemaName, days: int) -> Sequence[str]:
        """The tables that were created more than `days` ago."""

    def script(self, plan: Plan) -> str:
        creates = "".join(f"{self._empty_work_table(step)};\n\n" for step in plan.steps if not isinstance(step, Dml))
        return (creates and f"-- Before the transaction\n{creates}") + super().script(plan)

    def _run_once(self, plan: Plan) -> list[Row]:
        with ExitStack() as cleanup:
            for step in plan.steps:
                if not isinstance(step, Dml):
                    self._sweep(step.table.full_name.schema)
                    self.execute(self._empty_work_table(step))
                    cleanup.callback(self._drop, step.table.full_name)
            with self._transaction(plan):
                return self._run_steps(plan)

    def _statements(self, step: Step) -> list[str]:
        if isinstance(step, ValuesTable):
            return list(self.dialect.insert_rows(step.table, step.rows))
        return [
            self.dialect.render(
                insert_from(step.table, step.query) if isinstance(step, CreateFromQuery) else step.statement
            )
        ]

    def _drop(self, table: TableName) -> None:
        """Works after `cancel` too. A failure must neither hide the plan's own error nor fail a committed run."""
        try:
            with suppress(MissingObject):
                retry_conflicts(partial(self._wait_for, self.dialect.drop_table(table)), self.options.lock_timeout)
        except WarehouseError as error:
            log.warning("Could not drop the work table %s. A later run will: %s", table, error)

    @cached_property
    def _swept(self) -> set[SchemaName]:
        return set()

    def _sweep(self, schema: SchemaName | None) -> None:
        if schema is None or schema in self._swept:
            return
        self._swept.add(schema)
        for name in filter(_WORK_NAME.fullmatch, self._old_tables(schema, STALE_DAYS)):
            log.info("Dropping %s, which a killed run left behind.", name)
            self._drop(TableName(schema, exact(name)))
