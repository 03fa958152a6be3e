"""BigQuery has no locks, and transactions that only insert never conflict. So a turn is an empty table in the store.

Only one run can create it. It expires unless its holder keeps renewing it, so a killed worker blocks nobody for long.
"""

from __future__ import annotations

import hashlib
import logging
import secrets
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING

from google.cloud import bigquery

from airflow_dq_provider.engines.names import SchemaName, TableName
from airflow_dq_provider.engines.plan import WORK_PREFIX
from airflow_dq_provider.errors import AlreadyExists, Conflict, WarehouseError

if TYPE_CHECKING:
    from airflow_dq_provider.engines.bigquery.engine import BigQueryEngine

log = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)


class Turn:
    def __init__(self, engine: BigQueryEngine, table: TableName, store: SchemaName) -> None:
        self._engine = engine
        self.table = table
        digest = hashlib.sha256(engine.dialect.table_name(table).encode()).hexdigest()[:16]
        self.name = TableName(store, f"{WORK_PREFIX}turn_{digest}")
        self._reference = engine.catalog.dataset(store).table(self.name.name)
        #: The table's one column. A statement that names it fails once the turn is somebody else's.
        self.holder = f"dq_holder_{secrets.token_hex(4)}"
        self._released = threading.Event()

    @property
    def proof(self) -> str:
        """Keeps the script of a killed worker, which BigQuery goes on running, from committing out of turn."""
        dialect = self._engine.dialect
        return f"SELECT {dialect.quote(self.holder)} FROM {dialect.table_name(self.name)} LIMIT 0"

    def take(self) -> None:
        marker = bigquery.Table(self._reference, [bigquery.SchemaField(self.holder, "INT64")])
        marker.description = f"A run of airflow-dq-provider is working on {self.table}."
        marker.expires = datetime.now(UTC) + LEASE
        try:
            with self._engine.sorted_errors():
                self._engine.client.create_table(marker)
        except AlreadyExists:
            if not self._own_marker():  # ours, if the client had to repeat its request
                raise Conflict(f"another run is working on {self.table}") from None
        threading.Thread(target=self._renew, name="dq-turn", daemon=True).start()

    def release(self) -> None:
        self._released.set()
        with suppress(WarehouseError), self._engine.sorted_errors():  # left alone, it expires
            if self._own_marker():
                self._engine.client.delete_table(self._reference)

    def _renew(self) -> None:
        while not self._released.wait(LEASE.total_seconds() / 4):
            try:
                with self._engine.sorted_errors():
                    if marker := self._own_marker():
                        marker.expires = datetime.now(UTC) + LEASE
                        self._engine.client.update_table(marker, ["expires"])
            except WarehouseError as error:
                log.warning("Could not renew the turn on %s: %s", self.table, error)

    def _own_marker(self) -> bigquery.Table | None:
        marker = self._engine.catalog.describe(self.name)
        return marker if marker and [field.name for field in marker.schema] == [self.holder] else None
