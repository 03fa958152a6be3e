"""The dbt project in shop/, its tables in three states, and the verdicts that dbt gives on each.

`benchmarks.dbt_verdicts` checks that real dbt gives those of verdicts.txt.
"""

from pathlib import Path

from tests.convert.support import convert

PROJECT = Path(__file__).parent / "shop"
#: The project's own generic test, whose SQL only a compiled manifest has.
OWN_TEST = "positive_orders_amount"


def ago(days):
    return f"CURRENT_TIMESTAMP - INTERVAL '{days}' DAY"


#: Each follows from the one before.
STATES = {
    "empty": [
        'CREATE TABLE {data}.customer (id int, name text, email text, country text, tier int, "Is Active" boolean)',
        "CREATE TABLE {data}.orders (id int, customer_id int, status text, amount decimal(8, 2), "
        "discount decimal(8, 2), code text, ordered_at timestamptz, shipped_at timestamptz)",
        "CREATE TABLE {data}.payments (order_id int, amount decimal(8, 2), method text, loaded_at timestamptz)",
    ],
    "good": [
        "INSERT INTO {data}.customer VALUES (1, 'Ann', 'a@example.org', 'DE', 1, true), "
        "(2, 'Bo', 'b@example.org', 'FR', 2, false), (3, 'Cy', 'c@example.org', NULL, NULL, true), "
        "(4, 'Di', 'd@example.org', 'DE', 3, true)",
        f"INSERT INTO {{data}}.orders VALUES (1, 1, 'new', 10, 0, 'A1', {ago(1)}, NULL), "
        f"(2, 2, 'shipped', 20, 20, 'A2', {ago(2)}, {ago(1)}), (3, NULL, 'new', 30, NULL, 'A3', {ago(1)}, NULL)",
        f"INSERT INTO {{data}}.payments VALUES (1, 10, 'card', {ago(1)}), (2, 20, 'cash', {ago(1)}), "
        f"(3, 30, 'cash', {ago(1)})",
    ],
    "faulty": [
        "INSERT INTO {data}.customer VALUES (4, 'ann', NULL, 'DE', 9, NULL), (NULL, 'Ed', NULL, 'O''X', 1, true)",
        f"UPDATE {{data}}.orders SET discount = 0, ordered_at = {ago(5)}",
        f"INSERT INTO {{data}}.orders VALUES (2, 99, 'lost', -5, 0, NULL, {ago(9)}, {ago(12)}), "
        f"(4, 99, 'lost', 900, 0, NULL, {ago(9)}, NULL), (5, 1, NULL, 600, NULL, ' ', {ago(5)}, NULL), "
        f"(6, 2, 'new', 15, 0, 'b123', {ago(5)}, {ago(4)})",
        f"UPDATE {{data}}.payments SET loaded_at = CASE method WHEN 'card' THEN {ago(20)} ELSE {ago(5)} END",
        f"INSERT INTO {{data}}.payments VALUES (77, 1, 'cash', {ago(5)})",
    ],
}


def expected(state):
    """`error` is no verdict: dbt's test broke."""
    heading, *lines = (line.split() for line in (Path(__file__).parent / "verdicts.txt").read_text().splitlines())
    return judged({line[-1]: line[heading.index(state)] for line in lines})


def judged(verdicts):
    return {name: verdict for name, verdict in verdicts.items() if verdict != "error"}


def convert_files(wh, project, out):
    options = ("--schema", wh.data, "--var", f"raw_schema={wh.data}", "--adapter", wh.name)
    listed = convert(project, out, "dbt", *options, exit_code=1)["not_converted"]
    assert [gap["name"] for gap in listed] == [OWN_TEST]
