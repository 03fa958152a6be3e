"""`dq_task_claim_log`: the rules and rows that each task looks after, so that tasks can share a table."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from operator import itemgetter
from typing import Any, NamedTuple

import sqlalchemy as sa

from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import DOCUMENT, NAME, TEXT, TIMESTAMP
from airflow_dq_provider.store.schema import StoreSchema, StoreTable

#: A row each time that a task's claim changes. A NULL claim withdraws it.
CLAIM_LOG = StoreTable(
    "dq_task_claim_log",
    {"schema_name": NAME, "table_name": NAME, "task": TEXT, "claim": DOCUMENT, "logged_at": TIMESTAMP},
    index=["table_name"],
)
#: What a run without a task signs its errors with, followed by the source of its rules. No task's name has a blank.
BY_HAND = "dq check "


def task_name(dag_id: str | None, task_id: str | None, map_index: int | None) -> str | None:
    """Such as `sales.check[2]`. None for a run from the command line or a program."""
    index = "" if map_index is None or map_index < 0 else f"[{map_index}]"
    return task_id and f"{dag_id + '.' if dag_id else ''}{task_id}{index}"


def definition_of(rule_text: str, severity: str) -> str:
    """A digest that tells apart two rules of one id. It is the same whether a list held numbers or their texts."""
    plain = re.sub(r"values=\[.*\]", lambda values: re.sub(r"Decimal\(|[)'\"]", "", values[0]), rule_text)
    return hashlib.sha256(f"{severity} {' '.join(plain.splitlines())}".encode()).hexdigest()[:16]


class Layout(NamedTuple):
    """The settings that decide what a row's status means. Names are case-folded."""

    status_column: str | None
    error_status: int
    held_status: int
    hold_by: list[str]
    order_by: list[str]
    passed_view: str | None

    def shares_statuses(self, other: "Layout") -> bool:
        """By their status column; without one, by their view; without either, by their holds."""
        if self.status_column or other.status_column:
            return self.status_column == other.status_column
        if self.passed_view or other.passed_view:
            return self.passed_view == other.passed_view
        return (self.hold_by, self.order_by) == (other.hold_by, other.order_by)

    @property
    def rank(self) -> tuple[bool, ...]:
        """Of two checks that cannot share state tables, the higher keeps them: more depends on its errors."""
        return bool(self.status_column), bool(self.passed_view), bool(self.hold_by)


@dataclass(frozen=True)
class Claim:
    """What a task checked in its last run."""

    task: str | None
    layout: Layout
    #: The definition of each active rule, by its id.
    definitions: Mapping[str, str]
    #: The fields of the rules that can fail a row. None if they were too long to store.
    rules: Sequence[Mapping[str, Any]] | None
    where: str | None
    #: The file or table that the rules come from.
    source: str | None
    #: The first run with this `where`, and its time in ISO form.
    since: Sequence[str]
    #: Whether the task names its error table.
    names_error_table: bool = False
    #: That of its state tables, once they are known.
    suffix: str | None = None
    #: The tasks whose place it took.
    former_names: Sequence[str] = field(default_factory=list)
    #: Its last run was refused for a new layout, which the other tasks may now take too.
    is_changing: bool = False

    @property
    def names(self) -> list[str]:
        return [self.task, *self.former_names] if self.task else []

    def has(self, rule_id: str, definition: str | None) -> bool:
        return definition is not None and self.definitions.get(rule_id) == definition


def keeper(claims: Sequence[Claim], rule_id: str, task: str | None, definition: str | None) -> str | None:
    """A task whose runs can resolve such an error."""
    is_anyones = task is None or task.startswith(BY_HAND)
    able = (
        claim.task
        for claim in claims
        if claim.has(rule_id, definition) or (rule_id in claim.definitions and (is_anyones or task in claim.names))
    )
    return next(able, None)


def read(store: StoreSchema, table: TableName) -> list[Claim]:
    log = store.table(CLAIM_LOG)
    of_table = [log.c.schema_name == table.schema_name, log.c.table_name == table.name]
    last = sa.select(log.c.task, sa.func.max(log.c.logged_at).label("dq_last")).where(*of_table).group_by(log.c.task)
    tasks = last.subquery("dq_tasks")
    joined = log.join(tasks, sa.and_(log.c.task == tasks.c.task, log.c.logged_at == tasks.c.dq_last))
    query = sa.select(log).select_from(joined).where(*of_table)
    rows = store.engine.fetch_or_list(log, query) if store.has(CLAIM_LOG) else []
    own = (row for row in rows if (row["schema_name"], row["table_name"]) == (table.schema_name, table.name))
    newest = {row["task"]: row["claim"] for row in sorted(own, key=itemgetter("task", "logged_at"))}
    stored = (json.loads(claim) for claim in newest.values() if claim)
    return [Claim(**{**fields, "layout": Layout(*fields["layout"])}) for fields in stored]


def write(store: StoreSchema, table: TableName, claims: Mapping[str, Claim | None]) -> None:
    """Each task's new claim, or None to withdraw it."""
    room = store.engine.dialect.capabilities.statement_bytes // 2

    def text(claim: Claim) -> str:
        whole = json.dumps(asdict(claim))
        return whole if len(whole) <= room else json.dumps(asdict(replace(claim, rules=None)))

    place = {"schema_name": table.schema_name, "table_name": table.name}
    store.append(CLAIM_LOG, [{**place, "task": task, "claim": claim and text(claim)} for task, claim in claims.items()])
