"""The SQL of rule checks on the warehouses that cannot be started here."""

from airflow_dq_provider.jobs.rules import library, registry, stewards, waivers
from airflow_dq_provider.jobs.rules.job import check_rules, dry_run
from airflow_dq_provider.jobs.rules.sources import written_rules
from airflow_dq_provider.jobs.rules.spec import RuleCheck, RuleSource
from airflow_dq_provider.jobs.rules.stopped_rows import ErrorFilter
from tests.support.snapshots import RUN, each_engine, off_the_record, snapshot

TABLES = {
    "sales.feed": (
        "id int, customer text, entered timestamp, amount decimal, status int",
        [(1, "a", "2024-01-02 10:00", -5, 0), (2, "a", "2024-01-02 11:00", 5, 0), (3, "b", "2024-01-02 12:00", 5, 0)],
    )
}
HELD_BY_CUSTOMER = {
    "table": "sales.feed",
    "key": ["id"],
    "time_column": "entered",
    "status_column": "status",
    "passed_status": 1,
    "hold_by": ["customer"],
    "window_start": "2024-01-02",
    "window_end": "2024-01-03",
}
RULES = [
    {"id": "positive", "table": "sales.feed", "column": "amount", "violated_when": "amount < 0"},
    {"id": "named", "table": "sales.feed", "column": "customer", "check": "not_empty"},
]

TYPED = {
    "sales.typed": (
        "id text, name text, other text, n int, price decimal, ratio float, ok bool, "
        "day date, clock time, seen timestamp, zoned timestamptz",
        [(None, "x", "y", 1, 2, 0.5, True, "2024-01-02", "10:00", "2024-01-02 10:00", "2024-01-02 10:00Z")],
    ),
    "sales.codes": "code text",
}
CHECKS = [
    {"column": "name", "check": "not_null", "where": "n <> 0"},
    {"column": "name", "check": "is_empty", "negate": True},
    {"column": "name", "check": "compare", "op": "like", "value": "X\\_%"},
    {"column": "name", "check": "compare", "op": "<>", "other_column": "other"},
    {"column": "name", "check": "length", "min": 1, "max": 5},
    {"column": "name", "check": "matches", "pattern": "[0-9]{3}"},
    {"column": "name", "check": "contains", "pattern": "a*$", "ignore_case": True},
    {"column": "name", "check": "in_list", "values": ["A", None, "O'Neil"]},
    {"column": "name", "check": "in_list", "values": ["Zoë"], "ignore_case": True},
    {"column": "name", "check": "format", "format": "uuid"},
    {"column": "name", "check": "library", "library": "weekday_name"},
    {"column": "name", "check": "in_query", "query": "SELECT code FROM sales.codes"},
    {"column": "name", "check": "compare", "op": "=", "query": "SELECT code FROM sales.codes"},
    {"column": "name", "check": "unique", "columns": ["name", "n"]},
    {"column": "price", "check": "range", "min": 0, "max": 9.5},
    {"column": "ratio", "check": "range", "min": 0.1},
    {"column": "ok", "check": "compare", "op": "=", "value": True},
    {"column": "day", "check": "range", "max": "9999-12-31"},
    {"column": "clock", "check": "range", "max": "18:00"},
    {"column": "seen", "check": "range", "min": "2024-01-01 10:00:00.25"},
    {"column": "zoned", "check": "range", "min": "2024-01-01T09:00+09:00"},
]


@each_engine
def test_first_run_with_statuses_and_holds(engine_name):
    with snapshot(engine_name, "rules", TABLES, existing=()) as store:
        summary = check_rules(store, RUN, RuleCheck.parse({**HELD_BY_CUSTOMER, "rules": RULES})).summary
    assert (summary["rows_checked"], summary["rows_failed"], summary["rows_held"]) == (3, 1, 1)


@each_engine
def test_every_check_on_a_table_that_is_only_read(engine_name):
    rules = [{"id": number, **check} for number, check in enumerate(CHECKS)]
    spec = RuleCheck.parse({"table": "sales.typed", "key": ["id"], "rules": rules, "passed_view": "passed"})
    with snapshot(engine_name, "rules_checks", TYPED) as store:
        assert check_rules(store, RUN, spec).summary["rows_failed"] == 1


@each_engine
def test_dry_run(engine_name):
    spec = RuleCheck.parse({"table": "sales.feed", "key": ["id"], "rules": RULES[:1]})
    with snapshot(engine_name, "rules_dry_run", TABLES) as store:
        assert dry_run(store, RUN, spec).summary["errors"] == 1


@each_engine
def test_stored_rules_and_a_waiver(engine_name):
    with snapshot(engine_name, "rules_stewards", TABLES) as store:
        library.import_rules(store, written_rules(RuleSource.parse({"rules": RULES})), None, "rules")
        with off_the_record(store, keeping=r"(?is)\A[^;]*SELECT [^;]*FROM \S+dq_rules\b"):
            check_rules(store, RUN, RuleCheck.parse({**HELD_BY_CUSTOMER, "rule_ids": ["positive"]}))
        checked = registry.checked_table(store, "sales.feed")
        assert stewards.explain(checked, stewards.parse_key(checked, ["2"]))["state"] == "held"
        waivers.waive(
            checked, ErrorFilter(keys=stewards.parse_keys(checked, ["1"]), rule_id="positive"), "A refund", "ann"
        )


@each_engine
def test_table_rules_in_a_counted_check(engine_name):
    table_rules = [
        {"check": "row_count", "anomaly": True, "group_by": "customer"},
        {"check": "freshness", "column": "entered", "max_age": "26h"},
        {"check": "metric", "sql": "AVG(amount)", "where": "id > 1", "min": 0},
        {"check": "metric", "sql": "SUM(amount)", "equals_query": "SELECT SUM(amount) AS total FROM sales.feed"},
        {
            "check": "references",
            "columns": ["id", "customer"],
            "ref_table": "sales.feed",
            "ref_columns": "id, customer",
        },
    ]
    rules = [*RULES, *({"id": number, **rule} for number, rule in enumerate(table_rules))]
    window = {name: HELD_BY_CUSTOMER[name] for name in ("table", "time_column", "window_start", "window_end")}
    with snapshot(engine_name, "rules_counted", TABLES) as store:
        summary = check_rules(store, RUN, RuleCheck.parse({**window, "rules": rules})).summary
    assert (summary["rows_failed"], summary["rules_failed"]) == (1, [])
