"""Refusals, retries, other writers and undo."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException

from airflow_dq_provider.jobs.scrub import job, preflight
from airflow_dq_provider.operators import ScrubOperator
from tests.scrub.support import MARK, PHONES, Sheet, counts, on_duckdb, on_local_engines, on_postgres, rule


@pytest.mark.sampled(0)
def test_a_retry_after_the_commit_changes_nothing_more(wh, monkeypatch):
    sheet = Sheet(wh, [("a", "a!"), ("b", None)], "v text, w text")
    # The second rule would fire on what the first wrote.
    rules = [MARK, rule("follow", "compare", "set", "seen", "w", op="=", other_column="v")]
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(job, "CleaningResult", lambda rows: 1 / 0)
        sheet.apply(rules, run_id="r1")
    retry = sheet.apply(rules, run_id="r1")
    assert sheet.rows() == [("a!", "a!"), ("b!", None)]
    assert counts(retry) == (2, 2)
    assert len(sheet.log(retry)) == 2

    sheet.apply([MARK], run_id="r2")
    assert counts(sheet.apply(rules, run_id="r1")) == (2, 2)
    assert sheet.rows() == [("a!!", "a!"), ("b!!", None)]


@on_local_engines
def test_a_cleared_task_cleans_what_was_loaded_again_and_undo_gives_that_back(wh):
    sheet = Sheet(wh, ["a", "b", "c"])
    sheet.apply([MARK], run_id="r1")
    sheet.edit("v = CASE id WHEN 1 THEN 'a' ELSE 'B' END", "id < 3")
    wh.insert("t", [(4, "d")])
    result = sheet.apply([MARK], run_id="r1")
    assert (sheet.rows(), counts(result)) == (["a!", "B!", "c!", "d!"], (4, 4))
    assert sheet.undo(result)["cells_skipped"] == 0
    assert sheet.rows() == ["a", "B", "c", "d"]
    sheet.apply([MARK], run_id="r1")
    assert sheet.rows() == ["a!", "B!", "c!", "d!"]


@on_local_engines
def test_a_cleared_preview_that_finds_nothing_shows_no_earlier_samples(wh):
    sheet = Sheet(wh, ["a"])
    assert sheet.stored("dq_cleaning_samples", "new_value", sheet.run([MARK], run_id="r1")) == [("a!",)]
    sheet.edit("v = NULL", "id = 1")
    assert sheet.stored("dq_cleaning_samples", "new_value", sheet.run([MARK], run_id="r1")) == []


@on_postgres
@pytest.mark.parametrize("source", ["{}.t", "{0}.one, {0}.seen"])
def test_a_retry_does_not_see_its_own_changes_through_a_subquery(wh, source):
    sheet = Sheet(wh, [1, 2, 3], "v int")
    wh.sql("CREATE VIEW {data}.seen AS SELECT * FROM {data}.t", "CREATE TABLE {data}.one AS SELECT 1 AS one")
    top = rule("top", "compare", "set", 0, op="=", query=f"SELECT MAX(v) AS v FROM {source.format(wh.data)}")
    for _ in range(2):
        sheet.apply([top], run_id="r1")
        assert sheet.rows() == [1, 2, 0]


@on_duckdb
def test_a_cleared_task_that_looks_values_up_in_another_table_cleans_new_rows(wh):
    sheet, junk = Sheet(wh, ["a"]), wh.create("junk", "word text, since date", [("a", "2024-01-01")])
    query = f"SELECT word FROM {junk} AS j WHERE EXTRACT(YEAR FROM since) IS DISTINCT FROM 1 ORDER BY word, since"
    rules = [rule("junk", "in_query", "set", "-", query=query)]
    sheet.apply(rules, run_id="r1")
    wh.insert("t", [(2, "a")])
    assert counts(sheet.apply(rules, run_id="r1")) == (2, 2)


@on_local_engines
def test_a_task_that_is_cleared_with_another_key_is_refused_and_can_still_be_undone(wh):
    sheet = Sheet(wh, [("a", 1), ("b", 1)], "v text, n int")
    with pytest.raises(AirflowFailException, match="share their key"):
        sheet.apply([MARK], run_id="r1", key="n")
    result = sheet.apply([MARK], run_id="r1")
    wh.sql("ALTER TABLE {data}.t ALTER id TYPE INTEGER")
    for key in ("id", "id, n"):
        with pytest.raises(AirflowFailException, match=r"An earlier try .* \(id\)"):
            sheet.apply([MARK], run_id="r1", key=key)
    wh.sql("ALTER TABLE {data}.t RENAME TO u")
    with pytest.raises(AirflowFailException, match="An earlier try"):
        sheet.apply([MARK], run_id="r1", table=f"{wh.data}.u")
    wh.sql("ALTER TABLE {data}.u RENAME TO t")
    assert counts(sheet.undo(result)) == (2, 2)
    sheet.apply([MARK], run_id="r1", key="id, n")
    assert sheet.rows() == [("a!", 1), ("b!", 1)]
    assert counts(sheet.undo(result)) == (2, 2)


@on_local_engines
def test_undo_refuses_a_column_that_can_no_longer_hold_its_old_values(wh):
    sheet = Sheet(wh, ["1.25"], "v decimal")
    result = sheet.apply([rule("zero", "not_null", "set", 0)])
    for column, retyped, mended in [("v", "INT", "FLOAT8"), ("v", "DECIMAL(5, 1)", "FLOAT8"), ("id", "TEXT", "INT")]:
        wh.sql(f"ALTER TABLE {sheet.name} ALTER {column} TYPE {retyped}")
        with pytest.raises(AirflowFailException, match=f"column '{column}' is now"):
            sheet.undo(result)
        wh.sql(f"ALTER TABLE {sheet.name} ALTER {column} TYPE {mended} USING CAST({column} AS {mended})")
    sheet.undo(result)
    assert sheet.rows() == [1.25]


@on_duckdb
def test_columns_with_the_names_of_work_columns_are_refused(wh):
    sheet = Sheet(wh, [("a", 1, 1, 1, 1)], "v text, dq_nth int, DQ_Value0 int, dq_done0 int, dq_score int")
    for rules, arguments in [
        ([MARK], {"key": "dq_nth"}),
        ([MARK | {"where": "dq_value0 = 1"}], {}),
        ([MARK], {"where": "dq_done0 = 1"}),
    ]:
        with pytest.raises(AirflowFailException, match="a name that cleaning uses"):
            sheet.apply(rules, **arguments)
    assert counts(sheet.apply([MARK | {"where": "dq_nth = 1"}], key="dq_score")) == (1, 1)


@on_postgres
def test_domains_and_system_types_have_their_lengths(wh):
    wh.sql("CREATE DOMAIN {data}.code AS VARCHAR(3)", "CREATE DOMAIN {data}.city AS {data}.code")
    sheet = Sheet(wh, [("a", "a", "a")], f'd {wh.data}.city, n NAME, c "char"')
    for column, value in [("d", "abc "), ("n", "é" * 32), ("c", "ab")]:
        with pytest.raises(AirflowFailException, match=f"too long for {column}"):
            sheet.apply([rule("long", "not_null", "set", value, column)])
    result = sheet.apply([MARK | {"column": "d"}, *(rule(name, "not_null", "set", "b", name) for name in "nc")])
    assert sheet.rows() == [("a!", "b", "b")]
    assert counts(sheet.undo(result)) == (1, 3)


@on_postgres
def test_a_row_edited_after_the_preview_is_cleaned_as_it_is_now(wh):
    sheet = Sheet(wh, ["call me", "call me"])
    sheet.run(PHONES)
    sheet.edit("v = CASE id WHEN 1 THEN '(555) 000-1111' ELSE '5550002222' END", "id > 0")
    assert counts(sheet.apply(PHONES)) == (1, 1)
    assert sheet.rows() == ["(555) 000-1111", "(555) 000-2222"]


@on_postgres
def test_an_edit_that_commits_during_the_run_is_not_overwritten(wh):
    sheet = Sheet(wh, ["old", "other"])
    with wh.engine() as editor, ThreadPoolExecutor() as pool:
        editor.execute(f"BEGIN; UPDATE {sheet.name} SET v = 'edited' WHERE id = 1")
        running = pool.submit(sheet.apply, [MARK])
        while not running.done() and not editor.execute("SELECT 1 FROM pg_locks WHERE NOT granted").rows:
            time.sleep(0.02)
        editor.execute("COMMIT")
    assert sheet.rows() == ["edited!", "other!"]
    assert sheet.log(running.result())[0] == (1, "v", "edited", "edited!", "mark")


@on_local_engines
def test_two_tries_at_once_clean_once(wh):
    sheet = Sheet(wh, ["a"])
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: sheet.apply([MARK], run_id="r1"), range(2)))
    assert (sheet.rows(), *map(counts, results)) == (["a!"], (1, 1), (1, 1))


@on_local_engines
def test_undo_restores_what_still_holds_the_cleaned_value_and_reports_the_rest(wh):
    sheet = Sheet(wh, [("a", "x"), ("b", "y"), ("c", "z")], "v text, w text")
    applied = sheet.apply([MARK, rule("blank", "not_null", "set_null", column="w")])
    sheet.edit("v = 'B!'", "id = 2")
    wh.sql(f"DELETE FROM {sheet.name} WHERE id = 3")
    preview = sheet.undo(applied, apply=False)
    assert sheet.rows() == [("a!", None), ("B!", None)]
    for undone in (preview, sheet.undo(applied, run_id="u1"), sheet.undo(applied, run_id="u1")):
        assert (*counts(undone), undone["cells_skipped"]) == (2, 3, 3)
    assert sheet.rows() == [("a", "x"), ("B!", "y")]
    samples = sheet.stored("dq_cleaning_samples", "outcome, row_key, column_name", undone)
    assert [row[1:] for row in samples if row[0] == "skipped"] == [("id=2", "v"), ("id=3", "v"), ("id=3", "w")]
    sheet.edit("v = 'a!'", "id = 1")
    assert counts(sheet.undo(applied)) == (0, 0)


def test_undo_restores_every_type_exactly(wh):
    values = {
        "int": (-(2**63) + 1, 7),
        "float": (0.1 + 0.2, 1.5),
        "decimal": ("12345678901234.5678", "1.25"),
        "bool": (False, True),
        "date": ("0001-01-01", "2024-01-31"),
        "time": ("23:59:59.999999", "08:00"),
        "timestamp": ("9999-12-31 23:59:59.999999", "2024-01-31 08:00"),
        "timestamptz": ("2024-05-05 09:00:00.25+09:00", "2024-01-31 08:00Z"),
        "text": (" NULL\n ", "é"),
    }
    if wh.name == "bigquery":  # see test_a_decimal_has_one_spelling
        del values["decimal"]
    old, new = zip(*values.values(), strict=True)
    sheet = Sheet(wh, [old, (None,) * len(old), new], ", ".join(f"a_{kind} {kind}" for kind in values))
    before = sheet.rows()
    rules = [rule(f"fill_{kind}", "is_null", "set", pair[1], f"a_{kind}") for kind, pair in values.items()]
    rules += [rule(f"drop_{kind}", "not_null", "set_null", None, f"a_{kind}", where="id = 1") for kind in values]
    result = sheet.apply(rules, run_id="r1")
    assert sheet.apply(rules, run_id="r1") == result
    assert sheet.rows() == [before[1], before[2], before[2]]
    sheet.undo(result)
    assert sheet.rows() == before


@on_local_engines
def test_undo_restores_values_that_python_cannot_hold(wh):
    sheet = Sheet(wh, [], "d DATE, z TIMESTAMPTZ, f REAL, u UUID")
    wh.sql(
        f"INSERT INTO {sheet.name} VALUES (1, 'infinity', '12000-01-01 00:00+09', 'NaN', '{'a' * 32}'), "
        "(2, '12000-01-01', '-infinity', 0.1, NULL)"
    )
    as_text = f"SELECT d::text, z::text, f::text, u::text FROM {sheet.name} ORDER BY id"
    before = wh.sql(as_text)
    result = sheet.apply([rule(column, "not_null", "set_null", None, column) for column in "dzfu"])
    assert sheet.rows() == [(None,) * 4] * 2
    sheet.undo(result)
    assert wh.sql(as_text) == before


@on_postgres
def test_undo_needs_a_run_that_was_applied_to_this_table(wh):
    sheet, other = Sheet(wh, ["a"]), Sheet(wh, ["a!"], name="other")
    for result, reason in [
        ({"dq_run_id": "nonsense"}, "no cleaning run 'nonsense'"),
        (other.run([MARK]), "did not apply"),
        (sheet.apply([MARK]), r"cleaned \w+.t, not"),
    ]:
        with pytest.raises(AirflowFailException, match=reason):
            other.undo(result)
    assert other.rows() == ["a!"]


@on_local_engines
def test_bad_keys_refuse_the_run_only_among_the_rows_to_change(wh):
    sheet = Sheet(wh, ["a", "b", "c"])
    wh.insert("t", [(None, "null"), (2, "")])
    with pytest.raises(AirflowFailException, match=r"NULL in its key \(id=NULL\).*share their key.*id=2"):
        sheet.apply([MARK])
    assert sorted(sheet.rows()) == ["", "a", "b", "c", "null"]
    assert counts(sheet.apply([MARK], where="v IN ('a', 'c')")) == (2, 2)


@on_duckdb
def test_a_key_that_only_its_index_tells_apart_is_shared(wh):
    table = wh.create("cased", "k TEXT COLLATE NOCASE PRIMARY KEY, v text", [("a", "x"), ("A", "")])
    with pytest.raises(AirflowFailException, match="share their key"):
        wh.run(ScrubOperator, table=table, key="k", cleaning=[MARK], apply=True)


@on_postgres
def test_a_cell_that_equals_its_new_value_is_not_rewritten_with_its_row(wh):
    wh.sql("CREATE DOMAIN {data}.score AS FLOAT")
    sheet = Sheet(wh, [("a", "1.50", "-0")], f"v text, n NUMERIC, f {wh.data}.score")
    result = sheet.apply([MARK, rule("n", "not_null", "set", "1.5", "n"), rule("f", "not_null", "set", 0, "f")])
    assert counts(result) == (1, 1)
    assert wh.sql(f"SELECT v, n::text, f::text FROM {sheet.name}") == [("a!", "1.50", "-0")]


@on_postgres
def test_max_changed_rate_refuses_a_larger_share_of_the_rows_in_scope(wh):
    sheet = Sheet(wh, ["a"] * 3 + [""] * 7)
    with pytest.raises(AirflowException, match=r"3 of 9 rows would change \(33.33%\)"):
        sheet.apply([MARK], max_changed_rate="0.3", where="id < 10")
    assert sheet.rows()[:3] == ["a"] * 3
    assert wh.sql("SELECT cells_changed FROM {store}.dq_cleaning_results") == [(3,)]
    assert sheet.log({"dq_run_id": wh.sql("SELECT dq_run_id FROM {store}.dq_runs")[0][0]}) == []
    assert counts(sheet.apply([MARK], max_changed_rate=0.3)) == (3, 3)


@on_postgres
def test_a_value_that_does_not_fit_is_refused_and_never_cut(wh):
    sheet = Sheet(wh, [("éé", 1), ("abc", 2)], "v VARCHAR(3), n INTEGER NOT NULL")
    for unfit, reason in [
        (MARK, r"rule 'mark' is too long for v character varying\(3\) \(cells: 1, one at id=2\)"),
        (rule("pad", "not_null", "set", "x    "), "too long"),
        (rule("gone", "not_null", "set_null", None, "n"), "rule 'gone' is NULL, which n forbids"),
    ]:
        with pytest.raises(AirflowFailException, match=reason):
            sheet.apply([unfit])
    assert sheet.rows() == [("éé", 1), ("abc", 2)]
    sheet.apply([{**MARK, "terminate": False}, rule("cut", "matches", "replace", r"\1", pattern="(.{0,3}).*")])
    assert sheet.rows() == [("éé!", 1), ("abc", 2)]


@on_local_engines
def test_a_failed_write_leaves_neither_changes_nor_log_entries(wh):
    sheet = Sheet(wh, ["a", "b"], "v TEXT CHECK (v <> 'b!')")
    with pytest.raises(AirflowFailException, match=r"(?i)check constraint"):
        sheet.apply([MARK])
    assert sheet.rows() == ["a", "b"]
    assert sheet.log({"dq_run_id": wh.sql("SELECT dq_run_id FROM {store}.dq_runs")[0][0]}) == []


@on_postgres
def test_a_rule_that_cannot_run_is_refused_by_name(wh):
    sheet = Sheet(wh, [("TMP1", 1, "101")], "v text, n int, b BIT(3)")
    for bad, reason in [
        (rule("bad", "contains", "set_null", pattern="^(?!TMP)"), "lookahead"),
        (rule("bad", "not_null", "set", 5, "id"), "key column"),
        (rule("bad", "not_null", "set_null", None, "vv"), "Did you mean 'v'"),
        (rule("bad", "matches", "replace", "2", "n", pattern="1"), "rewrites text"),
        (rule("bad", "not_null", "set", "many", "n"), "not a number"),
        (rule("bad", "not_null", "set", 1.5, "n"), "would be rounded"),
        (rule("bad", "not_null", "set", "11110", "b"), "rounded or cut"),
        (rule("bad", "matches", "replace", "\1", pattern="TMP(.)"), "raw string"),
        (rule("bad", "matches", "replace", "#${1}", pattern="TMP(.)"), r"Write \\1 for the group"),
        (rule("bad", "matches", "set", r"\1", pattern="TMP(.)"), "use a replace action"),
        (rule("bad", "not_null", "set_null", where=f'"{wh.data}".T.n = 1'), "without the schema"),
        (rule("bad", "not_null", "set", 2**70, "n"), "range"),
        (rule("bad", "not_null", "set_null", where="missing = 1"), "missing"),
        (rule("bad", "not_null", "set_null", where="1 = 1; DROP TABLE t"), "second statement"),
        (rule("bad", "not_null", "set_null", where="CAST(v AS INTEGER) = 1"), "TMP1"),
    ]:
        with pytest.raises(AirflowFailException, match=f"Rule 'bad' cannot run: .*{reason}"):
            sheet.apply([{**MARK, "terminate": False}, bad])
    assert sheet.rows() == [("TMP1", 1, "101")]


@on_postgres
def test_a_server_that_replaces_in_its_own_way_is_found_out_on_constants(wh, monkeypatch):
    sheet, real = Sheet(wh, ["1 2"]), preflight.regex_replace
    monkeypatch.setattr(preflight, "regex_replace", lambda text, given: real(text, replace(given, everywhere=True)))
    with pytest.raises(AirflowFailException, match=r"Rule 'first' cannot run: This server turns .* into '# ~ #'"):
        sheet.apply([MARK, rule("first", "contains", "replace_first", "#", pattern=r"\d")])
    assert sheet.rows() == ["1 2"]


@on_duckdb
def test_a_nul_in_a_value_or_a_rule_does_not_fail_the_run_after_its_commit(wh):
    sheet = Sheet(wh, ["a"])
    sheet.edit("v = 'a' || CHR(0)", "id = 1")
    result = sheet.apply([rule("nul", "contains", "remove", pattern="[^ -~]") | {"description": "Drops \0"}])
    assert sheet.stored("dq_cleaning_samples", "old_value, new_value", result) == [(r"a\x00", "a")]
    sheet.undo(result)
    assert sheet.rows() == ["a\0"]
