"""The pages of cleaning runs, the approval that they show, and what a task's log may hold."""

import getpass
import inspect
import re
import shlex
import time
import traceback
from contextlib import suppress
from importlib.metadata import version
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException
from packaging.version import Version

from airflow_dq_provider.errors import WarehouseError
from airflow_dq_provider.operators import ScrubOperator
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.scrub import SAMPLE_LOG
from tests.report.in_dag import DAG_ID, in_run, run_address, run_page
from tests.scrub.support import MARK, Sheet, answer, on_duckdb, rule
from tests.support.command import dq
from tests.support.dags import run_dag


def clean(wh, sheet, context=None, **arguments):
    return wh.run(ScrubOperator, context, **{"table": sheet.name, "key": "id", "cleaning": [MARK], **arguments})


def page_of(visitor, result):
    return visitor.open(f"cleaning?run={result['dq_run_id']}")


def outcomes(page):
    return {row["outcome"] for row in page.rows("Before and after")}


def undo_as_shown(page):
    program, *words = shlex.split(page.section("Undo").code.text)
    assert program == "dq"
    dq(*words)


def test_the_command_on_the_page_undoes_the_run_and_the_pages_say_so(wh, admin):
    sheet = Sheet(wh, ["a", "b"])
    applied = clean(wh, sheet, in_run("night", "grace"), apply=True)
    page = admin.open(run_page("night")).follow(sheet.name)
    assert page.facts == {"run": "apply", "state": "applied", "rows": "2", "cells": "2"}
    assert f"id is {applied['dq_run_id']}" in page.text
    assert page.links()[f"Airflow run {DAG_ID}: night"] == run_address("night")
    assert outcomes(page) == {"changed"}

    undo_as_shown(page)
    assert sheet.rows() == ["a", "b"]
    listing, me = admin.open("cleanings"), getpass.getuser()
    assert listing.rows("Latest runs", "run", "state", "decided") == [
        ("undo", "applied", f"started by {me}"),
        ("apply", "undone", f"started by grace, undone by {me}"),
    ]
    assert listing.links("Latest runs")[DAG_ID] == run_address("night")
    page = page_of(admin, applied)
    assert (outcomes(page), page.soup.select("button.copy, dl .good, .notice.good")) == ({"undone"}, [])
    assert outcomes(page.follow(page.rows("Related runs")[0]["id"])) == {"restored"}
    assert not admin.open(run_page("night")).soup.select(".badge.good")


@pytest.mark.engines("duckdb", "postgres")
def test_the_command_quotes_any_name_and_an_undo_can_be_partial(wh, admin):
    table = f'''"{wh.data}.b"."it's $HOME; ""x"".y"'''
    wh.sql('CREATE SCHEMA "{data}.b"', f"CREATE TABLE {table} (id INT, v TEXT)")
    wh.sql(f"INSERT INTO {table} VALUES (1, 'a'), (2, 'b')")
    applied = clean(wh, SimpleNamespace(name=table), apply=True)
    wh.sql(f"UPDATE {table} SET v = 'edited' WHERE id = 2")
    undo_as_shown(page_of(admin, applied))
    assert wh.sql(f"SELECT v FROM {table} ORDER BY id") == [("a",), ("edited",)]
    facts = page_of(admin, applied).facts
    assert (facts["state"], facts["cells restored since"]) == ("partly undone", "1")
    page = page_of(admin, applied)
    page = page.follow(page.rows("Related runs")[0]["id"])
    assert ("edited", "skipped: changed since") in page.rows("Before and after", "found", "outcome")


@on_duckdb
def test_a_preview_says_who_decided_until_it_is_run_again(wh, admin):
    assert "dq_scrub" in admin.open("cleanings").text
    sheet = Sheet(wh, ["a"])
    preview = clean(wh, sheet, in_run("night"))
    assert outcomes(page_of(admin, preview)) == {"would change"}
    answer(wh, preview, "Reject")
    page = page_of(admin, preview)
    assert "rejected, and changed nothing. Rejected by ada, at 2" in page.notices
    assert (outcomes(page), page.soup.select("button.copy")) == ({"rejected"}, [])

    clean(wh, sheet, in_run("night"))
    assert page_of(admin, preview).facts["state"] == "previewed"
    answer(wh, preview, "Approve", user=None)
    assert "nobody answered" in page_of(admin, preview).notices
    answer(wh, preview, "Approve", "grace")
    applied = clean(wh, sheet, apply=True, preview_run_id=preview["dq_run_id"])
    assert page_of(admin, applied).rows("Related runs", "run", "decided") == [("preview", "approved by grace")]
    for wrong in (applied, None):
        with pytest.raises(AirflowFailException, match="`preview`"):
            answer(wh, wrong, "Approve")


