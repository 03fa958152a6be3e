"""Mistakes are reported as the DAG is parsed, and nothing else is."""

import inspect
import warnings
from datetime import timedelta

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException
from airflow.sdk import DAG, TaskGroup, task

from airflow_dq_provider import operators
from airflow_dq_provider.errors import ArgumentWarning
from airflow_dq_provider.operators import RuleCheckOperator, ScanDatesOperator, ScrubOperator, date_scan_group
from tests.provider.surface import operator_classes
from tests.support.dags import dag_bag

pytestmark = [
    pytest.mark.engines("duckdb"),
    pytest.mark.filterwarnings("error::airflow_dq_provider.errors.ArgumentWarning"),
]

TABLE = {"table": "sales.orders", "key": "id"}
NONSENSE = {"id": "a", "column": "amount", "check": "nonsense"}
RANGE = {"id": "a", "column": "amount", "check": "range"}
TRIM = {"id": "a", "column": "name", "when": {"check": "contains", "pattern": "^ "}, "action": "remove"}
LATER = "{{ params.later }}"

#: For each operator: arguments that are right, one that is wrong, and what is said of it.
MISTAKES = {
    "DiscoverCatalogOperator": ({}, {"schemas": "a, b; c"}, "`schemas`: Cannot tell"),
    "PlanDateScanOperator": ({"catalog": LATER}, {"chunks": 0}, "`chunks`"),
    "ScanDatesOperator": ({"chunk": LATER}, {"time_budget": timedelta(seconds=-1)}, "`time_budget`"),
    "SummarizeDateScanOperator": ({"scans": None}, {"fail_on_new": "perhaps"}, "`fail_on_new`"),
    "HistoryMergeOperator": ({"key": "id", "sources": "a", "target": "b"}, {"mode": "extend"}, "needs a target with"),
    "ProfileTableOperator": ({"table": "t"}, {"fail_on_drift": ["shema"]}, "Did you mean 'schema'"),
    "PlanProfilesOperator": ({"catalog": LATER}, {"max_tables": 0}, "`max_tables`"),
    "PruneStoreOperator": ({"older_than": "90d"}, {"older_than": "soon"}, "neither an age"),
    "ReportOperator": ({"path": "a.html"}, {"lock_timeout": -1}, "`lock_timeout`"),
    "RuleCheckOperator": (TABLE, {"max_failed_rate": 7}, "`max_failed_rate`"),
    "ScrubOperator": ({**TABLE, "cleaning": [TRIM]}, {"cleaning": [TRIM | {"action": "drop"}]}, "Unknown action"),
}


def said(build, **settings):
    with warnings.catch_warnings(record=True) as caught, DAG("parsed", **settings):
        warnings.simplefilter("always")
        build()
    return [str(each.message) for each in caught if each.category is ArgumentWarning]


@pytest.mark.parametrize("name", operator_classes())
def test_every_operator_reports_a_mistake_once_and_so_does_its_partial(name):
    operator, (right, wrong, words) = getattr(operators, name), MISTAKES[name]
    for build in (operator, lambda **given: operator.partial(**given).expand(store_schema=["a", "b"])):
        assert said(lambda build=build: build(task_id="job", **right)) == []
        (message,) = said(lambda build=build: build(task_id="job", **right | wrong))
        assert message.startswith("Task 'job': ")
        assert words in message


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"rules": [NONSENSE]}, "`rules`, entry 1: `check`: Unknown check 'nonsense'"),
        ({"rules": '[{"id": "a", "column": "amount", "check": "nonsense"}]'}, "Unknown check"),
        ({"rules": str([NONSENSE])}, "Unknown check"),
        ({"rules": ["not_null"]}, "entry 1"),
        ({"rules": [RANGE | {"minimum": 0}]}, "Unknown field 'minimum'"),
        ({"rules": [RANGE | {"min": 0, "pattern": "{{"}]}, "`pattern` has no meaning"),
        ({"rules": [RANGE | {"min": 0}], "rules_table": "t"}, "Give only one of"),
        ({"hook_params": ["threads"]}, "`hook_params`"),
        # A template hides only what depends on it.
        ({"rules": [LATER, RANGE | {"min": LATER}, NONSENSE]}, "entry 3"),
        ({"rules": [NONSENSE | {"min": LATER}]}, "Unknown check"),
        ({"rules": [RANGE | {"where": LATER}]}, "needs `min` or `max`"),
        ({"table": LATER, "hold_by": "customer"}, "`hold_by` needs `order_by`"),
        ({"conn_id": LATER, "window_start": LATER, "max_failed_rate": 7}, "`max_failed_rate`"),
    ],
)
def test_what_is_reported(arguments, words):
    (message,) = said(lambda: RuleCheckOperator(task_id="check", **TABLE | arguments))
    assert words in message


