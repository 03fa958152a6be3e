"""An engine that another package registers: the one in pond/, built as a wheel."""

import json
from contextlib import ExitStack
from pathlib import Path

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException
from hatchling.builders.wheel import WheelBuilder

from airflow_dq_provider import engines
from airflow_dq_provider.operators import ProfileTableOperator, ReportOperator
from tests.faults.jobs import FirstCheck, each_job
from tests.store import lived_in
from tests.support.command import dq_json
from tests.support.warehouse import Warehouse


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    builder = WheelBuilder(str(Path(__file__).parent / "pond"))
    return next(builder.build(directory=str(tmp_path_factory.mktemp("wheel")), versions=["standard"]))


@pytest.fixture
def pond(wheel, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(wheel)
    connection = {"conn_type": "pond", "host": "lily", "port": 7, "extra": {"path": str(tmp_path / "pond.db")}}
    monkeypatch.setenv("AIRFLOW_CONN_POND", json.dumps(connection))
    engines.registered.cache_clear()
    with ExitStack() as keeper:
        warehouse = Warehouse("pond", "pond", keeper)
        warehouse.sql("SET threads = 1")
        yield warehouse
    engines.registered.cache_clear()


@pytest.mark.engines("duckdb")
@each_job()
def test_each_job_gives_what_it_gives_on_our_own_engine(pond, wh, kind):
    theirs, ours = kind(pond), kind(wh)
    assert theirs.run() == ours.run()
    assert theirs.state() == ours.state()


def test_the_doctor_the_stewards_and_the_report(pond, tmp_path):
    assert [finding for finding in dq_json(pond, "doctor") if not finding["holds"]] == []
    orders = lived_in.live(pond)
    assert dq_json(pond, "explain", "--table", orders.name, "--key", "4")["state"] == "held"
    pond.run(ReportOperator, path=tmp_path / "report.html")
    assert orders.name in (tmp_path / "report.html").read_text()


def test_its_lineage_is_under_its_own_name(pond):
    task = FirstCheck(pond).task()
    task.execute({})
    assert task.get_openlineage_facets_on_complete(None).inputs[0].namespace == "pond://lily:7"


def test_a_function_that_it_lacks_is_named(pond):
    table = pond.create("t", "id int", [(1,)])
    with pytest.raises(AirflowFailException, match="The Pond dialect has no template for the function table_sample"):
        pond.run(ProfileTableOperator, table=table, sample_percent=50)
