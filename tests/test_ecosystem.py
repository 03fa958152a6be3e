"""Asset events, notifiers, lineage and the example DAGs' kinds of run."""

import json
from datetime import UTC, datetime

import pytest
from airflow.providers.common.compat.sdk import AirflowException
from airflow.sdk import DAG, Asset, BaseNotifier
from airflow.sdk.execution_time.context import OutletEventAccessors
from openlineage.client.generated.data_quality_assertions_dataset import Assertion
from openlineage.client.serde import Serde

from airflow_dq_provider import operators
from airflow_dq_provider.cli.up.sample import install_sample
from tests.rules.orders import POSITIVE, SMALL, Orders
from tests.support.dags import DAGS, dag_bag, run_dag

pytestmark = pytest.mark.engines("duckdb", "postgres")


class Instance:
    """The part of a task instance that operators and templates use."""

    dag_id, task_id, run_id, map_index = "orders", "test", "tonight", -1

    def __init__(self):
        self.xcoms = {}

    def xcom_push(self, key, value):
        self.xcoms[key] = value

    def xcom_pull(self, key, **_):
        return self.xcoms.get(key)


class Notebook(BaseNotifier):
    template_fields = ("text",)

    def __init__(self, text):
        super().__init__()
        self.text = text

    def notify(self, context):
        context["sent"].append(self.text)


def lineage(operator):
    found = operator.get_openlineage_facets_on_complete(None)
    return [json.loads(Serde.to_json(dataset)) for dataset in found.inputs], [each.name for each in found.outputs]


def test_counts_go_on_the_outlets_events(wh):
    orders, events = Orders(wh, (1, "a", 1, -1)), OutletEventAccessors()
    result = orders.check(context={"outlet_events": events}, outlets=[Asset("orders")])
    assert events[Asset("orders")].extra == result


def test_a_failed_threshold_still_gives_a_summary_and_lineage(wh):
    orders = Orders(wh, (1, "a", 1, -4711), (2, "a", 2, 5))
    with DAG("orders") as dag:
        arguments = {**orders.arguments, "rules": [POSITIVE, SMALL], "max_failed_rate": 0}
        operator = wh.operator(operators.RuleCheckOperator, **arguments)
    context = {"ti": Instance(), "dag": dag, "sent": []}
    with pytest.raises(AirflowException):
        operator.execute(context)
    Notebook(operators.SUMMARY)(context)
    (text,) = (" ".join(message.split()) for message in context["sent"])
    assert (
        f"orders.test, run tonight Rule check of {orders.name}: failed rows checked 2 rows failed 1 rows held 1" in text
    )
    assert "positive amount range min=… error 1" in text
    assert "4711" not in text.replace(wh.data, "")

    (table,), outputs = lineage(operator)
    prefix = "postgres." if wh.name == "postgres" else ""
    assert (table["name"], outputs) == (prefix + orders.name, [prefix + orders.errors_table, prefix + orders.name])
    assertions = table["inputFacets"]["dataQualityAssertions"]["assertions"]
    assert [(each["assertion"], each["success"]) for each in assertions] == [("positive", False), ("small", True)]
    if hasattr(Assertion("", True), "actual"):  # the client of Airflow 3.1 has no such field
        assert [each["actual"] for each in assertions] == ["1", "0"]


@pytest.mark.engines("duckdb")
def test_the_other_jobs_name_what_they_read_and_write(wh):
    table = wh.create("people", "id int, name text", [(1, "a"), (2, None)])
    blank = {"id": "blank", "column": "name", "when": {"check": "is_null"}, "action": "set", "value": "?"}
    cleaning = {"table": table, "key": "id", "cleaning": [blank]}
    merging = {"key": "id", "sources": [{"table": table}], "target": {"table": f"{wh.data}.merged"}}
    for kind, arguments, written in [
        (operators.ScrubOperator, cleaning, []),
        (operators.HistoryMergeOperator, merging, [f"{wh.data}.merged"]),
        (operators.ProfileTableOperator, {"table": table}, []),
        (operators.ScrubOperator, {**cleaning, "apply": True}, [table]),
    ]:
        operator = wh.operator(kind, **arguments)
        operator.execute({})
        (read,), outputs = lineage(operator)
        assert (read["name"], outputs) == (table, written)
        if kind is operators.ProfileTableOperator:
            assert read["inputFacets"]["dataQualityMetrics"]["columnMetrics"]["name"]["nullCount"] == 1


def test_scheduled_examples_have_real_intervals_and_all_take_a_connection():
    from airflow.timetables.interval import CronDataIntervalTimetable

    bag = dag_bag(DAGS)
    assert (len(bag.dags), bag.import_errors) == (len(list(DAGS.glob("*.py"))), {})
    for dag in bag.dags.values():
        assert dag.params["conn_id"] == "dq_demo"
        assert dag.schedule is None or isinstance(dag.timetable, CronDataIntervalTimetable)


def test_the_project_dag_checks_each_table(airflow_db, tmp_path, monkeypatch):
    install_sample(tmp_path / "sample.duckdb", copy=False)
    monkeypatch.setenv("AIRFLOW_CONN_DQ_DEMO", json.dumps({"conn_type": "duckdb", "host": f"{tmp_path}/sample.duckdb"}))
    results = run_dag("dq_project", datetime.now(UTC))
    assert 0 < results["checks.sales_orders"]["rows_checked"] <= 72
    assert results["checks.summary"]["tables"] == 4


def test_the_nightly_dag_publishes_only_when_few_rows_fail(airflow_db, tmp_path, monkeypatch):
    install_sample(tmp_path / "sample.duckdb", copy=False)
    monkeypatch.setenv("AIRFLOW_CONN_DQ_DEMO", json.dumps({"conn_type": "duckdb", "host": f"{tmp_path}/sample.duckdb"}))
    strict = run_dag("dq_nightly", datetime.now(UTC), report_folder=str(tmp_path), max_failed_rate=-1)
    assert strict["clean"]["cells_changed"] > 0
    assert strict["history"] is None
    assert strict["check_load"]["rules_failed"] == []

    # With no logical date, as when an asset triggers it.
    lenient = run_dag("dq_nightly", None, report_folder=str(tmp_path))
    assert lenient["check"]["rows_checked"] == 31 * 72
    assert lenient["history"]["rows_written"] == 400
    assert "held behind" in (tmp_path / "dq_nightly.html").read_text()
    assert "New since the last run" in lenient["notify"]
    assert run_dag("dq_nightly", None, report_folder=str(tmp_path))["notify"] is None
