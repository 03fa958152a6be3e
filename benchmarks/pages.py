"""The pages over a million open errors: connecting, querying and rendering."""

from functools import partial

from airflow_dq_provider.report import html
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.report.site import PAGES
from airflow_dq_provider.store.base import Store
from benchmarks.harness import race, warehouse
from tests.support.warehouse import Warehouse


def show(wh: Warehouse, page: str, **parameters: object) -> None:
    with wh.engine() as engine:
        built = PAGES[page](Reader(Store(engine, wh.store)), **parameters)
    assert built.facts["open errors"] == 1_000_000
    html.render({"page": built}, lambda link: "?", [])


def main() -> None:
    from airflow_dq_provider.operators import RuleCheckOperator

    for engine in ("duckdb", "postgres"):
        with warehouse(engine) as wh:
            print(engine)
            wh.sql(
                "CREATE TABLE {data}.feed AS SELECT n AS id, n % 100000 AS customer, "
                "CASE WHEN n <= 1000000 THEN -n ELSE n END AS amount FROM generate_series(1, 1100000) AS numbers (n)",
                "ANALYZE {data}.feed",
            )
            rules = [{"id": "positive", "column": "amount", "check": "range", "min": 0}]
            wh.run(RuleCheckOperator, table=f"{wh.data}.feed", key="id", hold_by="customer", order_by="id", rules=rules)
            wh.sql("VACUUM ANALYZE")
            table = partial(show, wh, "table", name=f"{wh.data}_feed")
            pages = {
                "Overview": partial(show, wh, "overview"),
                "A table": table,
                "Its page 200": partial(table, errors_page=200, held_page=200),
                "A search that finds one row": partial(table, search="-987654"),
            }
            race(pages, rounds=3)
