"""A steward's day in Chromium, inside Airflow's own UI."""

import os
import re

import pytest
from playwright.sync_api import expect

from airflow_dq_provider.operators import RuleCheckOperator
from tests.e2e.airflow import SCRIPT

STORE = "/data-quality"


class Desk:
    """A browser window, and the frame in which Airflow shows the pages."""

    def __init__(self, browser, airflow, **settings):
        self.airflow = airflow
        self.window = browser.new_page(
            base_url=airflow.address, **{"viewport": {"width": 1360, "height": 900}, **settings}
        )
        self.window.set_default_timeout(60_000)
        self.pages = self.window.frame_locator("iframe")

    def log_in(self, user):
        self.window.locator("input[name=username]").fill(user)
        self.window.locator("input[name=password]").fill(self.airflow.passwords[user])
        self.window.locator("button[type=submit]").click()

    def start(self, user):
        self.window.goto("/")
        self.log_in(user)
        self.window.get_by_role("link", name="Quality").click()
        return self

    def sees(self, *texts):
        for text in texts:
            expect(self.pages.locator("body")).to_contain_text(text)

    def follow(self, text, section="body"):
        self._leave_by(self.pages.locator(section).get_by_role("link", name=text, exact=True).last)

    def press(self, text, section="body", **fields):
        for name, value in fields.items():
            self.pages.locator(section).locator(f"[name={name}]:not([type=hidden])").fill(value)
        self._leave_by(self.pages.locator(section).get_by_role("button", name=text))

    def _leave_by(self, control):
        """Waits for the next page, so that nothing is read from or typed into the old one."""
        control.evaluate("control => control.ownerDocument.body.classList.add('left')")
        control.click()
        self.pages.locator("body:not(.left) .origin").wait_for(state="attached")

    def picture(self, name, **options):
        if folder := os.environ.get("DQ_SCREENSHOTS"):
            self.window.screenshot(path=f"{folder}/{name}.png", **options)


@pytest.fixture(scope="module")
def night(airflow):
    return airflow.last_night()["dag_run_id"]


@pytest.fixture(scope="module")
def desk(browser, airflow, night):
    return Desk(browser, airflow).start("admin")


def test_a_steward_finds_why_an_order_is_held_waives_the_cause_and_takes_it_back(desk, airflow, night):
    (held, customer, cause), *_ = airflow.sql(
        "SELECT max(dq_k0), dq_hold_by, dq_b0 FROM dq.dq_holds_sales_orders JOIN sales.orders ON order_id = dq_k0 "
        "WHERE dq_hold_by IN (SELECT customer FROM sales.orders WHERE status = 6 GROUP BY 1 HAVING count(*) = 1) "
        "GROUP BY 2, 3 ORDER BY length(dq_hold_by) DESC, 1"
    )

    def statuses():
        return airflow.sql("SELECT status FROM sales.orders WHERE order_id IN (%s, %s) ORDER BY 1", cause, held)

    desk.sees("Needs attention", "held behind")
    desk.picture("airflow-overview")
    desk.follow("sales.orders", "#checked-tables")
    desk.sees("known_country", SCRIPT)
    assert "ran" not in [each.title() for each in desk.window.frames]
    desk.picture("airflow-table")
    desk.press("Search", search=customer)
    desk.sees("Nothing matches")
    desk.follow(str(held), "#held-rows")
    desk.sees("Failed rows ahead of it", "Correct or delete each blocking row")
    desk.pages.get_by_role("checkbox").first.check()
    desk.picture("airflow-row")
    desk.press("Waive selected", reason="Agreed with the customer", expires="30d")
    desk.sees("Waived 1 error.", "No error stops this row now")
    airflow.clear("dq_nightly", night, "check")
    assert statuses() == [(1,), (1,)]

    desk.follow("sales.orders", ".links")
    desk.sees("Agreed with the customer")
    desk.press("Revoke all 1")
    desk.sees("Revoked 1 waiver.", "by admin")
    airflow.clear("dq_nightly", night, "check")
    assert statuses() == [(6,), (7,)]


def test_paging_keeps_its_place_and_a_trend_opens_from_the_keyboard(desk):
    desk.follow("Overview", "nav")
    desk.pages.locator("#checked-tables summary").first.press("Enter")
    expect(desk.pages.locator("#checked-tables .points").first).to_be_visible()
    desk.follow("sales.orders", "#checked-tables")
    desk.follow("Next", "#held-rows")
    desk.sees("Rows 51 to")
    expect(desk.pages.get_by_role("heading", name="Held rows")).to_be_in_viewport()