@pytest.mark.parametrize(
    ("operator", "arguments"),
    [
        (RuleCheckOperator, {"max_failed_rate": LATER, "passed_status": "{% if x %}1{% endif %}", "key": [LATER]}),
        (RuleCheckOperator, {"hold_by": "customer", "time_column": LATER, "window_start": "2024-01-01"}),
        (RuleCheckOperator, {"error_status": 7, "held_status": LATER}),
        (RuleCheckOperator, {"rules": [RANGE | {"min": 0}], "rules_file": LATER}),
        (RuleCheckOperator, {"rules": '[{"id": "a", "column": "b", "check": "range", "min": {{ params.least }}}]'}),
        *((RuleCheckOperator, {"rules": [RANGE | {field: LATER}]}) for field in ("Min", "active", "check")),
        (RuleCheckOperator, {"rules": [{"dqerr_id": 1, "validation_rule": LATER}, RANGE | {"active": False}]}),
        (RuleCheckOperator, {"rules_file": "only/on/the/worker.yaml", "where": "filters/recent.sql"}),
        (RuleCheckOperator, {"max_failed_rate": lambda context, jinja_env: 0.1}),
        (ScrubOperator, {"key": None, "undo_run_id": LATER, "where": "id = 1"}),
        (ScrubOperator, {"cleaning": LATER, "rules_file": LATER}),
        (ScrubOperator, {"cleaning": [{"id": "draft", "Active": "no"}, TRIM | {"when": {"check": LATER}}]}),
        (ScrubOperator, {"cleaning": [{"id": "a", "column": "b", "check": LATER, "action": "set_null"}]}),
    ],
)
def test_what_only_a_run_can_know_is_not_judged(operator, arguments):
    assert said(lambda: operator(task_id="job", **TABLE | arguments)) == []


def test_xcoms_params_and_mapped_arguments_are_not_judged():
    with DAG("parsed") as dag:
        later = task(lambda: None, task_id="upstream")()
        rules = [later, RANGE | {"min": later["least"]}]
        RuleCheckOperator(task_id="a", table=later, key=later, rules=rules, max_failed_rate=dag.param("rate", 0))
        RuleCheckOperator.partial(task_id="b", hold_by="customer", rules=later).expand_kwargs(later)
        ScanDatesOperator.partial(task_id="c").expand(chunk=later)
    assert len(dag.tasks) == 4


def test_a_dags_own_template_marks_and_default_arguments_count():
    def build():
        RuleCheckOperator(task_id="check", **TABLE, max_failed_rate="<< params.rate }}")

    assert len(said(build)) == 1
    assert said(build, jinja_environment_kwargs={"variable_start_string": "<<"}) == []
    (message,) = said(lambda: RuleCheckOperator(task_id="check", **TABLE), default_args={"max_failed_rate": 7})
    assert "`max_failed_rate`" in message


def test_a_subclass_is_judged_by_what_it_makes_of_its_arguments():
    class InPercent(RuleCheckOperator):
        def __init__(self, **kwargs):
            super().__init__(**kwargs)
            self.max_failed_rate /= 100

    assert said(lambda: InPercent(task_id="check", **TABLE, max_failed_rate=7)) == []
    assert said(lambda: InPercent.partial(task_id="check", key="id", max_failed_rate=7).expand(table=["a"])) == []
    assert len(said(lambda: InPercent(task_id="check", **TABLE, max_failed_rate=700))) == 1


def test_a_value_that_breaks_a_validator_does_not_break_the_import():
    operator = operators.ProfileTableOperator(task_id="profile", table="t", fail_on_drift=timedelta(days=1))
    with pytest.raises(TypeError):
        operator.arguments(operator._spec)


def test_the_warning_names_the_task_and_points_at_the_users_line():
    with pytest.warns(ArgumentWarning) as caught, DAG("parsed"), TaskGroup("night"):
        line = inspect.currentframe().f_lineno
        RuleCheckOperator(task_id="check", **TABLE, max_failed_rate=7)
        RuleCheckOperator.partial(task_id="checks", max_failed_rate=7).expand_kwargs([TABLE])
        date_scan_group(chunks=0, time_budget=-1)
    assert [(each.filename, each.lineno - line, str(each.message).split("'")[1]) for each in caught] == [
        (__file__, 1, "night.check"),
        (__file__, 2, "night.checks"),
        (__file__, 3, "night.date_scan.plan"),
        (__file__, 3, "night.date_scan.scan"),
    ]


def test_the_file_still_imports_unless_the_user_asks_for_an_error(tmp_path):
    file = tmp_path / "orders.py"
    file.write_text(
        "from airflow.sdk import DAG\nfrom airflow_dq_provider.operators import RuleCheckOperator\n"
        "with DAG('orders'):\n    RuleCheckOperator(task_id='check', table='t', key='id', max_failed_rate=7)\n"
    )
    with pytest.warns(UserWarning, match="Task 'check': `max_failed_rate`"):
        bag = dag_bag(file)
    assert (list(bag.dags), bag.import_errors) == (["orders"], {})
    assert f"{file}:4: " in str(bag.captured_warnings)

    (error,) = dag_bag(file).import_errors.values()  # under this module's filter
    assert "ArgumentWarning: Task 'check'" in error


def test_the_task_still_fails_when_it_runs(wh):
    table = wh.create("orders", "id int, amount int")
    with pytest.warns(ArgumentWarning):
        operator = wh.operator(RuleCheckOperator, table=table, key="id", rules=[NONSENSE])
    with pytest.raises(AirflowFailException, match="Unknown check 'nonsense'"):
        operator.execute({})


def test_a_shared_id_is_a_mistake_unless_the_rules_may_be_for_two_tables(recwarn):
    rule = {"id": "a", "column": "n", "check": "not_null"}
    RuleCheckOperator(task_id="t", table="s.t", key="id", rules=[rule, {**rule, "table": "s.other"}])
    assert not [each for each in recwarn if each.category is ArgumentWarning]
    with pytest.warns(ArgumentWarning, match="2 rules have the id 'a'"):
        RuleCheckOperator(task_id="t", table="s.t", key="id", rules=[rule, rule])
