"""BigQuery's jobs, scripts and locks: the real client on the emulator, with failures put into its replies."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa
from airflow.providers.common.compat.sdk import AirflowFailException
from google.api_core.exceptions import from_http_status
from google.auth.exceptions import RefreshError, TransportError
from google.cloud.bigquery._http import Connection

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base import retry_conflicts
from airflow_dq_provider.engines.bigquery import BigQueryEngine, locks
from airflow_dq_provider.engines.bigquery import engine as engine_module
from airflow_dq_provider.engines.bigquery.errors import RateLimited, RecentlyStreamed, TooManyPartitions
from airflow_dq_provider.sql.plan import any_row
from tests.rules.orders import Orders

pytestmark = pytest.mark.engines("bigquery")

ABORTED = ("invalidQuery", "Query error: Transaction is aborted due to concurrent update against table p:d.t.")
BACKEND = ("backendError", "An internal error occurred.")


class Wire:
    """Sees each job that the client submits. `failures` end the next jobs, which are then not run.

    A failure is a reason, a message and, if the script had begun, its number of child jobs.
    """

    def __init__(self, send):
        self.jobs, self.failures, self.bytes_per_job = [], [], 0
        self._send, self._failed = send, {}

    @property
    def statements(self):
        return [job["configuration"]["query"]["query"] for job in self.jobs]

    def request(self, connection, method, path, data=None, **options):
        if method == "POST" and path.endswith("/jobs") and not data["configuration"].get("dryRun"):
            self.jobs.append(data)
            if self.failures:
                self._failed[data["jobReference"]["jobId"]] = {"job": data, "failure": self.failures.pop(0)}
                return {**data, "status": {"state": "RUNNING"}}
        if failed := self._failed.get(path.split("/")[-1]):
            # As on BigQuery, the client first hears of it while it waits for the rows.
            detail = dict(zip(("reason", "message"), failed["failure"], strict=False))
            statistics = {"numChildJobs": str(sum(failed["failure"][2:]))}
            if "/queries/" in path:
                failed["status"] = {"state": "DONE", "errorResult": detail, "errors": [detail]}
                raise from_http_status(400, detail["message"])
            return {**failed["job"], "status": failed.get("status", {"state": "RUNNING"}), "statistics": statistics}
        reply = self._send(connection, method=method, path=path, data=data, **options)
        if reply and "statistics" in reply:
            reply["statistics"].setdefault("query", {})["totalBytesBilled"] = str(self.bytes_per_job)
        return reply


@pytest.fixture
def wire(wh, bigquery_connection, monkeypatch):
    wire = Wire(Connection.api_request)
    monkeypatch.setattr(engine_module, "PAUSES", [pause / 1000 for pause in engine_module.PAUSES])
    monkeypatch.setattr(Connection, "api_request", lambda *arguments, **options: wire.request(*arguments, **options))
    return wire


@pytest.fixture
def counter(wh):
    """A table with the one value 0."""
    name = wh.create("counter", "n int", [(0,)])
    with wh.engine() as engine:
        return engine.catalog.relation(name).sql


def increment(engine, counter):
    plan = engine.plan(counter.full_name.schema)
    plan.dml("Count", sa.update(counter).values(n=counter.c.n + 1))
    plan.result = sa.select(counter)
    return plan


def with_extras(wh, monkeypatch, **extras):
    connection = {**wh.connection, "extra": {**wh.connection["extra"], **extras}}
    monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", json.dumps(connection))


@pytest.mark.parametrize(
    ("status", "reason", "message", "sort", "retryable"),
    [
        (400, *ABORTED, errors.Conflict, True),
        (400, "invalidQuery", "Could not serialize access to table t due to concurrent update", errors.Conflict, True),
        (400, "resourcesExceeded", "Resources exceeded during query execution: Too many DML statements outstanding",
         errors.Conflict, True),
        (403, "rateLimitExceeded", "Exceeded rate limits: too many table update operations", RateLimited, True),
        (400, "invalidQuery", "Query error: UPDATE or DELETE statement over table p.d.t would affect rows in the "
         "streaming buffer, which is not supported", RecentlyStreamed, True),
        (400, "resourcesExceeded", "Too many partitions produced by query, allowed 4000", TooManyPartitions, False),
        (403, "quotaExceeded", "Quota exceeded: Your project exceeded quota", errors.WarehouseError, True),
        (403, "accessDenied", "Access Denied: Table p:d.t", errors.PermissionDenied, False),
        (400, "invalidQuery", "Query error: Access Denied: Table p:d.t", errors.PermissionDenied, False),
        (404, "notFound", "Not found: Dataset p:d was not found in location US", errors.MissingObject, False),
        (409, "duplicate", "Already Exists: Table p:d.t", errors.AlreadyExists, False),
        (400, "invalidQuery", "Bad int64 value: Could not serialize access", errors.BadSql, False),
        (400, "resourcesExceeded", "Not enough resources for query planning", errors.TooComplex, False),
        (499, "stopped", "Job execution was cancelled: User requested cancellation", errors.Cancelled, True),
    ],
)  # fmt: skip
def test_errors_are_sorted_by_their_reason(status, reason, message, sort, retryable):
    ours = BigQueryEngine.classify_error(
        from_http_status(status, "POST", errors=[{"reason": reason, "message": message}])
    )
    assert (type(ours), ours.retryable) == (sort, retryable)
    assert message in str(ours)


def test_bad_credentials_are_not_retried_and_a_lost_network_is():
    assert not BigQueryEngine.classify_error(RefreshError("invalid_grant")).retryable
    assert BigQueryEngine.classify_error(TransportError("timed out")).retryable
    assert BigQueryEngine.classify_error(KeyError("ours")) is None


def test_every_job_carries_the_connections_settings_and_the_tasks_labels(wh, wire, monkeypatch):
    extras = {"location": "US", "maximum_bytes_billed": "1000000000", "priority": "BATCH", "labels": '{"team": "dq"}'}
    with_extras(wh, monkeypatch, use_legacy_sql=True, dataset=wh.data, **extras)
    wh.create("t", "n int")
    with wh.engine(tags={"dag": "Sales.Daily", "task": "x" * 70}) as engine:
        engine.execute(any_row(engine.catalog.relation("t").sql))
    job = wire.jobs[-1]
    query, labels = job["configuration"]["query"], job["configuration"]["labels"]
    assert job["jobReference"]["location"] == "US"
    assert (query["useLegacySql"], query["maximumBytesBilled"], query["priority"]) == (False, "1000000000", "BATCH")
    assert not query.get("connectionProperties")
    assert labels == {"team": "dq", "application": "airflow-dq", "airflow-dag": "sales-daily", "airflow-task": "x" * 63}


def test_a_wrong_extra_is_named(wh, bigquery_connection, monkeypatch):
    with_extras(wh, monkeypatch, maximum_bytes_billed="1 TB")
    with pytest.raises(errors.ConfigError, match="maximum_bytes_billed"):
        wh.sql("SELECT 1")


def test_a_run_is_one_script_with_its_store_beside_the_data_and_reports_its_bytes(wh, wire):
    orders = Orders(wh, (1, "a", 1, -1))
    wire.jobs.clear()
    wire.bytes_per_job = 10
    result = orders.check()
    jobs_before_the_record = next(n for n, sql in enumerate(wire.statements) if "'success'" in sql)
    assert result["bytes_billed"] == 10 * jobs_before_the_record
    (script,) = [sql for sql in wire.statements if "UPDATE" in sql]
    assert script.index("BEGIN TRANSACTION;") < script.index("UPDATE") < script.index("COMMIT TRANSACTION;")
    located = {
        sql.split()[0]
        for sql, job in zip(wire.statements, wire.jobs, strict=True)
        if job["jobReference"].get("location")
    }
    assert located == {"CREATE", "DECLARE", "BEGIN"}


def test_the_byte_cap_fails_the_task_without_retries(wh, wire):
    orders = Orders(wh, (1, "a", 1, -1))
    wire.failures = [("bytesBilledLimitExceeded", "Query exceeded limit for bytes billed: 1000.")]
    with pytest.raises(AirflowFailException, match="maximum_bytes_billed"):
        orders.check()


def test_a_conflict_sends_the_whole_script_again_until_lock_timeout(wh, counter, wire):
    wire.failures = [ABORTED, ("jobRateLimitExceeded", "Too many jobs")]
    with wh.engine() as engine:
        assert engine.run(increment(engine, counter)) == [{"n": 1}]
    assert sum("UPDATE" in sql for sql in wire.statements) == 3
    wire.failures = [ABORTED]
    with wh.engine(lock_timeout=0) as engine, pytest.raises(errors.LockTimeout):
        engine.run(increment(engine, counter))


def test_a_script_is_tried_five_times_at_most(wh, counter, wire):
    wire.failures = [ABORTED] * 9
    with wh.engine() as engine, pytest.raises(errors.LockTimeout):
        engine.run(increment(engine, counter))
    assert sum("UPDATE" in sql for sql in wire.statements) == 5
    wire.failures = []


def test_a_script_that_met_a_rate_limit_after_it_began_may_have_committed_and_is_not_sent_again(wh, counter, wire):
    wire.failures = [("rateLimitExceeded", "Exceeded rate limits: too many concurrent queries", 3)]
    with wh.engine() as engine, pytest.raises(errors.WarehouseError, match="rate limits") as failure:
        engine.run(increment(engine, counter))
    assert failure.value.retryable
    assert sum("UPDATE" in sql for sql in wire.statements) == 1


def test_a_script_that_ends_with_its_commit_is_sent_again_after_a_rate_limit(wh, counter, wire):
    wire.failures = [("rateLimitExceeded", "Exceeded rate limits: too many table dml insert operations", 2)]
    with wh.engine() as engine:
        plan = increment(engine, counter)
        plan.result = None
        engine.run(plan)
        assert engine.fetch(sa.select(counter)) == [{"n": 1}]


def test_a_backend_error_repeats_a_statement_but_never_a_script(wh, counter, wire):
    wire.failures = [BACKEND]
    with wh.engine() as engine:
        assert engine.fetch(sa.select(counter)) == [{"n": 0}]
        wire.failures = [BACKEND]
        with pytest.raises(errors.WarehouseError, match="internal error") as failure:
            engine.run(increment(engine, counter))
    assert failure.value.retryable
    assert wh.sql("SELECT n FROM {data}.counter") == [(0,)]


def test_a_script_whose_rows_cannot_be_fetched_is_not_sent_again(wh, counter, wire, monkeypatch):
    def refuse(*_, **__):
        raise from_http_status(403, "GET", errors=[{"reason": "rateLimitExceeded"}])

    with wh.engine() as engine, monkeypatch.context() as patch:
        patch.setattr(engine.client, "_list_rows_from_query_results", refuse)
        with pytest.raises(errors.WarehouseError, match="Lost track of the job airflow_dq_"):
            engine.run(increment(engine, counter))
    assert wh.sql("SELECT n FROM {data}.counter") == [(1,)]


def test_a_script_that_fails_changes_nothing(wh, counter):
    with wh.engine() as engine:
        plan = increment(engine, counter)
        plan.dml("Fail", sa.update(counter).values(n=sa.literal_column("CAST('x' || CAST(n AS STRING) AS INT64)")))
        with pytest.raises(errors.BadSql):
            engine.run(plan)
    assert wh.sql("SELECT n FROM {data}.counter") == [(0,)]


def test_a_result_is_read_inside_the_transaction_and_keeps_its_order(wh, counter):
    wh.insert("counter", [(5,), (3,)])
    with wh.engine() as engine:
        plan = increment(engine, counter)
        plan.dml("A title\nof two lines", sa.delete(counter), only_if=any_row(counter, counter.c.n < 0))
        plan.result = sa.select(counter).order_by(counter.c.n.desc())
        assert engine.run(plan) == [{"n": 6}, {"n": 4}, {"n": 1}]
        assert "counter" not in engine.script(plan).split("COMMIT")[1]


def test_cancelling_stops_the_job(wh, wire):
    numbers = "UNNEST(GENERATE_ARRAY(1, 999999))"
    endless = f"SELECT COUNT(*) FROM {numbers} a, {numbers} b WHERE a + b = a * b"
    with wh.engine() as engine:
        threading.Timer(0.3, engine.cancel).start()
        with pytest.raises(errors.Cancelled):
            engine.execute(endless)
        assert engine.client.get_job(wire.jobs[-1]["jobReference"]["jobId"]).error_result["reason"] == "stopped"


def test_overlapping_runs_on_a_new_store_leave_the_state_of_one(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5))
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(orders.check, [1, None, 1]))
    assert (orders.statuses(), orders.errors()) == ([6, 7], [(1, "positive", None)])
    with wh.engine() as engine:
        assert [name for name in engine.catalog.table_names(engine.catalog.schema(wh.store)) if "work" in name] == []


def test_a_turn_is_renewed_while_it_is_held_and_keeps_others_waiting(wh, counter, monkeypatch):
    monkeypatch.setattr(locks, "LEASE", timedelta(seconds=4))
    name = counter.full_name
    with wh.engine() as first, wh.engine(lock_timeout=0) as second:
        with first.lock(name, name.schema):
            marker = locks.Lock(first.catalog, name, name.schema).name
            expires, deadline = first.catalog.describe(marker).expires, time.monotonic() + 30
            while first.catalog.describe(marker).expires == expires:
                assert time.monotonic() < deadline
                time.sleep(0.2)
            with pytest.raises(errors.LockTimeout, match="another run"), second.lock(name, name.schema):
                pass
        with second.lock(name, name.schema):
            assert second.run(increment(second, counter)) == [{"n": 1}]


def test_a_run_whose_lock_has_expired_cannot_commit_or_end_the_next_lock(wh, counter):
    name = counter.full_name
    with wh.engine() as stalled, wh.engine() as successor:
        next_lock = locks.Lock(successor.catalog, name, name.schema)
        with stalled.lock(name, name.schema):
            marker = stalled.catalog.describe(next_lock.name)
            marker.expires = datetime.now(UTC) + timedelta(seconds=1)
            stalled.client.update_table(marker, ["expires"])
            retry_conflicts(next_lock.take, 30)
            with pytest.raises(errors.LockTimeout, match="expired"):
                stalled.run(increment(stalled, counter))
        assert successor.catalog.describe(next_lock.name)
        next_lock.release()
    assert wh.sql("SELECT n FROM {data}.counter") == [(0,)]
