"""Three tables with three kinds of history become one, which a later load extends."""

from datetime import UTC, datetime

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.demo.stage import Stage, Warehouse

TABLES = """
CREATE SCHEMA IF NOT EXISTS dwh;
CREATE TABLE dwh.address (customer VARCHAR, city VARCHAR);
CREATE TABLE dwh.rating (customer VARCHAR, loaded_on DATE, rating VARCHAR);
CREATE TABLE dwh.contract (customer VARCHAR, starts_on DATE, ends_on DATE, plan VARCHAR);
INSERT INTO dwh.address VALUES ('Acme', 'Berlin'), ('Borealis', 'Oslo');
INSERT INTO dwh.rating VALUES
    ('Acme', '2024-01-01', 'A'), ('Acme', '2024-01-02', 'B'), ('Acme', '2024-01-03', 'A'), ('Acme', '2024-01-04', 'A');
INSERT INTO dwh.contract VALUES ('Acme', '2024-01-01', NULL, 'basic'), ('Borealis', '2024-01-02', NULL, 'basic')"""

CHANGES = """
UPDATE dwh.address SET city = 'Hamburg' WHERE customer = 'Acme';
UPDATE dwh.contract SET ends_on = '2024-01-06' WHERE customer = 'Borealis';
INSERT INTO dwh.contract VALUES ('Borealis', '2024-01-07', NULL, 'plus')"""

_HEADINGS = ["customer", "from", "to", "city", "rating", "plan"]
_BELIEVED = """
SELECT customer, valid_from, valid_to, city, rating, plan FROM dwh.customer_history
WHERE CAST(? AS TIMESTAMP) BETWEEN known_from AND known_to ORDER BY customer, valid_from"""


def build(warehouse: Warehouse) -> None:
    warehouse.sql(TABLES)


def play(stage: Stage) -> None:
    stage.heading("History merges: the first load, on 2024-01-05")
    build(stage)
    for table, kind, headings in (
        ("address", "no history", ["customer", "city"]),
        ("rating", "daily snapshots", ["customer", "loaded on", "rating"]),
        ("contract", "periods", ["customer", "starts on", "ends on", "plan"]),
    ):
        stage.show(f"dwh.{table}: {kind}", headings, f"SELECT * FROM dwh.{table}")
    _run(stage, 5)
    stage.say("Acme's rating went A, B, A, which stays three periods. Its two equal days became one.")

    stage.heading("History merges: Acme has moved, and Borealis changed plans two days ago")
    stage.sql(CHANGES)
    _run(stage, 9)
    stage.say("The address table has forgotten Berlin, and the history has not. It also knows what it used to believe:")
    stage.show("As believed on 2024-01-08", _HEADINGS, _BELIEVED, ["2024-01-08"])


def _run(stage: Stage, day: int) -> None:
    as_of = datetime(2024, 1, day, tzinfo=UTC)
    result = stage.run_dag("dq_history_merge", as_of)["merge"]
    output.stdout.print(output.counts_table("Result", result))
    stage.show("dwh.customer_history, as believed now", _HEADINGS, _BELIEVED, [as_of.date().isoformat()])
