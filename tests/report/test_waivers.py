"""Stewards waive errors and revoke waivers, in the pages and with `dq waive`."""

from datetime import timedelta

import pytest

from airflow_dq_provider.store.base import now
from tests.rules.orders import POSITIVE, SMALL, Orders
from tests.support.command import dq_json, dq_on

local = pytest.mark.engines("duckdb")
REASON = "It's <b>fine</b>; 100% \\ --"


@pytest.fixture
def orders(wh):
    orders = Orders(wh, (1, "a", 1, -11), (2, "a", 2, 5), (3, "b", 1, -21), (4, "c", 1, -22))
    orders.check()
    orders.page = f"table?name={wh.data}_orders"
    return orders


def test_waived_rows_are_released_and_a_revoked_waiver_is_rechecked_whatever_the_window(orders, steward):
    page = steward.open(orders.page).press("Waive selected", [0], reason=REASON, expires="30d")
    assert page.notices.startswith("Waived 1 error.")
    assert page.rows("Held rows", "id", "which fails") == [("2", "awaiting a run")]
    page = steward.open(f"{orders.page}&search=-2").press("Waive all 2 that match", reason="Refunds")
    assert page.facts["state"] == "awaiting a run"
    page = steward.open(orders.page)
    assert page.rows("Waivers", "id", "reason", "by") == [
        ("3", "Refunds", "ann"),
        ("4", "Refunds", "ann"),
        ("1", REASON, "ann"),
    ]
    assert page.rows("Waivers", "ends (UTC)")[2][0].startswith(f"{now() + timedelta(days=30):%Y-%m-%d}")
    orders.check()
    assert orders.statuses() == [1, 1, 1, 1]

    page = steward.open(orders.page).press("Revoke selected", [2])
    assert page.facts["state"] == "waivers ended"
    assert page.rows("Waivers", "ends (UTC)")[2][0].startswith("revoked by ann")
    assert (page.facts["waivers"], page.facts["waivers ended"]) == ("2", "1")
    assert page.follow("1", "Waivers").facts["state"] == "waiver ended"
    orders.check(on=9)
    assert orders.statuses() == [6, 7, 1, 1]
    row = steward.open(orders.page).follow("1", "Open errors")
    assert sorted(what for (what,) in row.rows("Its past", "what")) == [
        *["failed positive"] * 2,
        *(f"positive: {what}" for what in ("waived", "waiver ended", "waiver revoked")),
    ]
    assert "released" in [what for (what,) in row.follow("2", "Rows held behind it").rows("Its past", "what")]


@local
def test_only_what_the_steward_saw_is_waived(orders, steward):
    page = steward.open(orders.page)
    orders.set(1, "amount = -12")
    orders.check()
    for button, picks in (("Waive selected", [0, 1]), ("Waive all 3", [])):
        refused = page.press(button, picks, 422, reason="Seen")
        assert ("as you saw it" in refused.notices, refused.rows("What you typed", "reason")) == (True, [("Seen",)])
    assert page.press("Waive selected", [1], reason="Unchanged").facts["waivers"] == "1"

    page = steward.open(orders.page)
    page.press("Waive selected", [0], reason="By a colleague")
    assert "as you saw it" in page.press("Waive all 2", status=422, reason="Seen").notices


@local
def test_a_refused_waiver_keeps_what_was_chosen_and_typed(orders, steward):
    page = steward.open(orders.page)
    assert "Nothing is selected" in page.press("Waive selected", status=422, reason="x").notices
    for typed, cause in (
        ({"reason": " "}, "needs a reason"),
        ({"reason": "x" * 1001}, "limit is 1,000"),
        ({"expires": "2020-01-01"}, "would have expired"),
    ):
        assert cause in page.press("Waive selected", [1], 422, **{"reason": "x", **typed}).notices
    refused = page.press("Waive selected", [1, 2], 422, reason=REASON, expires="soon")
    assert refused.press("Waive", expires="1w").rows("Waivers", "id", "reason") == [("3", REASON), ("4", REASON)]


@local
def test_a_null_key_is_never_waived(wh, steward):
    Orders(wh, (None, "a", 1, 5), (2, "a", 2, 5), (3, "b", 1, -1)).check()
    page = steward.open(f"table?name={wh.data}_orders").press("Waive all 1", reason="All of them")
    assert page.rows("Open errors", "id", "rule", "rows held") == [("NULL", "dq_key", "1")]
    assert page.rows("Held rows", "behind", "which fails") == [("id=NULL", "dq_key")]


@pytest.mark.engines("postgres")
def test_a_waiver_that_meets_a_running_check_can_be_sent_again(wh, orders, steward, monkeypatch):
    monkeypatch.setattr("airflow_dq_provider.report.sources.PATIENCE", 0.1)
    page = steward.open(orders.page)
    with wh.engine() as engine, engine.lock(engine.catalog.relation(orders.name).name, None):
        busy = page.press("Waive selected", [0], 503, reason=REASON)
    assert not busy.soup.select("[http-equiv=refresh]")
    assert busy.press("Send it again").rows("Waivers", "reason") == [(REASON,)]


@local
def test_the_command_waives_lists_and_revokes_several(wh):
    orders = Orders(wh, (1, "a", 1, -11), (2, "b", 1, -21), (3, "c", 1, -22), (4, "d", 1, 500), (5, "e", 1, 600))
    orders.check(rules=[POSITIVE, SMALL])

    def waive(*words):
        return dq_json(wh, "waive", "--table", orders.name, "--by", "ann", "--reason", "Known", *words)

    def waived(*words):
        return sorted(int(error["key"]["id"]) for error in waive("--list", *words)["errors"])

    for too_little in ([], ["--rule", "small"], ["--key", "1"], ["--search", " "]):
        assert "Choose the errors" in dq_on(wh, "waive", "--table", orders.name, *too_little, exit_code=2).output
    assert waive("--search", "rr", "--dry-run")["count"] == 0
    assert (waive("--search", "-2", "--dry-run")["count"], waived()) == (2, [])
    assert (waive("--search", "-2")["errors"], waived()) == (2, [2, 3])
    assert (
        "id=1 has no open error"
        in dq_on(
            wh, "waive", "--table", orders.name, "--key", 4, "--key", 1, "--rule", "small", "--reason", "x", exit_code=2
        ).output
    )
    assert waive("--key", "id=4", "--key", "id=5", "--rule", "small")["errors"] == 2
    assert (waive("--all")["errors"], waived("--rule", "positive")) == (1, [1, 2, 3])
    assert waive("--revoke", "--all", "--rule", "small")["errors"] == 2
    assert "Waived errors: 5" in dq_on(wh, "waive", "--table", orders.name, "--list").output
    orders.check(on=9, rules=[POSITIVE, SMALL])
    assert orders.statuses() == [1, 1, 1, 6, 6]
