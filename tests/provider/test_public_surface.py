"""What a release offered stays. The files in `released` are never edited."""

import json
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import pytest

from airflow_dq_provider.jobs.arguments import Arguments
from airflow_dq_provider.operators.base import DqOperator
from tests.provider import surface
from tests.support.command import dq


@pytest.fixture(params=sorted((Path(__file__).parent / "released").glob("*.json")), ids=lambda path: path.stem)
def released(request):
    return json.loads(request.param.read_text())


def test_the_import_paths_stay(released):
    modules = {import_module(f"airflow_dq_provider.{path}"): names for path, names in released["import_paths"].items()}
    assert [
        (module.__name__, name) for module in modules for name in modules[module] if not hasattr(module, name)
    ] == []


@pytest.mark.parametrize("part", ["arguments", "flags", "routes", "configuration"])
def test_names_and_defaults_stay_and_new_ones_are_optional(released, part):
    today = getattr(surface, part)()
    needed = True if part == "routes" else surface.REQUIRED
    for owner, before in released[part].items():
        now = today[owner]
        assert now.keys() >= before.keys(), owner
        optional = [name for name in before if before[name] != needed]
        assert {name: now[name] for name in optional} == {name: before[name] for name in optional}, owner
        assert [name for name in now.keys() - before.keys() if now[name] == needed] == [], owner


class Counting(Arguments):
    table: str
    at_least: int = 1


class CountOperator(DqOperator):
    """A user's own operator, written against the first release."""

    template_fields = (*DqOperator.template_fields, *Counting.model_fields)

    def __init__(self, *, table, at_least=1, **kwargs):
        super().__init__(**kwargs)
        self.table = table
        self.at_least = at_least

    def perform(self, store, run):
        from airflow_dq_provider.store.runs import recorded

        spec = self.arguments(Counting)
        with recorded(store, run, "count") as summary:
            summary["enough"] = store.engine.execute(f"SELECT count(*) FROM {spec.table}").rows[0][0] >= spec.at_least
        return summary

    def tables(self, result):
        return [self.table], []


@pytest.mark.engines("duckdb", "postgres")
def test_a_users_own_operator_runs_and_has_lineage(wh):
    table = wh.create("two", "id int", [(1,), (2,)])
    operator = wh.operator(CountOperator, table=table, at_least="{{ 1 + 2 }}")
    operator.render_template_fields({})
    assert operator.execute({})["enough"] is False
    (read,) = operator.get_openlineage_facets_on_complete(None).inputs
    assert read.name.endswith(table)


def test_the_command_tells_its_version_and_airflows():
    expected = f"dq {version('airflow-dq-provider')} (Apache Airflow {version('apache-airflow')})\n"
    assert dq("--version").stdout == expected
