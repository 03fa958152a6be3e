"""The SQL that the warehouses which cannot be started here would get."""

from dataclasses import replace

from airflow_dq_provider.jobs.scrub.job import scrub
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.sql.types import ColumnType, Kind
from tests.scrub.support import rule
from tests.support.snapshots import RUN, each_engine, snapshot

TABLES = {
    "crm.contact": (
        {"id": "int", "phone": ColumnType(Kind.TEXT, length=20), "born": "date"},
        [(1, " 555-1234", "1900-01-01"), (2, "none", None)],
    ),
    "crm.junk": ("word text", [("none",)]),
}
RULES = [
    rule("blanks", "contains", "remove", column="phone", pattern=" +", terminate=False),
    rule("area", "contains", "replace_first", r"(\1) ", "phone", pattern=r"(\d{3})-"),
    rule("junk", "in_query", "set_null", column="phone", query="SELECT word FROM crm.junk"),
    rule("unknown", "compare", "set", "1970-01-01", "born", op="<", than="1901-01-01", where="id > 0"),
]


@each_engine
def test_sql_of_a_cleaning_and_its_undo(engine_name, monkeypatch):
    common = {"table": "crm.contact", "apply": True, "samples": 1}
    with snapshot(engine_name, "scrub", TABLES) as store:
        append, short = store.append, {"sql_text": "the statements below"}
        monkeypatch.setattr(store, "append", lambda item, rows: append(item, [row | short for row in rows]))
        cleaned = scrub(store, RUN, Scrub.parse({**common, "key": "id", "cleaning": RULES, "max_changed_rate": 1}))
        undone = scrub(store, replace(RUN, id="run-2"), Scrub.parse({**common, "undo_run_id": RUN.id}))
    assert cleaned.summary["cells_changed"] == undone.summary["cells_changed"] == 3
