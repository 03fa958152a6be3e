"""Cleaning against one hand-written UPDATE for each rule, and its growth with the length of a chain."""

from functools import partial

from airflow_dq_provider.operators import ScrubOperator
from benchmarks.harness import race, warehouse
from tests.scrub.support import PHONES, rule
from tests.support.warehouse import Warehouse

ROWS = 1_000_000
COLUMNS = "abcde"
GOOD_PHONE = r"^\(\d{3}\) \d{3}-\d{4}$"

# Each rule of a project: its pattern, its replacement, and a value that needs it. {n} is four digits.
NAMES = [
    (r"^\s+", "", "  Ann Lee {n}"),
    (r"\s+$", "", "Ann Lee {n} "),
    (r"\s{2,}", " ", "Ann   Lee {n}"),
    (r"[#*]", "", "Ann Lee #{n}"),
    (r"(\w+), (\w+)", r"\2 \1", "Lee, Ann {n}"),
]


def load(wh: Warehouse, table: str, clean: str, dirty: list[str]) -> None:
    """One row in twenty is dirty in every column, each in another way."""

    def text(value: str) -> str:
        return f"replace('{value}', '{{n}}', (1000 + id % 9000)::text)"

    ways = " ".join(f"WHEN {n} THEN {text(value)}" for n, value in enumerate(dirty))
    cells = ", ".join(
        f"CASE WHEN id % 20 = 0 THEN CASE (id / 20 + {n}) % {len(dirty)} {ways} END ELSE {text(clean)} END AS {column}"
        for n, column in enumerate(COLUMNS)
    )
    wh.sql(
        f"DROP TABLE IF EXISTS {table}",
        f"CREATE TABLE {table} AS SELECT id, {cells} FROM generate_series(1, {ROWS}) AS id",
        f"ALTER TABLE {table} ADD PRIMARY KEY (id)",
        f"VACUUM ANALYZE {table}",
    )


def compare(wh: Warehouse, chain: list[dict[str, object]], updates: list[str], clean: str, dirty: list[str]) -> None:
    by_hand, ours = f"{wh.data}.by_hand", f"{wh.data}.ours"
    statements = [f"UPDATE {by_hand} SET {update.replace('@', column)}" for column in COLUMNS for update in updates]
    rules = [{**step, "id": f"{column}_{step['id']}", "column": column} for column in COLUMNS for step in chain]

    def reset() -> None:
        for table in (by_hand, ours):
            load(wh, table, clean, dirty)
        wh.sql("CHECKPOINT")

    contenders = {
        f"{len(statements)} UPDATEs in one transaction, with no log": lambda: wh.sql("BEGIN", *statements, "COMMIT"),
        "ScrubOperator, with its log": partial(wh.run, ScrubOperator, table=ours, key="id", cleaning=rules, apply=True),
    }
    race(contenders, reset, rounds=3)
    assert not wh.sql(f"SELECT * FROM {by_hand} EXCEPT SELECT * FROM {ours} LIMIT 1")
    [(written,)] = wh.sql(f"SELECT COUNT(*) FROM {ours} WHERE NOT xmin = (SELECT xmin FROM {ours} WHERE id = 1)")
    assert written == ROWS // 20
    print(f"Both give the same table. ScrubOperator wrote {written:,} rows.")


def against_updates(wh: Warehouse) -> None:
    print(f"PostgreSQL, {ROWS:,} rows, 5% dirty. Names: five rules on each of five columns, none terminating.")
    chain = [
        rule(n, "contains", "replace_all", value, pattern=pattern, terminate=False)
        for n, (pattern, value, _) in enumerate(NAMES)
    ]
    updates = [
        f"@ = regexp_replace(@, '{pattern}', '{value}', 'g') WHERE @ ~ '{pattern}'" for pattern, value, _ in NAMES
    ]
    compare(wh, chain, updates, "Ann Lee {n}", [dirty for *_, dirty in NAMES])

    print("Phones: five terminating rules on each of five columns. The one that keeps needs no UPDATE.")
    spellings = [f"^{step['when']['pattern']}$" for step in PHONES if step["action"] == "replace"]
    updates = [rf"@ = regexp_replace(@, '{pattern}', '(\1) \2-\3') WHERE @ ~ '{pattern}'" for pattern in spellings]
    updates.append(f"@ = '(000) 000-0000' WHERE @ !~ '{GOOD_PHONE}'")
    compare(wh, PHONES, updates, "(555) 123-{n}", ["555 123-{n}", "555 123{n}", "555123{n}", "call me"])


def growth(wh: Warehouse) -> None:
    rows = ROWS // 20
    print(f"{wh.name}: previews of {rows:,} rows, on each of which every rule fires.")
    wh.sql(f"CREATE TABLE {{data}}.chain AS SELECT id, '<0>' || id AS v FROM generate_series(1, {rows}) AS g(id)")
    steps = [rule(n, "contains", "replace_all", f"<{n + 1}>", pattern=f"<{n}>", terminate=False) for n in range(80)]
    preview = partial(wh.run, ScrubOperator, table=f"{wh.data}.chain", key="id")
    race({f"{length} rules": partial(preview, cleaning=steps[:length]) for length in (10, 20, 40, 80)}, rounds=3)


def main() -> None:
    with warehouse("postgres") as wh:
        against_updates(wh)
        growth(wh)
    with warehouse("duckdb") as wh:
        growth(wh)
