"""`where` from a file, paths, and the hook's parameters."""

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException
from airflow.sdk import DAG

from airflow_dq_provider.operators import ProfileTableOperator, ReportOperator, RuleCheckOperator, ScrubOperator
from airflow_dq_provider.operators.base import DqOperator
from tests.support.dags import run_dag

pytestmark = pytest.mark.engines("duckdb", "postgres")

NO_SCRIPT = {"id": "no_script", "column": "name", "check": "compare", "op": "<>", "value": "load.sql"}
BLANK = {"id": "blank", "column": "name", "when": "not_null", "action": "set", "value": "load.sql"}


@pytest.fixture
def scripts(wh):
    """A table whose name ends in .sql, as one of its values does."""
    return wh.create("sql", "id int, name text, sql bool", [(1, "load.sql", True), (2, "b", True), (3, "c", False)])


@pytest.fixture
def run(wh, tmp_path):
    """Parse, render and execute, as Airflow does."""
    (tmp_path / "load.sql").write_text("must not be read")
    (tmp_path / "recent.sql").write_text("-- Not the first ones.\nid >= {{ params.first }} -- see load.sql\n")

    def run(operator_class, is_native=False, **arguments):
        with DAG("files", template_searchpath=str(tmp_path), render_template_as_native_obj=is_native) as dag:
            operator = wh.operator(operator_class, **arguments)
        dag.resolve_template_files()
        operator.render_template_fields({"params": {"first": 2, "schema": wh.data}})
        return operator.execute({})

    return run


def test_where_is_read_from_a_file_and_rendered(run, scripts):
    given = {"table": scripts, "where": "recent.sql"}
    assert run(RuleCheckOperator, **given, key="id", rules=[NO_SCRIPT])["rows_checked"] == 2
    assert run(ProfileTableOperator, **given)["rows"] == 2
    assert run(ScrubOperator, **given, key="id", cleaning=[BLANK])["rows_changed"] == 2


@pytest.mark.parametrize("is_native", [False, True])
def test_other_text_that_ends_in_sql_is_no_file(run, scripts, is_native):
    for table in (scripts, "{{ params.schema }}.sql"):
        assert run(RuleCheckOperator, is_native, table=table, key="id", rules=[NO_SCRIPT])["rows_failed"] == 1
    assert run(ProfileTableOperator, is_native, table=scripts, where="id > 0 -- as in load.sql")["rows"] == 3


def test_a_missing_file_fails_the_task_and_is_named(run, scripts, task_log):
    with pytest.raises(AirflowFailException):
        run(ProfileTableOperator, table=scripts, where="filters/absent.sql")
    assert "no file filters/absent.sql is on the template search path" in task_log.text


def test_a_subclass_with_extensions_of_its_own_reads_any_field(run, scripts, tmp_path):
    class FromFiles(RuleCheckOperator):
        template_ext = (".json",)

    (tmp_path / "rules.json").write_text('[{"id": "late", "violated_when": "id >= {{ params.first }}"}]')
    assert run(FromFiles, table=scripts, key="id", rules="rules.json")["rows_failed"] == 2


@pytest.mark.engines("duckdb")
def test_a_mapped_task_reads_the_file_too(wh, scripts, airflow_db, tmp_path, monkeypatch):
    (tmp_path / "recent.sql").write_text("id >= {{ 1 + 1 }}")
    shared = {"task_id": "profile", "conn_id": wh.conn_id, "store_schema": wh.store, "table": scripts}
    (tmp_path / "mapped_files.py").write_text(
        "from airflow.sdk import DAG\nfrom airflow_dq_provider.operators import ProfileTableOperator\n"
        "with DAG('mapped_files'):\n"
        f"    ProfileTableOperator.partial(**{shared}).expand(where=['recent.sql', 'id = 1'])"
    )
    monkeypatch.setattr("airflow.settings.DAGS_FOLDER", str(tmp_path))
    monkeypatch.setenv("AIRFLOW__CORE__DAGS_FOLDER", str(tmp_path))
    assert [result["rows"] for result in run_dag("mapped_files", folder=tmp_path)["profile"]] == [2, 1]


@pytest.mark.parametrize("kind", [str, lambda path: path], ids=["text", "path"])
def test_a_report_goes_to_a_file_that_is_not_there_yet(run, scripts, tmp_path, kind):
    run(ProfileTableOperator, table=scripts)
    run(ReportOperator, path=kind(tmp_path / "report.sql"))
    assert "<html" in (tmp_path / "report.sql").read_text()


class Ask(DqOperator):
    def __init__(self, *, sql, **kwargs):
        super().__init__(**kwargs)
        self.sql = sql

    def perform(self, store, run):
        return store.engine.execute(self.sql).rows[0][0]


@pytest.mark.other_processes  # DuckDB refuses a second connection with other settings
@pytest.mark.parametrize("form", [dict, str])
def test_hook_params_are_rendered_and_reach_the_hook(wh, run, form):
    parameters, sql, expected = {
        "duckdb": ({"memory_limit": "{{ params.first }}GiB"}, "SELECT current_setting('memory_limit')", "2.0 GiB"),
        "postgres": ({"options": "-c work_mem={{ params.first }}1MB"}, "SHOW work_mem", "21MB"),
    }[wh.name]
    assert run(Ask, sql=sql, hook_params=form(parameters)) == expected
