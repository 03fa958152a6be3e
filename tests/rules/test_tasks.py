"""Several tasks, and stewards' commands, on one table."""

import json

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException

from tests.rules.orders import POSITIVE, SMALL, Orders
from tests.support.command import dq_json

pytestmark = pytest.mark.either_plan
FIRST, SECOND = {**POSITIVE, "id": 1}, {**SMALL, "id": 1}
LOW = {"task_id": "low", "where": "id < 10", "rules": [{**SMALL, "id": "size"}]}
HIGH = {"task_id": "high", "where": "id BETWEEN 10 AND 19", "rules": [{**POSITIVE, "id": "size", "min": 100}]}


@pytest.fixture
def saved(tmp_path):
    def save(*rules, name="rules.yaml"):
        (tmp_path / name).write_text(json.dumps(rules))
        return tmp_path / name

    return save


def command(orders, *words, exit_code=0):
    return dq_json(orders.wh, *words, "--table", orders.name, exit_code=exit_code)


def test_a_task_leaves_another_tasks_error_of_the_same_id_alone(wh):
    orders = Orders(wh, (1, "a", 1, -5), (2, "a", 2, 5))
    orders.check(task_id="a", rules=[FIRST])
    orders.check(task_id="b", rules=[SECOND])
    orders.check(task_id="b", rules=[{"id": 1, "active": False}, SMALL])
    assert (orders.statuses(), orders.errors()) == ([6, 7], [(1, "1", None)])
    orders.check(task_id="a", rules=[{**FIRST, "min": -9}])
    assert (orders.statuses(), orders.errors()) == ([1, 1], [(1, "1", "corrected")])


@pytest.mark.parametrize("layout", [{}, {"status_column": None, "passed_view": "good"}])
def test_a_row_that_breaks_another_tasks_rule_waits_with_those_behind_it(wh, layout):
    orders = Orders(wh)
    orders.check(task_id="b", rules=[SECOND], **layout)
    orders.add((1, "a", 1, 5), (2, "a", 2, 500), (3, "a", 3, 5), (4, "b", 1, 5))

    def passed():
        return wh.sql(f"SELECT id FROM {'{store}.good' if layout else orders.name + ' WHERE status = 1'} ORDER BY id")

    assert orders.check(task_id="a", rules=[FIRST], max_failed_rate=0, **layout)["rows_waiting"] == 2
    assert (passed(), orders.errors()) == ([(1,), (4,)], [])
    assert orders.check(task_id="b", rules=[SECOND], **layout)["rows_held"] == 1
    command(orders, "waive", "--key", "2", "--rule", "1", "--reason", "Agreed")
    orders.check(task_id="a", rules=[FIRST], **layout)
    assert passed() == [(1,), (2,), (3,), (4,)]


def test_released_rows_are_judged_by_their_own_tasks_rules(wh):
    orders = Orders(wh, (10, "a", 1, 5), (11, "a", 2, 500), (12, "a", 4, 5), (20, "a", 3, 500))
    orders.check(on=1, **HIGH)
    wh.sql(f"DELETE FROM {orders.name} WHERE id = 10")
    orders.check(**LOW)
    assert (orders.statuses(), orders.errors()) == ([1, 7, 0], [(10, "size", "deleted")])
    orders.check(**HIGH)
    assert orders.statuses() == [1, 6, 0]


def test_a_row_that_is_edited_into_another_tasks_filter_is_that_tasks(wh):
    orders = Orders(wh, (1, "a", 1, 500))
    small, large = ({**task, "where": f"customer = '{name}'"} for task, name in ((LOW, "a"), (HIGH, "b")))
    orders.check(**large)
    orders.check(**small)
    orders.set(1, "customer = 'b'")
    orders.check(**small)
    assert (orders.statuses(), orders.errors()) == ([1], [(1, "size", "corrected")])


def test_a_filter_that_changes_with_each_run_resolves_no_earlier_error(wh):
    orders = Orders(wh, (1, "a", 1, -5), (2, "b", 2, 5))
    orders.check(task_id="b", rules=[SMALL])
    for id_ in (1, 2, 2):
        orders.check(where=f"id = {id_}")
    assert orders.statuses() == [6, 1]


@pytest.mark.parametrize("monitor_first", [False, True])
def test_a_check_that_only_reads_keeps_to_its_own_errors_and_holds(wh, monitor_first):
    orders = Orders(wh, (1, "a", 1, -5), (2, "a", 2, 5), (3, "b", 1, 500))
    tasks = [{}, {"task_id": "monitor", "rules": [SMALL], "status_column": None, "hold_by": None}]
    for task in tasks[:: -1 if monitor_first else 1] * 2:
        assert orders.check(**task)["rows_failed"] == 1
    assert orders.statuses() == [6, 7, 1]
    ((held,),) = wh.sql(
        "SELECT held_view FROM {store}.dq_checked_tables WHERE passed_view IS NULL AND settings LIKE '%customer%'"
    )
    assert wh.sql(f"SELECT id FROM {held}") == [(2,)]
    assert command(orders, "explain", "--key", "2")["state"] == "held"