def test_a_steward_tries_a_rule_and_saves_it_and_the_next_check_applies_it(desk, airflow, monkeypatch):
    desk.follow("Rules", "nav")
    desk.follow("Add a rule")
    desk.pages.locator("[name=check]").select_option("length")
    desk.press("Show the check's fields", table="sales.customers", id="short_email", column="email")
    desk.press("Try", max="20")
    ((failing,),) = airflow.sql("SELECT count(*) FROM sales.customers WHERE length(email) > 19")
    desk.sees("0 of the table's")
    desk.press("Try", max="19")
    desk.sees(f"{failing} of the table's", "Some rows that would fail")
    desk.picture("airflow-editor")
    desk.press("Save")
    desk.sees("Added the rule.", "max: 19")
    monkeypatch.setenv("AIRFLOW_CONN_SAMPLE", airflow.warehouse)
    check = RuleCheckOperator(task_id="by_hand", conn_id="sample", table="sales.customers", key=["customer"])
    assert check.execute({})["rows_failed"] == failing > 0


def test_the_other_pages_and_the_ways_between_them_and_airflow(desk, night):
    desk.follow("Extreme dates", "nav")
    desk.pages.get_by_role("button", name="Copy").first.click()
    desk.sees("9999-01-01", "Copied")
    for menu, table, text in (
        ("Profiles", "sales.orders", "suggested type"),
        ("History", "sales.customer_history", "sales.customer_history"),
        ("Cleaning", "sales.orders", "dq scrub"),
    ):
        desk.follow(menu, "nav")
        desk.follow(table, "main")
        desk.sees(text)
    desk.pages.get_by_role("link", name="Airflow run dq_nightly").click()
    expect(desk.window).to_have_url(re.compile("/dags/dq_nightly/runs/scheduled"))
    desk.window.get_by_role("link", name="Data quality").click()
    desk.sees("date_scan.summary", "rows checked")
    desk.picture("airflow-run")
    desk.window.goto(f"/dags/dq_nightly/runs/{night}/tasks/check/details")
    desk.window.goto(desk.window.locator(f"a[href*='{STORE}/run']").get_attribute("href"))
    expect(desk.window.locator("body")).to_contain_text("rows checked")


def test_a_viewer_is_led_to_the_login_and_sees_no_value_and_no_form(browser, airflow, night):
    viewer = Desk(browser, airflow)
    viewer.window.goto(f"{STORE}/table?name=sales_orders")
    viewer.window.get_by_role("link", name="Log in").click()
    viewer.log_in("viewer")
    expect(viewer.window.locator("body")).to_contain_text("only to users who may read this connection")
    expect(viewer.window.locator("form")).to_have_count(0)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 1280), ("light", 375)])
def test_no_page_is_wider_than_the_screen(browser, airflow, desk, scheme, width):
    login = desk.window.context.storage_state()
    screen = Desk(browser, airflow, color_scheme=scheme, viewport={"width": width, "height": 800}, storage_state=login)
    waiting, seen = [f"{STORE}/{name}" for name in ("overview", "table?name=sales_orders", "rule")], set()
    for address in waiting:
        if (name := re.split(r"[/?#]", address)[2]) in seen or name.endswith(".csv"):
            continue
        seen.add(name)
        assert screen.window.goto(address).ok
        screen.picture(f"{name}-{scheme}-{width}", full_page=True)
        # On a phone, not even a table scrolls sideways.
        boxes = screen.window.locator("html, .scroll" if width < 640 else "html")
        assert boxes.evaluate_all("boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).length") == 0, name
        waiting += screen.window.locator(f"a[href^='{STORE}/']").evaluate_all(
            "links => links.map(a => a.getAttribute('href'))"
        )
    assert seen >= {"overview", "table", "row", "rules", "rule", "dates", "profile", "cleaning"}


def test_a_check_that_fails_when_it_is_cleared_leads_the_overview(desk, airflow, night):
    airflow.sql("ALTER TABLE sales.orders RENAME TO orders_renamed")
    try:
        assert airflow.clear("dq_nightly", night, "check")["state"] == "failed"
    finally:
        airflow.sql("ALTER TABLE sales.orders_renamed RENAME TO orders")
    summary = airflow.api("GET", f"dags/dq_nightly/dagRuns/{night}/taskInstances/check/xcomEntries/dq_summary")["value"]
    assert ("failed" in summary, "rows checked" in summary) == (True, False)
    desk.window.goto("/plugin/data-quality")
    expect(desk.pages.locator("#needs-attention tbody tr").first).to_contain_text(
        re.compile("check failed.*There is no table", re.S)
    )
    desk.picture("airflow-failed")
