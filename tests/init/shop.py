"""A made-up shop that trades on weekdays, and can be moved on in time. Its SQL runs on DuckDB and PostgreSQL."""

from datetime import UTC, date, datetime, timedelta

import yaml

from tests.support.command import dq_on

TODAY = datetime.now(UTC).date()
_FIRST_DAY = TODAY - timedelta(days=200)

_TABLES = """
    CREATE TABLE {data}.currencies (code TEXT PRIMARY KEY, name TEXT NOT NULL, digits INTEGER);
    CREATE TABLE {data}.customers (
        customer_id INTEGER PRIMARY KEY, email TEXT UNIQUE, city TEXT, country TEXT, birth_date DATE, balance INTEGER);
    CREATE TABLE {data}.orders (
        order_id INTEGER PRIMARY KEY, buyer INTEGER REFERENCES {data}.customers (customer_id), ordered_at TIMESTAMP,
        shipped_at TIMESTAMP, channel TEXT, promotion TEXT, month INTEGER, amount DECIMAL(10, 2), note TEXT);
    CREATE TABLE {data}.order_lines (
        order_id INTEGER REFERENCES {data}.orders (order_id), line INTEGER, quantity INTEGER,
        PRIMARY KEY (order_id, line));
    CREATE TABLE {data}.returns (
        return_no INTEGER NOT NULL UNIQUE, item INTEGER, sale INTEGER,
        FOREIGN KEY (sale, item) REFERENCES {data}.order_lines (order_id, line));
    CREATE TABLE {data}.visits (id INTEGER, customer_id INTEGER, visited_on DATE, device TEXT, duration INTEGER);
    CREATE VIEW {data}.large_orders AS SELECT order_id, amount FROM {data}.orders WHERE amount > 100;
    INSERT INTO {data}.currencies VALUES ('EUR', 'Euro', 2), ('USD', 'Dollar', 2), ('GBP', 'Pound', 2)"""
# Row n is of day n / 20. A promotion lasts 25 days, and the prices rise.
_ROWS = """
    INSERT INTO {data}.customers SELECT n, 'c' || n || '@example.com', 'City ' || n % 7,
        (ARRAY['DE', 'FR', 'NO'])[1 + n % 3], DATE '1960-01-01' + n, n % 50 FROM <numbers> WHERE n % 10 = 0;
    INSERT INTO {data}.orders SELECT n, n - n % 10, <day> + INTERVAL '1 minute' * (480 + n % 20 * 25),
        CASE WHEN n < <end> - 40 THEN <day> + INTERVAL '2 days' END, (ARRAY['web', 'shop', 'phone'])[1 + n % 3],
        'offer ' || chr(97 + CAST(floor(n / 500) AS INTEGER)), extract(month FROM <day>), 5 + n % 97 + n / 50,
        CASE WHEN n % 9 = 0 THEN 'gift' END FROM <numbers> WHERE extract(isodow FROM <day>) < 6;
    INSERT INTO {data}.order_lines SELECT order_id, line, 1 + order_id % 4
        FROM {data}.orders, (VALUES (1), (2)) AS lines (line) WHERE order_id >= <start>;
    INSERT INTO {data}.visits SELECT n, n - n % 10, <day>, (ARRAY['phone', 'desktop'])[1 + n % 2], n % 300
        FROM <numbers>"""


def open_shop(wh, until: date = TODAY):
    wh.sql(*_TABLES.split(";"))
    trade(wh, _FIRST_DAY, until)


def trade(wh, since: date, until: date):
    start, end = (20 * (day - _FIRST_DAY).days for day in (since, until))
    parts = {
        "<numbers>": f"(SELECT CAST(i AS INTEGER) AS n FROM generate_series({start}, {end - 1}) AS s (i)) AS numbers",
        "<day>": f"(DATE '{_FIRST_DAY}' + CAST(floor(n / 20) AS INTEGER))",
        "<start>": str(start),
        "<end>": str(end),
    }
    sql = _ROWS
    for name, part in parts.items():
        sql = sql.replace(name, part)
    wh.sql(*sql.split(";"))


def init(wh, folder, *options, exit_code=0):
    return dq_on(wh, "init", folder, "--schemas", wh.data, *options, exit_code=exit_code)


def entries(folder):
    """By the table's own name, with the rules by id."""
    found = [entry for file in folder.glob("*.yaml") for entry in yaml.safe_load(file.read_text())["tables"]]
    return {each["table"].split(".", 1)[1]: each | {"rules": {r["id"]: r for r in each["rules"]}} for each in found}
