"""Cascades to other tables, unique indexes, and tables with many columns."""

from dataclasses import replace

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException

from airflow_dq_provider.engines.postgres.dialect import PostgresDialect
from airflow_dq_provider.jobs.scrub import table as cleaned_table
from tests.scrub.support import MARK, Sheet, counts, on_local_engines, on_postgres, rule

BLANK = rule("blank", "not_null", "set_null")


def refer(wh, name, parent, action):
    wh.sql(
        f"CREATE TABLE {{data}}.{name} (v TEXT UNIQUE REFERENCES {{data}}.{parent} (v) ON UPDATE {action})",
        f"INSERT INTO {{data}}.{name} VALUES ('a')",
    )


@on_postgres
def test_a_cascade_is_refused_only_where_undo_could_not_reverse_it(wh):
    sheet = Sheet(wh, ["a", "b"], "v TEXT UNIQUE")
    refer(wh, "child", "t", "CASCADE")
    for apply in (False, True):
        with pytest.raises(AirflowFailException, match=r"change of v on to \w+.child.*cells: 1, one at id=1"):
            sheet.run([BLANK], apply=apply)
    marked = sheet.apply([MARK])
    assert wh.sql("SELECT v FROM {data}.child") == [("a!",)]
    sheet.undo(marked)
    refer(wh, "grandchild", "child", "SET NULL")
    with pytest.raises(AirflowFailException, match=r"on to \w+.grandchild"):
        sheet.apply([MARK])
    assert counts(sheet.apply([BLANK], where="id = 2")) == (1, 1)
    assert (sheet.rows(), wh.sql("SELECT * FROM {data}.child, {data}.grandchild")) == (["a", None], [("a", "a")])


@on_postgres
def test_an_undo_does_not_cut_off_the_rows_that_refer_to_a_filled_cell_by_now(wh):
    sheet = Sheet(wh, [None], "v TEXT UNIQUE")
    filled = sheet.apply([rule("fill", "is_null", "set", "a")])
    refer(wh, "child", "t", "CASCADE")
    with pytest.raises(AirflowFailException, match="no undo could reverse"):
        sheet.undo(filled)
    assert counts(sheet.undo(filled, force=True)) == (1, 1)


@on_local_engines
def test_a_preview_warns_of_values_that_a_unique_index_would_refuse(wh):
    sheet = Sheet(wh, [("a", 1), ("a!", 1), ("b", 1), ("B!", 2), ("c", None), ("c!", None)], "v text, n int")
    wh.sql("CREATE UNIQUE INDEX pair ON {data}.t (v, n)", "CREATE UNIQUE INDEX folded ON {data}.t (LOWER(v))")
    for where, conflicts in [("id = 1", 4), ("id = 3", 2), ("id = 5", 2), ("id > 0", None)]:
        assert sheet.run([MARK], where=where).get("unique_conflicts") == conflicts
    preview = sheet.run([MARK], where="id = 3")
    assert sheet.stored("dq_runs", "message", preview) == [
        ("Applying this would fail: 2 rows would break the UNIQUE constraint on (v).",)
    ]
    with pytest.raises(AirflowFailException, match=r"(?i)unique|duplicate"):
        sheet.apply_preview(preview)


@on_local_engines
def test_each_unique_index_is_listed_once_since_each_costs_a_preview_a_scan(wh):
    wh.sql("CREATE TABLE {data}.t (id int PRIMARY KEY, v text)", "CREATE UNIQUE INDEX plain ON {data}.t (v)")
    with wh.engine() as engine:
        indexes = engine.catalog.unique_indexes(engine.catalog.relation(f"{wh.data}.t").name)
    assert sorted(part.strip('"') for index in indexes for part in index.parts) == ["id", "v"]


@on_postgres
def test_a_partial_index_and_one_that_counts_nulls_are_read_as_they_are(wh):
    sheet = Sheet(wh, [("a", 1), ("b", 1), ("c", 0)], "v text, n int")
    wh.sql("CREATE UNIQUE INDEX ON {data}.t (v) NULLS NOT DISTINCT WHERE n = 1")
    assert sheet.run([BLANK])["unique_conflicts"] == 2
    assert "unique_conflicts" not in sheet.run([BLANK], where="id > 1")


@on_postgres
def test_four_hundred_columns(wh):
    names = [f"c{n}" for n in range(400)]
    before = [tuple(f"value {n}" for n in range(400)), ("",) * 399 + ("last",)]
    sheet = Sheet(wh, before, ", ".join(f"{name} text" for name in names))
    cleaned = sheet.apply(
        [rule(name, "compare", "set", "-", name, op="<>", than="x", where="id = 1") for name in names]
    )
    assert (counts(cleaned), sheet.rows()) == ((1, 400), [("-",) * 400, before[1]])


@pytest.mark.sampled(0)
@pytest.mark.either_plan
def test_batches_of_columns_from_preview_to_undo(wh, monkeypatch):
    monkeypatch.setattr(cleaned_table, "_COLUMNS_PER_BATCH", 2)
    before = [("a", "b", 1), ("", "", 1), ("a", "", 2), ("", "", 2)]
    sheet = Sheet(wh, before, "v text, w text, n int")
    # The last rule sees the row as it was, though its column is in another batch.
    rules = [
        MARK,
        MARK | {"id": "w", "column": "w"},
        rule("n", "compare", "set", 0, "n", op="=", than=1, where="v <> 'a!'"),
    ]
    applied = sheet.apply_preview(sheet.run(rules))
    assert (counts(applied), sheet.rows()) == ((3, 5), [("a!", "b!", 0), ("", "", 0), ("a!", "", 2), before[3]])
    sheet.undo(applied)
    assert sheet.rows() == before


@on_postgres
@pytest.mark.parametrize(("room", "sender"), [(1000, "This run"), (15_000, "The undo of this run")])
def test_more_sql_than_the_warehouse_takes_is_refused_before_it_is_sent(wh, monkeypatch, room, sender):
    sheet = Sheet(wh, ["a"])
    small = replace(PostgresDialect.capabilities, statement_bytes=room, bills_statements=True)
    monkeypatch.setattr(PostgresDialect, "capabilities", small)
    with pytest.raises(AirflowFailException, match=f"{sender} would send .* PostgreSQL takes {room:,}"):
        sheet.apply([MARK])
    assert sheet.rows() == ["a"]
