"""Keeps every statement that a job sends to the warehouses that cannot be started here.

    @each_engine
    def test_sql(engine_name):
        tables = {"sales.orders": ("id int, note text", [(1, "a"), (2, None)])}
        with snapshot(engine_name, "profile", tables) as store:
            profile(store, RUN, spec)

The job runs on the real engine class over a fake session. The same work is done on DuckDB behind it, so the catalog
and every query give true answers for the declared rows, and a scenario can run a job twice. Users' SQL in a scenario
must therefore be valid on DuckDB too. Columns are written as for `Warehouse.create`; a dict may also hold ColumnTypes.

The statements are compared with tests/snapshots/<engine>/<name>.sql. `DQ_UPDATE_SNAPSHOTS=1 pytest ...` rewrites it.
Name a job's further scenarios `<job>_<what>`. Ids and the clock's times are replaced by constants. A statement that
is repeated is kept once, as is a script's, and the query of a work table that is created and then filled. Store objects
given as `existing` are created beforehand, off the record. With `only`, a pattern, just the statements that match it
are kept, though all are checked. Without a name, none is kept.

Every function, type and keyword must be in tests/snapshots/keywords.txt or in <engine>/allowed.txt. Add a word once the
vendor's manual shows it.

tests/support/recorders has a module for each engine.
"""

import difflib
import os
import pkgutil
import re
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest

from airflow_dq_provider.jobs.checks.values import typed
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.store import runs
from airflow_dq_provider.store.base import Store, now
from tests.support import recorders
from tests.support.plans import has_subquery_in_case
from tests.support.shadow import shadowed
from tests.support.skips import need
from tests.support.warehouse import TYPES

SNAPSHOTS = Path(__file__).parents[1] / "snapshots"
RUN = runs.Run(id="run-1", dag_id="quality", task_id="check", due_at=datetime(2024, 1, 3, tzinfo=UTC))
# As Teradata and HANA create a work table.
_EMPTY_TABLE = re.compile(
    r'(?s)(?P<head>CREATE [A-Z ]+ (?P<name>\S+) .*? AS \((?:[^\n]*\nFROM "DUMMY" LEFT OUTER JOIN \()?).*?'
    r'(?P<tail>(?:\) AS "DQ_SHAPE" ON \(1 = 0\))?\) WITH NO DATA.*)'
)

each_engine = pytest.mark.parametrize(
    "engine_name", [module.name for module in pkgutil.iter_modules(recorders.__path__)]
)


@contextmanager
def snapshot(engine_name, name, tables, existing=(runs.RUN_LOG, runs.RUNS), only=""):
    """Yields the Store. `tables` maps "schema.table" to its columns, or to its columns and rows."""
    recorder = import_module(f"{recorders.__name__}.{engine_name}")
    if hasattr(recorder, "NEEDS"):
        need(recorder.NEEDS)
    sent, started = [], now()
    stopped_clock = mock.patch.object(runs, "time", SimpleNamespace(monotonic=lambda: 0.0))
    with shadowed(recorder.connect(sent.append)) as engine, stopped_clock:
        logon = len(sent)
        _declare(engine, tables)
        if existing:
            Store(engine).ensure(*existing)
        del sent[logon:]
        engine.recorded = sent
        yield Store(engine)
    record(engine_name, name, sent, engine.dialect, started, only)


@contextmanager
def off_the_record(store, keeping="(?!)"):
    """Inside `snapshot`, for work that another scenario records, but for the statements that match a pattern."""
    sent = store.engine.recorded
    start = len(sent)
    yield
    sent[start:] = [sql for sql in sent[start:] if re.search(keeping, sql)]


def record(engine_name, name, sent, dialect, started, only=""):
    """Compare the statements, which were sent since `started`, with their snapshot."""
    statements = _distinct(_steady(sql, started) for sql in sent)
    kept = [part for part in _abridged(statements, only) if part]
    if name:
        _compare(SNAPSHOTS / engine_name / f"{name}.sql", "\n\n".join(kept) + "\n")
    unknown = {word for sql in statements for word in words(sql, dialect)} - _allowed(engine_name)
    assert not unknown, f"Not in tests/snapshots/{engine_name}/allowed.txt: {' '.join(sorted(unknown))}"
    assert not [sql for sql in statements if engine_name == "teradata" and has_subquery_in_case(sql)]


