"""The pages over a million open errors, and over 2,000 tables: connecting, querying and rendering."""

from functools import partial

from airflow_dq_provider.operators import RuleCheckOperator
from airflow_dq_provider.report import html
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.report.site import PAGES
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.rules import CHECKED_TABLE_LOG, RESULT_LOG
from airflow_dq_provider.store.run_log import RUN_LOG
from benchmarks.harness import race, warehouse
from tests.report.tasks import run_task
from tests.rules.orders import Orders
from tests.support.warehouse import Warehouse

RULES = [{"id": "positive", "column": "amount", "check": "range", "min": 0, "owner": "sales"}]
DAYS = 30


def show(wh: Warehouse, errors: int, page: str, **parameters: object) -> None:
    with wh.engine() as engine:
        built = PAGES[page](Reader(Store(engine, wh.store)), **parameters)
    assert built.facts["open errors"] == errors
    html.render({"page": built}, html.Frame(lambda link: "?"))


def many_errors(wh: Warehouse) -> None:
    wh.sql(
        "CREATE TABLE {data}.feed AS SELECT n AS id, n % 100000 AS customer, "
        "CASE WHEN n <= 1000000 THEN -n ELSE n END AS amount FROM generate_series(1, 1100000) AS numbers (n)",
        "ANALYZE {data}.feed",
    )
    wh.run(RuleCheckOperator, table=f"{wh.data}.feed", key="id", hold_by="customer", order_by="id", rules=RULES)
    wh.sql("VACUUM ANALYZE")
    table = partial(show, wh, 1_000_000, "table", name=f"{wh.data}_feed")
    pages = {
        "Overview": partial(show, wh, 1_000_000, "overview"),
        "A table": table,
        "Its page 200": partial(table, errors_page=200, held_page=200),
        "A search that finds one row": partial(table, search="-987654"),
    }
    race(pages, rounds=3)


def copy_table(wh: Warehouse, first: int, last: int) -> None:
    """What the store has of `orders`, again under other names, with a run for each of `DAYS` days."""
    for start in range(first, last + 1, 200):
        wh.sql(
            "; ".join(
                f"CREATE TABLE {{store}}.dq_{kind}_t{n} AS SELECT * FROM {{store}}.dq_{kind}_{{data}}_orders"
                for n in range(start, min(start + 200, last + 1))
                for kind in ("errors", "holds")
            )
        )
    table = {"table_name": "'t' || n", "name_suffix": "'t' || n", "error_table": "'{store}.dq_errors_t' || n"}
    run = {"dq_run_id": "md5(n || ' ' || d)", "task_id": "'t' || n", "run_id": "'scheduled__' || d"}
    times = ("logical_date", "window_start", "window_end", "started_at", "logged_at")
    run |= {name: f"{name} - d * INTERVAL '1 day' - INTERVAL '2 hours'" for name in times}
    for log, days in ((CHECKED_TABLE_LOG, 1), (RUN_LOG, DAYS), (RESULT_LOG, DAYS)):
        values = ", ".join((table | run).get(name, name) for name in log.columns)
        wh.sql(
            f"INSERT INTO {{store}}.{log.name} SELECT {values} FROM {{store}}.{log.name}, "
            f"generate_series({first}, {last}) AS tables (n), generate_series(0, {days - 1}) AS days (d) "
            "WHERE table_name = 'orders'"
        )
    wh.sql("VACUUM ANALYZE")


def count_each(wh: Warehouse, tables: int) -> None:
    """The least that a page which asks table by table must do."""
    with wh.engine() as engine:
        for n in range(1, tables):
            for kind in ("errors", "holds"):
                engine.execute(f"SELECT count(*) FROM {wh.store}.dq_{kind}_t{n}")


def many_tables(wh: Warehouse) -> None:
    run_task(wh, 1, **{**Orders(wh, (1, "a", 1, -1), (2, "a", 1, 5)).arguments, "rules": RULES})
    copy_table(wh, 1, 1999)
    pages = {
        "A bare count of each error and holds table": partial(count_each, wh, 2000),
        "Overview of 2,000 tables": partial(show, wh, 2000, "overview"),
        "One of them": partial(show, wh, 1, "table", name="t7"),
    }
    race(pages, rounds=3)


def main() -> None:
    for engine in ("duckdb", "postgres"):
        print(engine)
        for case in (many_errors, many_tables):
            with warehouse(engine) as wh:
                case(wh)
