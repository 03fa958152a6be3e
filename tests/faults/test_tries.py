"""A try shows its own outcome, and a run that looked at nothing does not succeed in silence."""

from dataclasses import replace

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException
from airflow.sdk import DAG

from airflow_dq_provider import operators
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.operators.base import DqOperator
from airflow_dq_provider.report.pages.run import run_page
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Try, recorded
from tests.dates import steps
from tests.faults import jobs
from tests.support.command import dq_on
from tests.test_ecosystem import Instance

pytestmark = pytest.mark.engines("duckdb", "postgres")
LAST_TRY = "SELECT outcome, table_name FROM {store}.dq_runs WHERE run_id = 'tonight'"


def context():
    return {**jobs.CONTEXT, "ti": Instance()}


@pytest.mark.parametrize(
    ("kind", "table", "views"),
    [
        (jobs.FirstCheck, "orders", ["dq_rule_results"]),
        (jobs.Cleaning, "people", ["dq_cleaning_results", "dq_cleaning_samples"]),
        (jobs.Profile, "people", ["dq_profiles", "dq_profiled_tables"]),
    ],
)
def test_a_try_on_a_renamed_table_shows_nothing_of_the_first(wh, kind, table, views):
    job, second = kind(wh), context()
    task = job.task()
    task.execute(context())
    assert all(wh.sql(f"SELECT 1 FROM {{store}}.{view}") for view in views)
    wh.sql(f"ALTER TABLE {{data}}.{table} RENAME TO gone")
    with pytest.raises(AirflowFailException) as failure:
        task.execute(second)

    assert wh.sql(LAST_TRY) == [("failed", table)]
    heading, reason = second["ti"].xcoms["dq_summary"].split("\n\n")
    assert (heading.endswith(f"{table}: failed"), reason) == (True, str(failure.value))
    assert task.get_openlineage_facets_on_complete(None) is None
    assert not any(wh.sql(f"SELECT 1 FROM {{store}}.{view}") for view in views)
    with wh.engine() as engine:
        assert len(run_page(Reader(Store(engine, wh.store), True), "orders", "tonight").sections) == 1

    wh.sql(f"ALTER TABLE {{data}}.gone RENAME TO {table}")
    task.execute(context())
    assert all(wh.sql(f"SELECT 1 FROM {{store}}.{view}") for view in views)


@pytest.mark.parametrize(
    ("kind", "mistake"),
    [
        (jobs.FirstMerge, "as_of"),
        (jobs.Discovery, "include"),
        (jobs.DateScan, "chunk"),
        (jobs.Prune, "older_than"),
    ],
)
def test_a_try_whose_arguments_cannot_be_read_is_recorded(wh, kind, mistake):
    task = kind(wh).task()
    task.execute(jobs.CONTEXT)
    setattr(task, mistake, "[oops")
    with pytest.raises(AirflowFailException):
        task.execute(jobs.CONTEXT)
    assert wh.sql(LAST_TRY) == [("failed", None)]


def test_an_operator_of_the_users_own(wh):
    class Own(DqOperator):
        is_broken = False

        def perform(self, store, run):
            if self.is_broken:
                raise ConfigError("Broken.")
            with recorded(store, run, "own") as result:
                return result

    wh.run(Own, jobs.CONTEXT)
    Own.is_broken = True
    with pytest.raises(AirflowFailException):
        wh.run(Own, jobs.CONTEXT)
    assert wh.sql("SELECT job, outcome, message FROM {store}.dq_runs") == [("own", "failed", "Broken.")]


def test_a_command_that_fails_early_is_recorded(wh):
    dq_on(wh, "profile", "--table", f"{wh.data}.absent", exit_code=2)
    assert wh.sql("SELECT job, table_name, outcome FROM {store}.dq_runs") == [("profile", "absent", "failed")]


@pytest.mark.parametrize("is_native", [False, True])
@pytest.mark.parametrize(
    ("kind", "name", "expected"),
    [
        (jobs.Cleaning, "where", {"rows_changed": 2}),
        (jobs.Cleaning, "rule_ids", {"rows_changed": 2}),
        (jobs.FirstCheck, "where", {"rows_checked": 3}),
    ],
)
def test_a_filter_that_renders_empty_draws_a_warning(wh, caplog, kind, name, expected, is_native):
    job, given = kind(wh), context()
    with DAG("orders", render_template_as_native_obj=is_native):
        task = job.task(**{name: "{{ params.f }}"})
    task.render_template_fields({"params": {"f": None}})
    assert task.execute(given).items() >= expected.items()
    [(message,)] = wh.sql("SELECT message FROM {store}.dq_runs")
    assert all(f"`{name}` came out empty" in text for text in (caplog.text, given["ti"].xcoms["dq_summary"], message))


def test_patterns_that_leave_no_table_fail_and_an_empty_schema_does_not(wh, caplog):
    assert wh.run(operators.DiscoverCatalogOperator, schemas=[wh.data])["tables"] == 0
    job = jobs.Discovery(wh)
    for patterns in ({"include": "peopel"}, {"exclude": "*"}):
        with pytest.raises(AirflowFailException, match="No table matches"):
            job.run(**patterns)
    assert job.run(include=["people", "peopel"])["tables"] == 1
    assert "'peopel' adds no table" in caplog.text


def test_a_date_scan_that_could_read_nothing_fails(wh):
    steps.create_tables(wh, "contracts")
    [chunk] = steps.plan(wh)
    wh.sql("DROP TABLE {data}.contracts")
    scan = wh.run(operators.ScanDatesOperator, chunk=chunk)
    with pytest.raises(AirflowException, match="None of the due tables could be read"):
        wh.run(operators.SummarizeDateScanOperator, scans=[scan])


def test_a_profile_that_could_read_nothing_fails(wh):
    people = jobs.Profile(wh).people
    wh.sql(f"CREATE VIEW {{data}}.broken AS SELECT CAST(city AS INTEGER) AS n FROM {people}")
    with pytest.raises(AirflowFailException):
        wh.run(operators.ProfileTableOperator, table=f"{wh.data}.broken")
    assert wh.sql("SELECT 1 FROM {store}.dq_profiled_tables") == []


def test_a_report_of_no_store_is_refused(wh, tmp_path):
    with pytest.raises(AirflowFailException, match="There is no store"):
        wh.run(operators.ReportOperator, path=tmp_path / "report.html")
    with wh.engine() as engine:
        assert not engine.catalog.schema_or_new(wh.store)[1]


def test_a_try_summarises_itself_though_a_later_one_has_started(wh, monkeypatch):
    succeed, own = Try.succeed, context()

    def overtaken(this):
        succeed(this)
        Try(this.store, replace(this.run, try_number=2), this.job).start()

    monkeypatch.setattr(Try, "succeed", overtaken)
    jobs.Profile(wh).task().execute(own)
    assert wh.sql(LAST_TRY) == [("running", None)]
    assert own["ti"].xcoms["dq_summary"].splitlines()[0].endswith("people: success")
