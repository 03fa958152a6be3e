"""An approval covers exactly what was previewed."""

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException
from airflow.providers.standard.operators.hitl import ApprovalOperator
from airflow.sdk import DAG

from airflow_dq_provider.jobs.scrub import job
from airflow_dq_provider.operators import RuleCheckOperator, ScrubOperator
from airflow_dq_provider.operators.approval import ApproveScrubOperator
from tests.scrub.support import MARK, Sheet, answer, counts, on_postgres, rule
from tests.support.command import dq_json, dq_on


@pytest.mark.either_plan
def test_only_the_previewed_cells_that_still_hold_their_value_are_changed(wh):
    sheet = Sheet(wh, [("a", None), ("b", None), ("c", 1), ("", 1)], "v text, n int")
    rules = [MARK, rule("fill", "is_null", "set", 0, "n")]
    preview = sheet.run(rules)
    sheet.edit("v = 'B'", "id IN (2, 4)")
    wh.sql(f"DELETE FROM {sheet.name} WHERE id = 3")
    wh.insert("t", [(5, "new", None), (6, "a", None)])
    applied = sheet.apply_preview(preview, rules)
    assert (*counts(applied), applied["cells_skipped"]) == (2, 3, 2)
    assert sheet.rows() == [("a!", 0), ("B", 0), ("B", 1), ("new", None), ("a", None)]
    assert sheet.skipped(applied) == [("id=2", "B", "changed since"), ("id=3", None, "gone")]
    assert sheet.stored("dq_cleaning_results", "rule_id, cells_changed", applied) == [("fill", 2), ("mark", 1)]


@on_postgres
def test_a_previewed_value_vouches_for_its_row_whatever_else_was_edited(wh):
    sheet = Sheet(wh, [("a", "Ann"), ("b", "Bob"), ("c", "Cy")], "v text, name text")
    preview = sheet.run([MARK])
    sheet.edit("name = UPPER(name)", "id > 0")
    assert counts(sheet.apply_preview(preview)) == (3, 3)


@on_postgres
def test_a_retry_changes_no_cell_twice_and_the_run_can_be_undone(wh, monkeypatch):
    sheet = Sheet(wh, ["a", "b"])
    preview = sheet.run([MARK])
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(job, "CleaningResult", lambda rows: 1 / 0)
        sheet.apply_preview(preview, run_id="r1")
    sheet.apply([rule("back", "not_null", "set", "b", where="id = 2")])
    retry = sheet.apply_preview(preview, run_id="r1", key=None)
    assert (sheet.rows(), counts(retry), retry["cells_skipped"]) == (["a!", "b"], (2, 2), 0)
    sheet.undo(retry)
    assert sheet.rows() == ["a", "b"]


@on_postgres
@pytest.mark.parametrize("native", [False, True])
def test_a_blank_id_is_refused(wh, native):
    sheet = Sheet(wh, ["a"])
    for blank in ("", None):
        with DAG("blank", render_template_as_native_obj=native):
            task = wh.operator(
                ScrubOperator, table=sheet.name, key="id", cleaning=[MARK], apply=True, preview_run_id="{{ id }}"
            )
        task.render_template_fields({"id": blank})
        with pytest.raises(AirflowFailException, match="`preview_run_id` is blank"):
            task.execute({})
    assert sheet.rows() == ["a"]


@on_postgres
def test_anything_but_this_tables_preview_of_these_rules_is_refused(wh):
    sheet, other = Sheet(wh, [("a", 1)], "v text, n int"), Sheet(wh, ["a"], name="other")
    preview = sheet.run([MARK], where="id > 0")
    with pytest.raises(AirflowException, match="max_changed_rate"):
        sheet.run([MARK], max_changed_rate=0)
    [(failed,)] = wh.sql("SELECT dq_run_id FROM {store}.dq_runs WHERE outcome = 'failed'")
    check = wh.run(RuleCheckOperator, table=sheet.name, key="id", rules=[{"id": 1, "column": "v", "check": "not_null"}])
    for run, arguments, reason in [
        ({"dq_run_id": "nonsense"}, {}, "no run 'nonsense'"),
        ({"dq_run_id": failed}, {}, "has not succeeded"),
        (check, {}, "is no cleaning"),
        (other.run([MARK]), {}, r"was on \w+.other"),
        (sheet.apply([MARK], where="id < 0"), {}, "is no preview"),
        (preview, {"cleaning": [MARK | {"value": r"\1?"}]}, "rules differ"),
        (preview, {"where": "id > 1"}, "`where` differs"),
        (preview, {"key": "n"}, r"The key \(id\)"),
        (preview, {"undo_run_id": "r1"}, "An undo covers its whole run"),
        (preview, {"force": True}, "`force` is for an undo"),
    ]:
        with pytest.raises(AirflowFailException, match=reason):
            sheet.apply_preview(run, **arguments)
    [(log,)] = wh.sql(
        "SELECT object_name FROM {store}.dq_store_objects WHERE kind = 'preview log' AND table_name = 't'"
    )
    wh.sql(f"DELETE FROM {{store}}.{log}")
    with pytest.raises(AirflowFailException, match="cells of that preview are not in"):
        sheet.apply_preview(preview)
    assert sheet.rows() == [("a", 1)]


@on_postgres
def test_a_preview_that_has_run_again_needs_a_new_approval(wh, monkeypatch):
    monkeypatch.setattr(ApprovalOperator, "execute", lambda self, context: None)
    sheet = Sheet(wh, ["a"])

    def ask():
        wh.operator(ApproveScrubOperator, subject="Clean?", preview=preview).execute({})

    def assert_refused(reason):
        with pytest.raises(AirflowFailException, match=reason):
            sheet.apply_preview(preview)

    preview = sheet.run([MARK], run_id="r1")
    ask()
    assert_refused("still waits")
    answer(wh, preview, "Approve")
    wh.insert("t", [(2, "b")])
    sheet.run([MARK], run_id="r1")
    assert_refused("needs a new approval")
    ask()
    sheet.run([MARK], run_id="r1")
    with pytest.raises(AirflowFailException, match="since this question was put"):
        answer(wh, preview, "Approve")
    answer(wh, preview, "Reject")
    assert_refused("was rejected")
    ask()
    answer(wh, preview, "Approve")
    assert counts(sheet.apply_preview(preview, [MARK | {"description": "Reworded"}])) == (2, 2)


@on_postgres
def test_the_command_applies_a_preview_and_shows_what_it_skipped(wh):
    sheet = Sheet(wh, ["a", "b"])
    command = ["scrub", "--table", sheet.name, "--apply", "--preview-run-id"]
    preview = sheet.run([MARK])
    sheet.edit("v = 'edited'", "id = 2")
    dq_on(wh, *command, "", exit_code=2)
    assert "'edited'" in dq_on(wh, *command, preview["dq_run_id"]).stdout
    again = dq_json(wh, *command, preview["dq_run_id"])
    assert [sample["present_value"] for sample in again["samples"]] == ["a!", "edited"]
    assert sheet.rows() == ["a!", "edited"]
