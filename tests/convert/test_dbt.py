"""dbt's files and manifests become projects that give dbt's verdicts."""

import json

import pytest
import yaml

from tests.convert import shop
from tests.convert.support import convert, reasons, rules_in, verdicts
from tests.support.command import dq


@pytest.mark.engines("duckdb", "postgres")
@pytest.mark.always_on("duckdb", "postgres")
def test_the_converted_project_gives_dbts_verdicts(wh, tmp_path):
    shop.convert_files(wh, shop.PROJECT, tmp_path)
    for state, statements in shop.STATES.items():
        wh.sql(*statements)
        expected = shop.expected(state)
        del expected[shop.OWN_TEST]
        if wh.name == "duckdb" and state == "faulty":
            expected["expect_null_regex"] = "pass"  # only on PostgreSQL does the package take NULL for a mismatch
        found = verdicts(wh, tmp_path)
        assert {name: found.get(name) for name in expected} == expected, state


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.yaml"


def schema_file(folder, *tests, **model):
    document = {"models": [{"name": "orders", "columns": [{"name": "id", "data_tests": list(tests)}], **model}]}
    (folder / "schema.yml").write_text(yaml.safe_dump(document))
    return folder / "schema.yml"


def test_names_owners_and_tags_come_along(out):
    convert(shop.PROJECT / "models" / "marts" / "schema.yml", out, "dbt", "--schema", "prod", exit_code=1)
    project = yaml.safe_load(out.read_text())
    assert project["vars"] == {"schema": "prod"}
    assert [(table["table"], table["owner"], table["tags"]) for table in project["tables"]] == [
        ("${schema}.customer", "crm", ["marts"]),
        ("${schema}.orders", "finance", ["marts"]),
    ]
    assert rules_in(out)["accepted_values_orders_status__new__shipped"]["tags"] == ["codes"]
    assert "switched_off" not in rules_in(out)


@pytest.mark.parametrize(
    ("test", "reason"),
    [
        ({"dbt_utils.sequential_values": {}}, "has no translation"),
        ({"not_null": {"arguments": {"colour": 1}}}, "`colour`"),
        ({"accepted_values": {}}, "needs the argument `values`"),
        ({"accepted_values": {"values": "a"}}, "must be a list"),
        ({"relationships": {"to": "ref('nowhere')", "field": "id"}}, "not among the files"),
        ({"not_null": {"where": "day > {{ dbt.current_timestamp() }}"}}, "cannot be resolved"),
        ({"not_null": {"where": "day > {{ var('day', 1) }}"}}, "Give --var day=VALUE"),
        ({"not_null": {"where": "{{ env_var('HOME') }}"}}, "Give --var HOME=VALUE"),
        ({"not_null": {"severity": "loud"}}, "neither error nor warn"),
        ({"not_null": {"fail_calc": "max(id)"}}, "needs the test's own SQL"),
        ({"not_null": {"config": {"wher": "id > 0"}}}, "`wher` is unknown"),
        ({"not_null": None, "severity": "warn"}, "indented below it"),
        ({"dbt_expectations.expect_column_values_to_match_regex": {"regex": "(?=a)"}}, "ookahead"),
    ],
)
def test_a_test_that_is_not_converted_is_listed_and_the_rest_are_written(test, reason, tmp_path, out):
    (gap,) = convert(schema_file(tmp_path, "unique", test), out, "dbt", exit_code=1)["not_converted"]
    assert reason in gap["reason"]
    assert "schema.yml, line " in gap["place"]
    assert "unique_orders_id" in rules_in(out)


@pytest.mark.parametrize(
    ("model", "reason"),
    [
        ({"config": {"materialized": "ephemeral"}}, "has no table"),
        ({"versions": [{"v": 1}]}, "has versions"),
        ({"data_test": ["not_null"]}, "Did you mean 'data_tests'"),
        ({"constraints": [{"type": "check", "expression": "id > 0"}]}, "Write a test for it"),
    ],
)
def test_what_a_model_keeps_from_being_converted_is_listed(model, reason, tmp_path, out):
    (gap,) = convert(schema_file(tmp_path, "unique", **model), out, "dbt", exit_code=1)["not_converted"]
    assert reason in gap["reason"]


def test_two_tests_of_one_name_both_stay(tmp_path, out):
    convert(schema_file(tmp_path, "not_null", {"not_null": {"where": "id > 0"}}), out, "dbt")
    assert list(rules_in(out)) == ["not_null_orders_id", "not_null_orders_id_2"]


def manifest_file(folder, *tests, **more):
    """The fields that are read, of a manifest as dbt 1.11 writes it."""
    model = {"resource_type": "model", "name": "orders", "database": "db", "relation_name": '"db"."prod"."Orders"'}
    nodes = {"model.shop.orders": model}
    for name, macro, fields in tests:
        kwargs = {"column_name": "id", "model": "{{ get_where_subquery(ref('orders')) }}"}
        nodes[f"test.shop.{name}"] = {
            **{"resource_type": "test", "name": name, "package_name": "shop", "attached_node": "model.shop.orders"},
            "test_metadata": {"name": macro, "kwargs": kwargs, "namespace": None},
            "config": {"severity": "ERROR", "fail_calc": "count(*)", "warn_if": "!= 0", "error_if": "!= 0"},
            "depends_on": {"macros": [f"macro.{'dbt' if macro == 'unique' else 'shop'}.test_{macro}"]},
            **fields,
        }
    metadata = {"dbt_schema_version": "https://schemas.getdbt.com/dbt/manifest/v12.json", "adapter_type": "postgres"}
    (folder / "manifest.json").write_text(json.dumps({"metadata": metadata, "nodes": nodes, **more}))
    return folder / "manifest.json"


def test_a_manifest_gives_the_sql_of_other_tests_unless_it_is_that_of_one_moment(tmp_path, out):
    compiled = {"compiled_code": "select * from prod.orders where id <= 0"}
    manifest = manifest_file(
        tmp_path,
        ("generic", "unique", compiled),
        ("own", "positive", compiled),
        ("redefined", "not_null", compiled),
        ("parsed_only", "positive", {}),
        ("momentary", "recent", compiled),
        ("in_target", "unique", {"config": {"where": "id in (select id from {{ target.schema }}.new)"}}),
        macros={
            "macro.shop.test_recent": {"depends_on": {"macros": ["macro.shop.today"]}},
            "macro.shop.today": {"macro_sql": "{{ run_started_at }}"},
        },
        unit_tests={"unit_test.shop.sums": {"name": "sums"}},
    )
    assert reasons(convert(manifest, out, "dbt", exit_code=1)).keys() == {
        "parsed_only",
        "momentary",
        "in_target",
        "sums",
    }
    assert yaml.safe_load(out.read_text())["tables"][0]["table"] == 'prod."Orders"'
    query = {"check": "metric", "query": f"SELECT count(*) FROM ({compiled['compiled_code']}) dq_found", "max": 0}
    assert rules_in(out) == {
        "generic": {"id": "generic", "column": "id", "check": "unique", "max_failed_rows": 0},
        "own": {"id": "own", **query},
        "redefined": {"id": "redefined", **query},
    }


def test_a_manifest_takes_no_schema(tmp_path, out):
    said = dq("rules", "convert", manifest_file(tmp_path), out, "--from", "dbt", "--schema", "x", exit_code=2).output
    assert "names each table's schema" in said
