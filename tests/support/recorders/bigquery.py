import re
from contextlib import contextmanager, nullcontext
from types import SimpleNamespace

from airflow_dq_provider.engines.base import Catalog, Options

NEEDS = "google.cloud.bigquery"


class Rows(list):
    schema = ()


class Client:
    """Calls to the REST API are not SQL, so they are not recorded."""

    project = "project"

    def __init__(self, log):
        self.log = log

    def query(self, sql, *_, **__):
        self.log(re.sub(r"(?<=dq_holder_)[0-9a-f]{8}", "0" * 8, sql))
        return SimpleNamespace(result=lambda **_: Rows(), total_bytes_billed=0, schema=())

    def list_tables(self, *_, **__):
        return [SimpleNamespace(table_id="", table_type="TABLE")]

    def list_datasets(self, project):
        return []

    def get_table(self, reference):
        return None

    def create_table(self, table):
        return table

    def close(self):
        pass

    @contextmanager
    def off_the_record(self):
        log, self.log = self.log, lambda sql: None
        try:
            yield
        finally:
            self.log = log


def connect(log):
    from airflow_dq_provider.engines.bigquery.engine import BigQueryEngine, Settings

    client = Client(log)
    engine = BigQueryEngine(client, Settings(), Options(tags={"dag": "quality", "task": "check"}))
    # The engine's look-ups of single tables send no SQL. Here the plain ones take their place, which DuckDB answers.
    for name in ("relation", "existing", "table_names"):
        setattr(engine.catalog, name, client.off_the_record()(getattr(Catalog, name).__get__(engine.catalog)))
    engine.catalog.remembering = nullcontext
    return engine
