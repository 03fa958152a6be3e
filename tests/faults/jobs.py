"""A small task for each job that writes, with what it leaves behind."""

from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pytest

from airflow_dq_provider import operators
from tests.dates import steps
from tests.rules.orders import Orders
from tests.store.lived_in import TRIM

#: Every try belongs to one task instance.
CONTEXT = {"run_id": "tonight", "logical_date": datetime(2024, 1, 5, tzinfo=UTC)}


class Job:
    operator = None
    #: Queries for the users' rows, and for the store's records less their ids and times.
    rows = ("SELECT * FROM {data}.people",)
    records = ()
    #: In a statement that a run cannot do without.
    midway = '"people"'

    def __init__(self, wh):
        self.wh = wh
        self.people = wh.create(
            "people", "id int, city text, left_on date", [(1, " Oslo", "9999-01-01"), (2, "Rome", None)]
        )
        self.arguments = self.prepare()

    def prepare(self):
        raise NotImplementedError

    def task(self, **more):
        return self.wh.operator(self.operator, **{**self.arguments, **more})

    def run(self, context=CONTEXT, **more):
        result = self.task(**more).execute(context)
        return {name: value for name, value in result.items() if isinstance(value, int)}

    def read(self, queries):
        with self.wh.users_session() as engine:
            filled = (query.format(data=self.wh.data, store=self.wh.store) for query in queries)
            return [sorted(engine.execute(query).rows, key=str) for query in filled]

    def users_rows(self):
        return self.read(self.rows)

    def state(self):
        return self.read([*self.rows, *self.records])

    def work_tables(self):
        listing = "SELECT table_name FROM information_schema.tables WHERE table_schema = '{store}'"
        return [name for (name,) in self.wh.sql(listing) if name.startswith("dq_work")]


class FirstCheck(Job):
    operator = operators.RuleCheckOperator
    rows = ("SELECT * FROM {data}.orders",)
    records = (
        "SELECT id, dq_rule_id, dq_value, dq_resolution FROM {store}.dq_errors_{data}_orders",
        "SELECT id, dq_blocker_id FROM {store}.dq_held_{data}_orders",
        "SELECT rule_id, rows_checked, rows_failed FROM {store}.dq_rule_results",
    )
    midway = 'SET "status"=7'

    def prepare(self):
        self.orders = Orders(self.wh, (1, "a", 1, -1), (2, "a", 2, 5), (3, "b", 2, 5))
        return self.orders.arguments


class Release(FirstCheck):
    """A correction, a new error, a hold and a late arrival."""

    def prepare(self):
        arguments = super().prepare()
        self.orders.check()
        self.orders.set(1, "amount = 1")
        self.orders.add((4, "b", 1, -4), (5, "c", 3, 5))
        return {**arguments, "window_start": "2024-01-03"}


class Cleaning(Job):
    operator = operators.ScrubOperator
    records = ("SELECT row_key, old_value, new_value FROM {store}.dq_cleaning_samples",)
    midway = "UPDATE "

    def prepare(self):
        # Applied twice, the second rule would show.
        mark = {
            **TRIM,
            "id": "mark",
            "when": {"check": "contains", "pattern": "o"},
            "action": "replace_all",
            "value": "oo",
        }
        return {"table": self.people, "key": "id", "cleaning": [{**TRIM, "terminate": False}, mark], "apply": True}

    def state(self):
        [(changes,)] = self.wh.sql("SELECT DISTINCT change_table FROM {store}.dq_cleanings")
        entries = f"SELECT id, dq_old, dq_new, dq_undone_by IS NULL FROM {{store}}.{changes}"
        return super().state() + self.read([entries])


class Undo(Cleaning):
    def prepare(self):
        cleaned = self.wh.run(self.operator, **super().prepare())
        return {"table": self.people, "undo_run_id": cleaned["dq_run_id"], "apply": True}


class FirstMerge(Job):
    operator = operators.HistoryMergeOperator
    rows = ("SELECT * FROM {data}.cities",)
    records = ("SELECT as_of, rows_written FROM {store}.dq_history_loads",)
    midway = '"dq_history_load_log" ("dq_run_id", '

    def prepare(self):
        target = {"table": f"{self.wh.data}.cities", "period": ["since", "until"], "system_period": ["known", "ended"]}
        return {
            "key": "id",
            "sources": [{"table": self.people, "columns": ["city"]}],
            "target": target,
            "as_of": "2024-01-01",
        }

    def users_rows(self):
        """A target is created ahead of the transaction, so an empty one counts as none."""
        made = "SELECT 1 FROM information_schema.tables WHERE table_schema = '{data}' AND table_name = 'cities'"
        return super().users_rows() if self.wh.sql(made) else [[]]


class Extension(FirstMerge):
    def prepare(self):
        arguments = super().prepare()
        self.wh.run(self.operator, **arguments)
        self.wh.sql(f"UPDATE {self.people} SET city = 'Bern' WHERE id = 1")
        return {**arguments, "mode": "extend", "as_of": "2024-01-05"}


class Discovery(Job):
    operator = operators.DiscoverCatalogOperator
    records = (
        "SELECT table_name, column_name, data_type FROM {store}.dq_catalog",
        "SELECT column_name, change_type FROM {store}.dq_catalog_changes",
    )
    midway = '"dq_catalog_table_log" ("dq_run_id", '

    def prepare(self):
        return {"schemas": [self.wh.data]}


class DateScan(Job):
    operator = operators.ScanDatesOperator
    records = (
        "SELECT table_name, date_value, presence_count FROM {store}.dq_extreme_dates",
        "SELECT table_name FROM {store}.dq_date_failures",
    )
    midway = '"dq_all_values"'

    def prepare(self):
        steps.create_tables(self.wh, "contracts")
        return {"chunk": steps.plan(self.wh)[0]}


class Profile(Job):
    operator = operators.ProfileTableOperator
    records = ("SELECT column_name, min_val, max_val, null_vals, problem FROM {store}.dq_profiles",)
    midway = "GROUPING SETS"

    def prepare(self):
        return {"table": self.people}


class Past(datetime):
    @classmethod
    def now(cls, zone=None):
        return datetime.now(zone) - timedelta(days=100)


class Prune(Release):
    operator = operators.PruneStoreOperator
    midway = "DELETE FROM"

    def prepare(self):
        with patch("airflow_dq_provider.store.schema.datetime", Past):
            super().prepare()
            self.orders.check()
            self.orders.check()
        return {"older_than": "30d"}


JOBS = [FirstCheck, Release, Cleaning, Undo, FirstMerge, Extension, Discovery, DateScan, Profile, Prune]


def each_job(*left_out, postgres_only=()):
    marks = dict.fromkeys(postgres_only, pytest.mark.engines("postgres"))
    kinds = [pytest.param(job, id=job.__name__, marks=marks.get(job, ())) for job in JOBS if job not in left_out]
    return pytest.mark.parametrize("kind", kinds)
