"""A contract becomes a project that fails where the contract is broken."""

from pathlib import Path

import pytest
import yaml

from tests.convert.shop import ago
from tests.convert.support import convert, reasons, rules_in, verdicts

CONTRACT = Path(__file__).parent / "parcels.odcs.yaml"
#: Those that the faults stay within.
KEPT = {
    *("column_types", "code_integer", "id_integer", "depot_integer"),
    *("one_same_pair", "quote_is_text", "sum", "up_to_a_fifth", "one_copy"),
}


@pytest.mark.engines("duckdb", "postgres")
def test_good_rows_pass_and_each_fault_is_found(wh, tmp_path):
    convert(CONTRACT, tmp_path, "odcs", "--schema", wh.data)
    wh.create("depots", "land text, code int", [("DE", 1), ("NO", 2)])
    wh.create("parcel", "id int, label text, country text, depot int, weight decimal, email text, sent_at timestamptz")
    wh.sql(
        f"INSERT INTO {{data}}.parcel VALUES (1, 'A1', 'DE', 1, 31.5, 'a@example.org', {ago(1)}), "
        f"(2, 'AB2', 'NO', 2, 1, 'b@example.org', {ago(1)})"
    )
    good = verdicts(wh, tmp_path, exit_code=0)
    assert set(good.values()) == {"pass"}
    wh.sql(
        "INSERT INTO {data}.parcel VALUES (2, 'A1', 'DE', 1, 0, 'a@example.org', NULL), "
        "(NULL, 'x', 'O''X', 300, 99.25, NULL, NULL), (5, NULL, NULL, NULL, NULL, 'n/a', NULL)",
        f"UPDATE {{data}}.parcel SET sent_at = {ago(3)}, label = CASE label WHEN 'AB2' THEN 'ABC2' ELSE label END",
    )
    others = {**dict.fromkeys(KEPT, "pass"), "one_invalid": "warn", "up_to_a_fifth": "warn", "valid_in_3_0": "warn"}
    assert verdicts(wh, tmp_path) == dict.fromkeys(good, "fail") | others


@pytest.mark.parametrize(("options", "schema"), [((), "dev"), (("--server", "prod"), "prod")])
def test_the_server_gives_the_schema_and_the_team_the_owner(options, schema, tmp_path):
    convert(CONTRACT, tmp_path / "out.yaml", "odcs", *options)
    project = yaml.safe_load((tmp_path / "out.yaml").read_text())
    assert project["vars"] == {"schema": schema}
    assert {table["owner"] for table in project["tables"]} == {"logistics"}


def converted(folder, fields, version="v3.1.0", exit_code=1, **more):
    schema = [{"name": "t", "properties": [{"name": "id", "required": True}, {"name": "a", **fields}]}]
    (folder / "c.yaml").write_text(yaml.safe_dump({"apiVersion": version, "schema": schema, **more}))
    return convert(folder / "c.yaml", folder / "out.yaml", "odcs", exit_code=exit_code), rules_in(folder / "out.yaml")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"requierd": True}, "Did you mean"),
        ({"logicalType": "object"}, "Give a `physicalType`"),
        ({"items": {"logicalType": "string"}}, "do not look inside"),
        ({"semanticType": "measure"}, "not a column"),
        ({"logicalTypeOptions": {"minItems": 1}}, "has no check"),
        ({"logicalTypeOptions": {"format": "yyyy-MM-dd"}}, "has no check"),
        ({"logicalTypeOptions": {"pattern": "(?=a)"}}, "ookahead"),
        ({"logicalTypeOptions": {"multipleOf": "1) OR (1"}}, "not a number"),
        ({"relationships": [{"to": "other.yaml#/schema/t/properties/id"}]}, "another contract"),
        ({"relationships": [{"to": "t.nothing"}]}, "no property 'nothing'"),
        ({"quality": [{"type": "text", "description": "Good."}]}, "prose"),
        ({"quality": [{"type": "custom", "engine": "soda"}]}, "another tool"),
        ({"quality": [{"metric": "nullValues"}]}, "no operator"),
        ({"quality": [{"metric": "nulls", "mustBe": 0}]}, "not one of"),
        ({"quality": [{"metric": "nullValues", "mustBe": "none"}]}, "not a number"),
        ({"quality": [{"metric": "nullValues", "mustBe": 0, "unit": "kg"}]}, "unit kg"),
        ({"quality": [{"metric": "nullValues", "mustBe": 0, "severity": "odd"}]}, "taken as error"),
        ({"quality": [{"metric": "invalidValues", "arguments": {"pattern": "a"}, "mustBe": 3}]}, "upper limit"),
        ({"quality": [{"query": "SELECT 1 FROM {model}", "mustBe": 1}]}, "placeholder {model}"),
    ],
)
def test_what_is_not_converted_is_listed_and_the_rest_is_written(fields, reason, tmp_path):
    result, rules = converted(tmp_path, fields)
    (gap,) = result["not_converted"]
    assert reason in gap["reason"]
    assert "c.yaml, line " in gap["place"]
    assert "id_required" in rules


def test_other_service_levels_are_listed(tmp_path):
    result, _ = converted(tmp_path, {}, slaProperties=[{"property": "retention", "value": 3, "unit": "y"}])
    assert list(reasons(result)) == ["retention"]


def test_in_version_3_0_an_exclusive_limit_is_a_flag(tmp_path):
    options = {"minimum": 0, "exclusiveMinimum": True, "maximum": 9, "exclusiveMaximum": False}
    _, rules = converted(tmp_path, {"logicalTypeOptions": options}, "v3.0.2", exit_code=0)
    assert (rules["a_exclusiveMinimum"]["op"], rules["a_exclusiveMinimum"]["value"]) == (">", 0)
    assert rules["a_maximum"]["max"] == 9
