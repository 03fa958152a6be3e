"""Years of loads that each wrote "no end" in their own way, then a correction."""

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.demo.stage import Stage, Warehouse

_TABLES = """
CREATE SCHEMA IF NOT EXISTS hr;
CREATE TABLE hr.contracts AS
SELECT n AS contract_id, DATE '2015-01-01' + n::INTEGER AS starts_on,
       CASE WHEN n % 40 = 0 THEN DATE '9999-01-01' WHEN n % 250 = 1 THEN DATE '9000-12-31'
            WHEN n % 2 = 0 THEN DATE '9999-12-31' ELSE DATE '2024-01-01' + n::INTEGER END AS ends_on
FROM range(1, 1001) AS numbers (n);
CREATE TABLE hr.people AS
SELECT n AS person_id,
       CASE WHEN n % 100 = 0 THEN DATE '0001-01-01' ELSE DATE '1975-01-01' + 20 * n::INTEGER END AS born_on,
       CASE WHEN n % 25 = 0 THEN '00000000' WHEN n = 7 THEN '20240231' ELSE '20240115' END AS badge_dt
FROM range(1, 401) AS numbers (n);
CREATE TABLE hr.shifts AS
SELECT TIMESTAMP '2024-01-01 06:00' + INTERVAL (8 * n) HOUR AS starts_at FROM range(500) AS numbers (n)"""

_BANK = """
SELECT table_name, column_name, date_value, presence_count FROM dq.dq_extreme_dates
ORDER BY table_name, column_name, presence_count DESC"""
_EXPRESSION = (
    "SELECT null_expression FROM dq.dq_date_columns WHERE table_name = 'contracts' AND column_name = 'ends_on'"
)


def build(warehouse: Warehouse) -> None:
    warehouse.sql(_TABLES)


def play(stage: Stage) -> None:
    build(stage)
    stage.heading("Extreme dates: the first scan")
    stage.say("9999-12-31 is the agreed way to write 'no end', so it is not reported. badge_dt is text.")
    _run(stage)

    stage.heading("Extreme dates: the next run finds nothing due, and reads no table")
    _run(stage, show_bank=False)

    stage.heading("Extreme dates: the offered expression cleans contracts.ends_on, and all is rescanned")
    ((expression,),) = stage.sql(_EXPRESSION)
    stage.say(expression)
    stage.sql(f"UPDATE hr.contracts SET ends_on = {expression}")
    _run(stage, refresh_days=0)
    stage.say("See the expression for each column:")
    stage.say(f"  dq dates nulls --conn {stage.warehouse}")


def _run(stage: Stage, show_bank: bool = True, **params: int) -> None:
    result = stage.run_dag("dq_extreme_dates", None, **params)["date_scan.summary"]
    output.stdout.print(output.counts_table("Result", result))
    if show_bank:
        stage.show("The bank", ["table", "column", "value", "rows"], _BANK)