def words(sql, dialect):
    """Functions, types and keywords: what is called or is in capitals. Other bare words are names."""
    bare = re.sub(rf"(?s){dialect.quoted_token}|`[^`]*`|{dialect.comment_token}", " ", sql)
    return {word.upper() for word in re.findall(r"\b[A-Za-z_]\w*(?=\()|\b[A-Z][A-Z0-9_]*\b", bare)}


def _allowed(engine_name):
    lists = [SNAPSHOTS / "keywords.txt", SNAPSHOTS / engine_name / "allowed.txt"]
    return {word for path in lists for word in re.sub(r"#.*", "", path.read_text()).split()}


def _declare(engine, tables):
    dialect = engine.dialect
    for schema in dict.fromkeys(spelling.split(".")[0] for spelling in tables):
        engine.execute(dialect.create_schema(SchemaName(schema)))
    for spelling, table in tables.items():
        columns, rows = table if isinstance(table, tuple) else (table, ())
        if isinstance(columns, str):
            columns = dict(column.strip().split(" ", 1) for column in columns.split(", "))
        types = {name: TYPES[type_] if isinstance(type_, str) else type_ for name, type_ in columns.items()}
        schema, name = spelling.split(".", 1)
        full_name = TableName(SchemaName(schema), name)
        engine.execute(dialect.create_table(full_name, types))
        cells = (zip(row, types.values(), strict=True) for row in rows)
        values = [[typed(cell, type_) if isinstance(cell, str) else cell for cell, type_ in row] for row in cells]
        for statement in dialect.insert_rows(Table(full_name, types), values):
            engine.execute(statement)


def _steady(sql, started):
    def moment(found):
        is_from_the_clock = started.replace(microsecond=0).isoformat(" ") <= found[0].replace("T", " ") <= ended
        return "2024-01-03 12:00:00" if is_from_the_clock else found[0]

    ended = now().isoformat(" ")
    sql = re.sub(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(\.\d+)?", moment, sql)
    sql = re.sub(r"(?i)(dq_work_)[0-9a-f]{8}_", r"\1", sql)
    sql = re.sub(r"\b[0-9a-f]{32}\b", "0" * 32, sql)
    sql = re.sub(r" +\n", "\n", re.sub(r"\n {8,}", "\n", sql)).strip().removesuffix(";")
    return sql if sql.splitlines()[-1].startswith("--") else f"{sql};"


def _distinct(statements):
    """Comments mark where transactions begin and end, so they all stay."""
    seen = set()
    return [sql for sql in statements if sql.startswith("--") or not (sql in seen or seen.add(sql))]


def _abridged(statements, only):
    """Without a work table's query where an INSERT repeats it, and without the long parts that scripts repeat."""
    filled = {found[1] for sql in statements if (found := re.match(r"INSERT INTO (\S+) \(.*?\) SELECT ", sql))}
    seen = set()

    def once(part):
        is_repeated = len(part) > 200 and (part in seen or seen.add(part))
        return f"{part[:80].rstrip()} <as above>" if is_repeated else part

    def shorten(sql):
        if not re.search(only, sql):
            return ""
        if (empty := _EMPTY_TABLE.fullmatch(sql)) and empty["name"] in filled:
            return f"{empty['head']}<the query of its INSERT>{empty['tail']}"
        parts = sql.split(";\n")
        return ";\n".join(once(part) for part in parts if len(parts) == 1 or re.search(only, part))

    return list(map(shorten, statements))


def _compare(path, text):
    if os.environ.get("DQ_UPDATE_SNAPSHOTS"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    kept = path.read_text(encoding="utf-8") if path.exists() else ""
    if kept != text:
        changes = list(difflib.unified_diff(kept.splitlines(), text.splitlines(), "kept", "sent", lineterm="", n=0))
        pytest.fail("\n".join([f"{path} is out of date. DQ_UPDATE_SNAPSHOTS=1 rewrites it.", *changes[:30]]), False)
