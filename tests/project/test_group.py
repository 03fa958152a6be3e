"""`check_group`, through real Airflow."""

import json
from datetime import UTC, datetime

import duckdb
import pytest
from airflow.sdk import DAG

from airflow_dq_provider.errors import ArgumentWarning
from airflow_dq_provider.operators import RuleCheckOperator, check_group
from airflow_dq_provider.version_compat import dag_bag, prepare_dag_test
from tests.project.shop import PROJECT, write

DAG_FILE = """
from datetime import datetime
from pathlib import Path

from airflow.providers.common.compat.sdk import AirflowSkipException
from airflow.sdk import DAG, task

from airflow_dq_provider.operators import SUMMARY, check_group


def tell(context):
    with (Path(__file__).parent / "told.txt").open("a") as file:
        file.write(context["task"].render_template(SUMMARY, context) + "\\f")


@task
def load(params=None):
    if params["load"] != "fine":
        raise (AirflowSkipException if params["load"] == "skip" else ValueError)()


with DAG("{dag_id}", params={{"schema": "s", "load": "fine"}}):
    load() >> check_group(project="checks", conn_id="dwh", vars={{"schema": "{{{{ params.schema }}}}"}}, on_news=tell)
"""


class Site:
    def __init__(self, folder, database):
        self.folder, self.database, self.day = folder, database, 0

    def sql(self, text):
        with duckdb.connect(self.database) as connection:
            return connection.execute(text).fetchall()

    def run(self, project, **conf):
        """The run's state, each task's, and the summary's text."""
        write(self.folder / "checks", p=project)
        bag = dag_bag(self.folder / "dag.py")
        prepare_dag_test(bag)
        self.day += 1
        (dag,) = bag.dags.values()
        run = dag.test(logical_date=datetime(2024, 2, self.day, tzinfo=UTC), run_conf=conf)
        tasks = {task.task_id.removeprefix("checks."): task for task in run.get_task_instances()}
        text = tasks["summary"].xcom_pull(task_ids="checks.summary", key="dq_summary")
        return run.state, {name: task.state for name, task in tasks.items() if name != "load"}, text

    @property
    def told(self):
        return (self.folder / "told.txt").read_text().split("\f")[:-1]


@pytest.fixture
def site(duckdb_connection, airflow_db, tmp_path, monkeypatch, request):
    monkeypatch.setenv("AIRFLOW_CONN_DWH", json.dumps(duckdb_connection))
    monkeypatch.setattr("airflow.settings.DAGS_FOLDER", str(tmp_path))
    (tmp_path / "dag.py").write_text(DAG_FILE.format(dag_id=request.node.originalname))
    site = Site(tmp_path, duckdb_connection["host"])
    site.sql("""
        CREATE SCHEMA s;
        CREATE TABLE s.orders (id INTEGER PRIMARY KEY, customer TEXT, day DATE, amount INTEGER, status INTEGER);
        INSERT INTO s.orders VALUES (1, 'a', '2024-01-01', -987, 0), (2, 'a', '2024-01-02', 5, 0);
        CREATE TABLE s.visits AS SELECT 'secret' AS page""")
    return site


def test_rows_are_held_and_only_news_is_told(site):
    for _ in range(2):
        state, tasks, text = site.run(PROJECT)
        assert (state, set(tasks)) == ("success", {"schema_orders", "schema_visits", "summary"})
        assert text.startswith("2 tables: 1 warned, 1 passed")
        assert "schema_orders (owner: sales; tags: daily, money): 1 of 2 rows failed, 1 row held" in text
    assert site.sql("SELECT status FROM s.orders ORDER BY id") == [(6,), (7,)]
    (told,) = site.told
    assert "schema_orders: 1 new error." in told
    assert "987" not in told


def test_broken_tables_stop_no_other_and_the_run_is_red(site):
    broken = """
  - {table: s.gone, rules: [{id: a, check: row_count, min: 1}]}
  - {table: s.visits, task_id: typo, colour: red}
  - {table: s.visits, task_id: few, rules: [{id: a, check: row_count, min: 9}]}
  - {table: s.visits, task_id: cast, rules: [{id: b, violated_when: CAST(page AS INTEGER) = 1}]}
"""
    state, tasks, text = site.run(PROJECT + broken)
    assert state == "failed"
    assert {name for name, each in tasks.items() if each == "success"} == {"schema_orders", "schema_visits"}
    assert text.startswith("6 tables: 3 not checked, 1 failed, 1 warned, 1 passed")
    assert "p.yaml, line 18: Unknown field 'colour'" in text
    assert "secret" not in text
    assert len(site.told) == 1


@pytest.mark.parametrize(("load", "state"), [("skip", "skipped"), ("fail", "failed")])
def test_the_summary_is_not_green_when_nothing_was_checked(site, load, state):
    site.day = 10 if load == "skip" else 20
    assert site.run(PROJECT, load=load)[1]["summary"] == state


def test_entries_win_over_the_groups_arguments(tmp_path):
    write(tmp_path, p=PROJECT + "    retries: 5\n    conn_id: replica\n    outlets: [visits]\n    retry_delay: 2m")
    with DAG("d") as dag:
        check_group("dq", project=tmp_path, conn_id="dwh", vars={"schema": "s"}, retries=1, max_failed_rate=0)
    orders, visits, summary = dag.tasks
    assert isinstance(orders, RuleCheckOperator)
    assert (orders.task_id, orders.conn_id, orders.retries, orders.owner) == ("dq.s_orders", "dwh", 1, "finance")
    assert (visits.conn_id, visits.retries, visits.retry_delay.seconds) == ("replica", 5, 120)
    assert (visits.max_failed_rate, visits.outlets[0].name) == (0, "visits")
    assert summary.upstream_task_ids == {"dq.s_orders", "dq.s_visits"}


@pytest.mark.parametrize("arguments", [{"project": "nowhere"}, {"select": "nothing"}, {"select": []}, {"vars": "a"}])
def test_a_project_that_cannot_be_read_is_a_task_that_fails(tmp_path, arguments):
    write(tmp_path, p=PROJECT)
    with DAG("d") as dag, pytest.warns(ArgumentWarning):
        check_group(**{"project": tmp_path, "vars": {"schema": "s"}, **arguments})
    with pytest.raises(Exception, match=r"nowhere|nothing|`select`|`vars`"):
        dag.get_task("checks.project").execute({})


def test_the_project_beside_the_dag_wins_over_one_in_the_working_directory(tmp_path, monkeypatch):
    write(tmp_path, checks__p="tables: [{table: stale}]", dags__checks__p="tables: [{table: fresh}]")
    monkeypatch.chdir(tmp_path)
    with DAG("d") as dag:
        dag.fileloc = str(tmp_path / "dags" / "d.py")
        check_group(project="checks")
    assert dag.task_ids == ["checks.fresh", "checks.summary"]
