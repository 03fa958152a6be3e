"""What `dq rules convert` writes, prints and refuses."""

import pytest

from tests.support.command import dq

TESTS = """
models:
  - {name: a, columns: [{name: id, tests: [unique]}]}
  - {name: b, columns: [{name: id, tests: [not_null, is_even]}]}
"""
CONTRACT = "apiVersion: v3.1.0\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "schema.yml").write_text(TESTS)


def test_it_writes_a_valid_file_per_table_and_lists_the_rest(tmp_path):
    said = dq("rules", "convert", "schema.yml", "out", "--from", "dbt", exit_code=1).stdout
    assert "Not converted: schema.yml, line 4: is_even_b_id: is_even has no translation." in said
    assert "Rules written to out: 2. Tables: 2. Not converted exactly: 1." in said
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["a.yaml", "b.yaml"]
    dq("rules", "validate", "out")


@pytest.mark.parametrize(("out", "existing"), [(".", "b.yaml"), ("schema.yml", "schema.yml")])
def test_it_overwrites_no_file_and_then_writes_none(out, existing, tmp_path):
    (tmp_path / existing).write_text(TESTS)
    assert f"{existing} exists" in dq("rules", "convert", "schema.yml", out, "--from", "dbt", exit_code=2).output
    assert (tmp_path / existing).read_text() == TESTS
    assert not (tmp_path / "a.yaml").exists()


@pytest.mark.parametrize(
    ("name", "text", "options", "message"),
    [
        ("gone.yml", None, "dbt", "no file or folder"),
        ("gone.yml", None, "odcs", "Cannot read"),
        ("m.json", "{", "dbt", "not valid JSON"),
        ("m.json", "[]", "dbt", "not dbt's manifest.json"),
        ("m.json", '{"metadata": {"dbt_schema_version": "/manifest/"}}', "dbt", "not a manifest as dbt writes it"),
        ("s.yml", "- a", "dbt", "not one of dbt's files"),
        ("s.yml", "models: {a: 1}", "dbt", "line 1: `models` must be a list"),
        ("s.yml", "models:\n  - tests: [unique]", "dbt", "line 2: each entry of `models` needs a `name`"),
        ("s.yml", CONTRACT, "dbt", "holds no tests"),
        ("s.yml", TESTS, "odcs", "not an ODCS 3 contract"),
        ("s.yml", "apiVersion: v2.2.0", "odcs", "not an ODCS 3 contract"),
        ("s.yml", CONTRACT + "schema: [{name: a, properties: [{name: b, unique: 7}]}]", "odcs", "true or false"),
        ("s.yml", CONTRACT + "servers: [{server: prod}]", "odcs --server prd", "prod"),
        ("s.yml", CONTRACT, "odcs --adapter postgres", "--adapter has no meaning"),
        ("s.yml", TESTS, "dbt --var day", "NAME=VALUE"),
    ],
)
def test_bad_input_is_refused(name, text, options, message, tmp_path):
    if text:
        (tmp_path / name).write_text(text)
    assert message in dq("rules", "convert", name, "out", "--from", *options.split(), exit_code=2).output
    assert not (tmp_path / "out").exists()
