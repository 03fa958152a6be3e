"""BigQuery has no locks, and transactions that only insert never conflict. So ours is an empty table in the store.

Only one run can create it. It expires unless its holder keeps renewing it, so a killed worker blocks nobody for long.
"""

import hashlib
import logging
import secrets
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from google.cloud import bigquery

from airflow_dq_provider.engines.bigquery.catalog import BigQueryCatalog
from airflow_dq_provider.errors import AlreadyExists, Conflict, WarehouseError
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.plan import WORK_PREFIX

log = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)


class Lock:
    def __init__(self, catalog: BigQueryCatalog, table: TableName, store: SchemaName) -> None:
        self._catalog = catalog
        self.table = table
        digest = hashlib.sha256(catalog.session.dialect.table_name(table).encode()).hexdigest()[:16]
        # Every release must give it this name, or two could hold the lock at once.
        self.name = TableName(store, f"{WORK_PREFIX}turn_{digest}")
        self._reference = catalog.dataset(store).table(self.name.name)
        #: The table's one column. A statement that names it fails once the lock is somebody else's.
        self.holder = f"dq_holder_{secrets.token_hex(4)}"
        self._released = threading.Event()

    @property
    def proof(self) -> str:
        """Keeps the script of a killed worker, which BigQuery goes on running, from committing without the lock."""
        dialect = self._catalog.session.dialect
        return f"SELECT {dialect.quote(self.holder)} FROM {dialect.table_name(self.name)} LIMIT 0"

    def take(self) -> None:
        # Looking first spares the table's allowance of five changes in ten seconds.
        client, held = self._catalog.client, self._catalog.describe(self.name)
        with suppress(AlreadyExists), self._catalog.session.classified_errors():
            if held and held.expires and held.expires < datetime.now(UTC):
                client.delete_table(self._reference, not_found_ok=True)
            elif not held:
                marker = bigquery.Table(self._reference, [bigquery.SchemaField(self.holder, "INT64")])
                marker.description = f"A run of airflow-dq-provider is working on {self.table}."
                marker.expires = datetime.now(UTC) + LEASE
                held = client.create_table(marker)
        if not self._is_own(held):
            raise Conflict(f"another run is working on {self.table}")
        threading.Thread(target=self._renew, name="dq-lock", daemon=True).start()

    def release(self) -> None:
        self._released.set()
        with suppress(WarehouseError), self._catalog.session.classified_errors():  # left alone, it expires
            if self._own_marker():
                self._catalog.client.delete_table(self._reference)

    def _renew(self) -> None:
        while not self._released.wait(LEASE.total_seconds() / 4):
            try:
                with self._catalog.session.classified_errors():
                    if marker := self._own_marker():
                        marker.expires = datetime.now(UTC) + LEASE
                        self._catalog.client.update_table(marker, ["expires"])
            except WarehouseError as error:
                log.warning("Could not renew the lock on %s: %s", self.table, error)

    def _own_marker(self) -> bigquery.Table | None:
        marker = self._catalog.describe(self.name)
        return marker if self._is_own(marker) else None

    def _is_own(self, marker: bigquery.Table | None) -> bool:
        return marker is not None and [field.name for field in marker.schema] == [self.holder]