def test_a_renamed_task_takes_over_its_errors(wh):
    orders = Orders(wh, (1, "a", 1, -5), (2, "a", 2, 5))
    orders.check(task_id="old")
    orders.check(task_id="new")
    orders.add((3, "b", 1, -5))
    orders.check(task_id="new", rules=[{**POSITIVE, "min": -9}])
    assert orders.statuses() == [1, 1, 1]


def test_tasks_that_share_a_file_follow_its_edits_together(wh, saved):
    orders = Orders(wh, (1, "a", 1, -5))
    shared = {"rules": None, "rules_file": saved(POSITIVE)}
    for task_id in ("daily", "hourly", "daily"):
        orders.check(task_id=task_id, **shared)
    saved({**POSITIVE, "min": -9})
    orders.check(task_id="hourly", **shared)
    assert orders.statuses() == [1]


def test_one_error_goes_on_where_two_tasks_come_to_agree(wh):
    orders = Orders(wh, (1, "a", 1, -5))
    orders.check(task_id="a", rules=[FIRST])
    for task_id in ("b", "a"):
        assert orders.check(task_id=task_id, rules=[{**FIRST, "min": 1}])["rows_failed"] == 1
    assert orders.errors() == [(1, "1", "retired"), (1, "1", None)]


def test_tasks_that_would_undo_each_others_holds_are_refused_until_both_change(wh):
    orders = Orders(wh, (1, "a", 1, -5), (2, "a", 2, 5))
    a, b = {"task_id": "a"}, {"task_id": "b", "rules": [SMALL]}
    orders.check(**a)
    orders.check(**b)
    with pytest.raises(AirflowFailException, match="The task a decides the same statuses with `hold_by`"):
        orders.check(**b, hold_by=None)
    assert orders.statuses() == [6, 7]
    orders.check(**a, hold_by=None)
    orders.check(**b, hold_by=None)
    assert orders.statuses() == [6, 1]


@pytest.mark.parametrize("sql", ["amount > (SELECT MAX(n) FROM {data}.caps)", "CAST(customer AS INTEGER) > 9"])
def test_a_task_whose_rule_no_longer_runs_holds_up_its_rows_until_it_is_retired(wh, sql):
    orders = Orders(wh)
    caps = wh.create("caps", "n int")
    orders.check(task_id="gone", where="id > 1", rules=[{"id": 1, "violated_when": sql.format(data=wh.data)}])
    wh.sql(f"DROP TABLE {caps}")
    orders.add((1, "a", 1, 5), (2, "b", 1, 5))
    assert (orders.check()["rows_waiting"], orders.statuses()) == (1, [1, 0])
    assert "--task NAME" in command(orders, "explain", "--key", "2")["next_step"]
    command(orders, "rules", "retire", "--task", "gone")
    orders.check()
    assert orders.statuses() == [1, 1]


def test_a_draft_is_counted_and_strands_nothing(wh, saved):
    orders = Orders(wh, (1, "a", 1, -5), (2, "b", 1, 500))
    orders.check(on=1)
    orders.set(1, "amount = 5")
    tried = command(orders, "check", "--rules", saved(POSITIVE, SMALL), exit_code=1)
    assert (tried["drafts"], [rule["rows_failed"] for rule in tried["rules"]]) == (["small"], [0, 1])
    assert (orders.statuses(), orders.errors()) == ([1, 1], [(1, "positive", "corrected")])


def test_a_check_by_hand_keeps_to_the_rows_of_the_task_whose_rules_it_has(wh, saved):
    orders = Orders(wh, (1, "a", 1, 500), (10, "b", 1, 500))
    orders.check(**LOW)
    orders.check(**HIGH)
    orders.set(1, "amount = 5")
    command(orders, "check", "--rules", saved(*LOW["rules"]))
    assert orders.statuses() == [1, 1]


def test_two_files_checked_by_hand_keep_their_errors_apart_and_a_task_adopts_them(wh, saved):
    orders = Orders(wh, (1, "a", 1, -5))
    layout = ["--key", "id", "--status-column", "status", "--passed-status", "1"]
    command(orders, "check", *layout, "--rules", saved(FIRST, name="a.yaml"), exit_code=1)
    command(orders, "check", *layout, "--rules", saved(SECOND, name="b.yaml"), exit_code=1)
    assert orders.statuses() == [6]
    orders.check(rules=[{**FIRST, "min": -9}])
    assert orders.statuses() == [1]


def test_explain_names_an_absent_rule_and_the_command_that_retires_it(wh):
    orders = Orders(wh, (1, "a", 1, -5), (2, "a", 2, 5))
    orders.check()
    assert "still has that rule" in command(orders, "rules", "retire", "--rule", "positive", exit_code=2)["error"]
    orders.set(1, "amount = 5")
    orders.check(rules=[{**POSITIVE, "id": "renamed"}])
    for key in "12":
        advice = command(orders, "explain", "--key", key)["next_step"]
        assert advice.endswith(f"dq rules retire --table {orders.name} --rule positive")
    assert command(orders, "rules", "retire", "--rule", "positive")["errors_retired"] == 1
    orders.check(rules=[{**POSITIVE, "id": "renamed"}])
    assert orders.statuses() == [1, 1]
