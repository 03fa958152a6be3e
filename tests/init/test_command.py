"""Which tables `dq init` reads, which files it writes, and what it does when it cannot."""

import json

import pytest

from airflow_dq_provider.jobs.init import job
from airflow_dq_provider.operators import RuleCheckOperator
from tests.faults.test_accounts import PASSWORD, log_in_as_reader
from tests.init.shop import entries, init, open_shop
from tests.support.command import dq, dq_json, dq_on

pytestmark = pytest.mark.engines("duckdb", "postgres")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "checks"


def test_a_second_run_adds_only_the_new_tables(wh, folder):
    wh.create("a", "id int")
    init(wh, folder)
    [file] = folder.iterdir()
    file.write_text(edited := file.read_text() + "# mine\n")
    table = wh.create("b", "id int")
    result = json.loads(init(wh, folder, "--json").stdout)
    assert ([each["table"] for each in result["written"]], result["kept"]) == ([table], [f"{wh.data}.a"])
    assert file.read_text() == edited

    file.unlink()
    (folder / "all.yaml").write_text(f"vars: {{schema: {wh.data}}}\n" + edited.replace(f"{wh.data}.a", "${schema}.A"))
    assert "Left alone: 2 tables" in init(wh, folder).stdout
    assert not file.exists()


def test_a_table_that_fails_does_not_stop_the_rest(wh, folder):
    wh.create("z", "word text", [("one",)])
    wh.sql(
        "CREATE VIEW {data}.broken AS SELECT * FROM {data}.z WHERE CAST(word AS INTEGER) > 0",
        "CREATE VIEW {data}.partly AS SELECT CAST(word AS INTEGER) AS number, word FROM {data}.z",
    )
    result = init(wh, folder, exit_code=2)
    assert f"{wh.data}.broken was left out" in result.stderr
    assert "the column number gets no rule" in result.stderr
    assert entries(folder).keys() == {"partly", "z"}


@pytest.mark.engines("postgres")
def test_an_account_that_can_only_read_some_tables(wh, folder, monkeypatch):
    open_shop(wh)
    wh.sql(
        f"CREATE ROLE {{data}} LOGIN PASSWORD '{PASSWORD}'",
        "ALTER ROLE {data} SET default_transaction_read_only = on",
        "GRANT USAGE ON SCHEMA {data} TO {data}",
        "GRANT SELECT ON {data}.orders, {data}.visits TO {data}",
    )
    log_in_as_reader(wh, monkeypatch)
    result = dq("init", folder, "--conn", "reader", "--schemas", wh.data, "--include", "orders,visits")
    assert f"its foreign key to {wh.data}.customers gets no rule" in result.stderr
    assert not [rule for entry in entries(folder).values() for rule in entry["rules"] if "references" in rule]


@pytest.mark.engines("postgres")
def test_partitions_covering_indexes_and_keys_that_were_never_validated(wh, folder):
    wh.sql(
        "CREATE TABLE {data}.parent (a int PRIMARY KEY) PARTITION BY RANGE (a)",
        "CREATE TABLE {data}.part PARTITION OF {data}.parent DEFAULT",
        "CREATE TABLE {data}.child (b int, c int)",
        "CREATE UNIQUE INDEX ON {data}.child (b) INCLUDE (c)",
        "INSERT INTO {data}.child VALUES (1, 1)",
        "ALTER TABLE {data}.child ADD FOREIGN KEY (c) REFERENCES {data}.parent NOT VALID",
    )
    init(wh, folder)
    found = entries(folder)
    assert found.keys() == {"parent", "child"}
    assert list(found["child"]["rules"]) == ["columns", "has_rows", "b_unique", "c_references"]
    assert found["child"]["rules"]["c_references"]["severity"] == "warn"


@pytest.mark.engines("duckdb")
def test_stores_and_error_tables_are_left_out(wh, folder):
    table = wh.create("t", "id int", [(1,)])
    rules = [{"id": "r", "column": "id", "check": "not_null"}]
    wh.run(RuleCheckOperator, table=table, key="id", rules=rules, error_table=f"{wh.data}.problems")
    wh.create("old_t", "id int")
    assert [each["table"] for each in dq_json(wh, "init", folder, "--exclude", "old_*")["written"]] == [table]


def test_odd_names_get_files_that_run(wh, folder):
    names = ["a/b", "a:b", "${x}", "Dot.ted", "äö ü", *(["Case", "case"] if wh.name == "postgres" else [])]
    for name in names:
        wh.sql(
            f'CREATE TABLE {{data}}."{name}" ("${{y}}" INTEGER PRIMARY KEY, "a, b" TEXT, " no " TEXT, "null" TEXT)',
            f"INSERT INTO {{data}}.\"{name}\" SELECT n, 'x', (ARRAY['${{z}}', 'a,b', '007', 'null', ''])[1 + n % 5], "
            "'y' FROM generate_series(1, 200) AS s (n)",
        )
    init(wh, folder)
    assert len({file.name.casefold() for file in folder.iterdir()}) == len(names)
    assert all('" no "_in_list' in entry["rules"] for entry in entries(folder).values())
    dq_on(wh, "run", folder)


@pytest.mark.engines("duckdb")
def test_only_large_tables_are_sampled(wh, folder, monkeypatch):
    monkeypatch.setattr(job, "_ROWS_READ_WHOLE", 3000)
    open_shop(wh)
    init(wh, folder, "--sample-percent", 50, "--include", "visits,orders")
    assert "from a sample of" in (folder / f"{wh.data}.visits.yaml").read_text()
    found = entries(folder)
    assert found["visits"]["rules"]["device_not_null"]["severity"] == "warn"
    assert "severity" not in found["orders"]["rules"]["amount_not_null"]


@pytest.mark.engines("duckdb")
def test_mistakes(wh, folder, tmp_path):
    assert "no table or view" in init(wh, folder, exit_code=2).stderr
    wh.create("t", "id int")
    assert "no schema" in dq_on(wh, "init", folder, "--schemas", "nowhere", exit_code=2).stderr
    assert "`include`" in init(wh, folder, "--include", "x*", exit_code=2).stderr
    assert "Name a folder" in init(wh, tmp_path / "checks.yaml", exit_code=2).stderr
    assert not folder.exists()
    folder.touch()
    assert "Cannot make the folder" in init(wh, folder, exit_code=2).stderr
