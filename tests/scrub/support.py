"""Short ways to write cleaning rules and to run them."""

from datetime import UTC, datetime

import pytest

from airflow_dq_provider.operators import ScrubOperator
from airflow_dq_provider.operators.approval import ApproveScrubOperator

#: For tests of logic whose SQL other tests already send to every engine.
on_local_engines = pytest.mark.engines("duckdb", "postgres")
on_duckdb = pytest.mark.engines("duckdb")
on_postgres = pytest.mark.engines("postgres")


def rule(rule_id, check, action, value=None, column="v", terminate=True, where=None, **when):
    """The check's own `value` is given as `than`."""
    when = {"value" if name == "than" else name: field for name, field in when.items()}
    fields = {"id": rule_id, "column": column, "when": {"check": check, **when}, "action": action, "value": value}
    return fields | {"terminate": terminate, "where": where}


PHONES = [
    rule("fine", "matches", "keep", pattern=r"\(\d{3}\) \d{3}-\d{4}"),
    rule("dashed", "matches", "replace", r"(\1) \2-\3", pattern=r"(\d{3}) (\d{3})-(\d{4})"),
    rule("spaced", "matches", "replace", r"(\1) \2-\3", pattern=r"(\d{3}) (\d{3})(\d{4})"),
    rule("bare", "matches", "replace", r"(\1) \2-\3", pattern=r"(\d{3})(\d{3})(\d{4})"),
    rule("junk", "matches", "set", "(000) 000-0000", pattern=".*"),
]
#: Changes a value again each time that it runs.
MARK = rule("mark", "matches", "replace", r"\1!", pattern="(.+)")


def numbered(rows):
    return [(n, *(row if isinstance(row, tuple) else [row])) for n, row in enumerate(rows, 1)]


class Sheet:
    """A table whose rows get the ids 1, 2, ... A row is a tuple, or a bare value where there is one column."""

    def __init__(self, wh, rows, columns="v text", name="t"):
        self.wh = wh
        self.columns = ", ".join(column.split()[0] for column in columns.split(", "))
        self.name = wh.create(name, f"id int, {columns}", numbered(rows))

    def run(self, cleaning=None, run_id=None, **arguments):
        arguments = {"table": self.name, "key": ["id"], "cleaning": cleaning, "log_values": True, **arguments}
        return self.wh.run(ScrubOperator, run_id and {"run_id": run_id}, **arguments)

    def apply(self, cleaning=None, **arguments):
        return self.run(cleaning, apply=True, **arguments)

    def undo(self, result, **arguments):
        return self.run(**{"key": None, "apply": True, "undo_run_id": result["dq_run_id"], **arguments})

    def apply_preview(self, preview, cleaning=None, **arguments):
        return self.apply(cleaning, **{"preview_run_id": preview["dq_run_id"], **arguments})

    def reload(self, rows):
        """As a load that numbers its rows anew."""
        self.wh.sql(f"DELETE FROM {self.name} WHERE 1 = 1")
        self.wh.insert(self.name.split(".")[-1], numbered(rows))

    def skipped(self, result):
        found = self.stored("dq_cleaning_samples", "row_key, present_value, skip_reason", result)
        return [row for row in found if row[2]]

    def edit(self, assignments, where):
        self.wh.sql(f"UPDATE {self.name} SET {assignments} WHERE {where}")

    def rows(self):
        rows = self.wh.sql(f"SELECT {self.columns} FROM {self.name} ORDER BY id")
        return [row if len(row) > 1 else row[0] for row in rows]

    def stored(self, view, columns, result):
        query = f"SELECT {columns} FROM {{store}}.{view} WHERE dq_run_id = '{result['dq_run_id']}'"
        return sorted(self.wh.sql(query), key=str)

    def log(self, result, columns="id, dq_column, dq_old, dq_new, dq_rules"):
        [(table,)] = self.stored("dq_cleanings", "change_table", result)
        return self.stored(table, columns, result)


def counts(result):
    return result["rows_changed"], result["cells_changed"]


def answer(wh, preview, option, user="ada"):
    """As Airflow resumes the task."""
    event = {"chosen_options": [option], "params_input": {}, "responded_at": datetime.now(UTC)}
    operator = wh.operator(ApproveScrubOperator, subject="Clean?", preview=preview)
    operator.execute_complete({}, {**event, "responded_by_user": user and {"id": "1", "name": user}})
