"""Suggested types and rules, and the commands."""

from decimal import Decimal

import pytest
import yaml

from airflow_dq_provider.operators import ProfileTableOperator
from tests.init.shop import open_shop
from tests.profile.support import check_suggestions, create_columns, profile
from tests.support.command import dq_json, dq_on


@pytest.mark.engines("duckdb", "postgres")
def test_the_narrowest_type_is_suggested(wh):
    columns = {
        "SMALLINT": ("int", [-32768, 32767]),
        "INTEGER": ("float", [32768.0]),
        "BIGINT": ("decimal", [Decimal(2**31)]),
        "DECIMAL(5,2)": ("float", [999.9, -0.01]),
        "DECIMAL(3,3)": ("decimal", [Decimal("0.1250")]),
        "VARCHAR(3)": ("text", ["äöü", ""]),
        "VARCHAR(1)": ("text", [""]),
        "DATE": ("date", ["2024-01-01"]),
    }
    table = create_columns(wh, "t", **columns, third=("float", [1 / 3]), long=("float", [1e14, 0.5]))
    found = profile(wh, table)
    assert [found[name]["suggested_type"].upper() for name in columns] == list(columns)
    assert found["third"]["suggested_type"] == found["long"]["suggested_type"] == found["third"]["data_type"]


@pytest.mark.sampled(0)
@pytest.mark.always_on("duckdb", "postgres", "teradata_plan", "hana_plan")
def test_suggested_rules_pass_their_own_data_and_catch_other_data(wh, tmp_path):
    file = tmp_path / "rules.csv"  # the other tests write YAML
    table = create_columns(
        wh,
        "t",
        channel=("text", ["NO", "de "] * 100),
        name=("text", ["Al", "Grace"]),
        price=("float", [0.1, 19.99] * 100),
        seen=("timestamp", ["2024-01-01 10:00:00.25", "2024-01-01 10:00:00.75"]),
    )
    assert {name.lower(): text.lower() for name, text in check_suggestions(wh, table, file, "--exact").items()} == {
        "id_not_null": "id not_null",
        "id_unique": "id unique",
        "channel_not_null": "channel not_null",
        "channel_in_list": "channel in_list values=['no', 'de ']",
        "price_not_null": "price not_null",
        "price_range": "price range min=0",
    }
    wh.insert("t", [(200, "NO", "Adelaide", 2000.0, "2025-01-01 00:00:00"), (201, "no", None, -1.0, None)])
    result = dq_json(wh, "check", "--table", table, "--key", "id", "--rules", file, exit_code=1)
    assert (result["rows_failed"], result["errors"]) == (1, 2)


@pytest.mark.engines("duckdb", "postgres")
def test_declared_keys_reach_the_command_and_the_profile(wh):
    open_shop(wh)
    table = f"{wh.data}.order_lines"
    printed = dq_on(wh, "rules", "suggest", "--table", table).stdout
    rules = {rule["id"]: rule for rule in yaml.safe_load(printed)["rules"]}
    assert len(printed.splitlines()) == 1 + len(rules)
    assert rules["order_id_line_unique"]["description"] == "Declared primary key"
    assert rules["order_id_references"]["ref_table"] == f"{wh.data}.orders"
    stored = profile(wh, table)["order_id"]["suggested_rules"]
    assert [rule["check"] for rule in stored] == ["unique", "references", "not_null"]


@pytest.mark.engines("duckdb")
def test_rules_keep_to_the_rows_and_the_run_that_they_came_from(wh, tmp_path):
    table = create_columns(wh, "t", **{" odd name ": ("int", [1] * 20 + [-1])})
    file = tmp_path / "rules.yaml"
    rules = check_suggestions(wh, table, file, "--where", "id < 20")
    assert rules['" odd name "_not_null'] == '" odd name " not_null where id < 20'
    for wrong, message in [(file, "exists"), (tmp_path / "rules.txt", ".csv"), (tmp_path / "no" / "a.csv", "folder")]:
        assert message in dq_on(wh, "rules", "suggest", wrong, "--table", table, exit_code=2).stderr
    assert wh.sql("SELECT COUNT(*) FROM {store}.dq_profiled_tables") == [(1,)]  # refused before the table was read

    run_id = wh.run(ProfileTableOperator, table=table, sample_percent=99.9999)["dq_run_id"]
    wh.insert("t", [(3, 4000)])
    suggest = ["rules", "suggest", "--table", table, "--columns", "id", "--run-id"]
    shared = {"table": table, "column": "id", "severity": "warn"}
    assert dq_json(wh, *suggest, run_id)["rules"] == [
        {"id": "id_not_null", "check": "not_null", "description": "No NULL in 21 rows", **shared},
    ]
    assert "has no profile" in dq_on(wh, *suggest, "other", exit_code=2).stderr
    empty = ["rules", "suggest", "--table", wh.create("empty", "n int")]
    assert [rule["check"] for rule in dq_json(wh, *empty)["rules"]] == ["schema"]
    assert "no values" in dq_on(wh, *empty, "--columns", "n", exit_code=2).stderr


@pytest.mark.engines("duckdb")
def test_the_command_prints_a_summary_then_the_drift(wh):
    table = create_columns(wh, "t", **{"[red]\x1b": ("int", [1, 2, 2]), "word": ("text", ["a"])})
    printed = dq_on(wh, "profile", "--table", table, "--fail-on-drift").stdout
    lines = [[cell.strip() for cell in line.split("│")[1:-1]] for line in printed.splitlines()]
    assert printed.startswith(f"{table}: 3 rows")
    for line in (["", "id", "[red]\\x1b", "word"], ["Mean", "1", "1.66667", "1"], ["NULLs", "0", "0", "2"]):
        assert line in lines
    assert "no earlier profile" in printed
    assert "No drift since" in dq_on(wh, "profile", "--table", table).stdout
    thirds = wh.create("thirds", "x float", [(1e-9 / 3,), (1e-9,)])
    printed = dq_on(wh, "profile", "--table", thirds, "--columns", "x,").stdout
    assert {repr(1e-9 / 3), "5e-10", "6.66667e-10", "8.33333e-10"} <= set(printed.split())

    wh.sql(f"ALTER TABLE {table} DROP COLUMN word")
    result = dq_json(wh, "profile", "--table", table, "--fail-on-drift", exit_code=1)
    assert (result["drift"], result["drift_found"][0]["column_name"], len(result["profile"])) == (1, "word", 2)