@on_duckdb
@pytest.mark.skipif(Version(version("apache-airflow-core")) < Version("3.3"), reason="dag.test() waits in a trigger")
def test_the_example_dags_question_links_to_its_preview_which_then_shows_the_answer(wh, visitor, monkeypatch):
    wh.sql("CREATE SCHEMA crm")
    wh.data = "crm"
    sheet = Sheet(wh, [(" A1", None, None)], "code text, phone text, email text", name="contact")
    monkeypatch.setenv("AIRFLOW__DATA_QUALITY__CONNECTIONS", f"{wh.conn_id}:other, {wh.conn_id}")
    ada, addresses = visitor("admin", "ada"), []

    def reject(seconds, sleep=time.sleep):
        if inspect.stack(0)[1].function != "test":
            sleep(seconds)
            return
        waiting = ada.client.get("/api/v2/dags/dq_scrub/dagRuns/~/hitlDetails?response_received=false")
        (question,) = waiting.json()["hitl_details"]
        addresses.extend(re.findall(r"\]\((.*?)\)", question["body"]))
        task = f"/api/v2/dags/dq_scrub/dagRuns/{quote(question['task_instance']['dag_run_id'])}/taskInstances/approve"
        ada.client.patch(f"{task}/-1/hitlDetails", json={"chosen_options": ["Reject"]}).raise_for_status()

    # dag.test() sleeps while the question waits for its answer.
    monkeypatch.setattr(time, "sleep", reject)
    assert run_dag("dq_scrub", conn_id=wh.conn_id)["apply"] is None
    (page,) = map(ada.open, addresses)
    assert "Rejected by ada" in page.notices
    assert page.rows("Before and after", "after", "outcome") == [("A1", "rejected")]
    assert sheet.rows() == [(" A1", None, None)]


@on_duckdb
def test_a_refused_run_says_what_refused_it_and_a_failed_one_whether_it_wrote(wh, admin, visitor, monkeypatch):
    sheet = Sheet(wh, ["a", "b"])
    with pytest.raises(AirflowException, match="max_changed_rate"):
        clean(wh, sheet, in_run("limited"), apply=True, max_changed_rate=0.5)
    page = admin.open(run_page("limited")).follow(sheet.name)
    assert page.facts == {"run": "apply", "state": "refused", "rows": "2", "cells": "2"}
    assert (outcomes(page), page.soup.select("button.copy")) == ({"refused"}, [])
    assert "Refused by max_changed_rate" in visitor("viewer").open("cleanings").follow(sheet.name).notices

    with pytest.raises(AirflowFailException):
        clean(wh, sheet, in_run("mistaken"), apply=True, cleaning=[MARK | {"column": "absent"}])
    assert "absent" in admin.open(run_page("mistaken")).follow(sheet.name).notices

    append = Store.append

    def dying(store, item, rows):
        if item is SAMPLE_LOG:
            raise WarehouseError("The connection is lost.")
        append(store, item, rows)

    with monkeypatch.context() as patch, suppress(AirflowException):
        patch.setattr(Store, "append", dying)
        clean(wh, sheet, in_run("died"), apply=True)
    page = admin.open(run_page("died")).follow(sheet.name)
    assert "failed. One of its tries did write changes" in page.notices
    undo_as_shown(page)
    assert sheet.rows() == ["a", "b"]


@on_duckdb
def test_values_reach_the_log_only_on_request_and_never_a_viewer(wh, admin, visitor, capfd):
    sheet = SimpleNamespace(name=wh.create("t", "id text, v text", [("secret key", "secret value")]))
    clean(wh, sheet)
    log = "".join(capfd.readouterr())
    assert "secret" not in log
    (address,) = re.findall(r"/data-quality/cleaning\S*", log)
    assert "secret value" in admin.open(address).text
    clean(wh, sheet, log_values=True)
    assert "'secret value' -> 'secret value!'" in "".join(capfd.readouterr())

    wh.insert("t", [("secret key", "b")])
    with pytest.raises(AirflowFailException, match="one is id=secret key"):
        clean(wh, sheet, log_values=True)
    capfd.readouterr()
    with pytest.raises(AirflowFailException, match=r"share their key with another row \(keys: 1\)") as refusal:
        clean(wh, sheet)
    assert "secret" not in "".join([*capfd.readouterr(), *traceback.format_exception(refusal.value)])
    assert "secret key" in admin.open(str(refusal.value).split()[-1]).notices
    assert "secret" not in visitor("viewer").walk()


@on_duckdb
def test_samples_and_rules_are_paged_and_their_cut_is_stated(wh, admin, visitor):
    sheet = Sheet(wh, [f"secret {n}" for n in range(70)])
    rules = [rule(f"r{n}", "compare", "set", "x", op="=", than=f"secret {n}") for n in range(60)]
    preview = clean(wh, sheet, in_run("night"), cleaning=rules, samples=55)
    page = page_of(admin, preview)
    assert "Rows 1 to 50 of 55. A sample: 55 of 60 cells." in page.text
    assert len(page.follow("Next", "Rules").rows("Rules")) == 10
    assert "the 50 of 60 with the most cells" in admin.open(run_page("night")).text
    assert "secret" not in page_of(visitor("viewer"), preview).html
