"""Lists a checked table's errors and held rows, from the store alone."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.checks.model import KEY_RULE
from airflow_dq_provider.jobs.rules.stewards import Key, is_key
from airflow_dq_provider.sql.expressions import Expr, Select, count_rows, flag, total
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.comparisons import same_key
from airflow_dq_provider.sql.plan import count_of
from airflow_dq_provider.sql.types import TEXT, Kind
from airflow_dq_provider.store.base import now
from airflow_dq_provider.store.error_columns import ADDED_COLUMNS, ERROR_COLUMNS, waiver_in_force
from airflow_dq_provider.store.state_tables import BLOCKER, KEY, StateTables, numbered


class ErrorId(NamedTuple):
    """One error, for as long as its value stays."""

    key: Key
    rule_id: str
    definition: str | None
    fingerprint: str | None


@dataclass(frozen=True)
class ErrorFilter:
    """The errors that meet all that is given."""

    #: `waived` has those too whose waiver has ended since the last run. None is any, resolved ones as well.
    state: Literal["open", "waived"] | None = "open"
    severity: str | None = None
    rule_id: str | None = None
    task: str | None = None
    #: Part of the key, the rule, the column or the value, or of a waiver's reason or author; or the whole severity.
    search: str = ""
    keys: Sequence[Key] = ()
    ids: Sequence[ErrorId] = ()


class Matches(NamedTuple):
    errors: int
    #: Those that can be waived or, of waivers, revoked.
    changeable: int


class StoppedRows:
    def __init__(self, state: StateTables) -> None:
        self.state = state
        self._engine = state.store.engine

    @cached_property
    def _errors(self) -> sa.FromClause:
        return self.state.readable(self.state.errors)

    @cached_property
    def _holds(self) -> sa.FromClause:
        return self.state.readable(self.state.holds)

    # Errors

    def chooses(self, selection: ErrorFilter, errors: sa.FromClause) -> Expr:
        columns, key = self.state.key, [errors.c[name] for name in self.state.errors.index]
        equal = {"dq_severity": selection.severity, "dq_rule_id": selection.rule_id, "dq_task": selection.task}
        conditions = [errors.c[name] == value for name, value in equal.items() if value is not None]
        if selection.state:
            conditions.append(
                errors.c.dq_resolved_at.is_(None) if selection.state == "open" else waiver_in_force(errors)
            )
        if selection.search:
            about = ["dq_rule_id", "dq_column", "dq_value"]
            about += ["dq_waiver_reason", "dq_resolved_by"] if selection.state == "waived" else []
            mentions = _mentions([*self._searched(key), *errors.c[*about]], self._term(selection.search))
            conditions.append(sa.or_(mentions, errors.c.dq_severity == selection.search.lower()))
        if selection.keys:
            conditions.append(sa.or_(*(is_key(columns, key, each) for each in selection.keys)))
        if selection.ids:
            details = errors.c["dq_rule_id", "dq_definition", "dq_fingerprint"]
            each_id = (
                sa.and_(
                    is_key(columns, key, own), *(stored == value for stored, value in zip(details, rest, strict=True))
                )
                for own, *rest in selection.ids
            )
            conditions.append(sa.or_(*each_id))
        return sa.and_(sa.true(), *conditions)

    def matches(self, selection: ErrorFilter) -> Matches:
        errors = self._errors
        figures = sa.select(count_rows(), total(flag(is_changeable(errors))))
        count, changeable = self._engine.execute(figures.where(self.chooses(selection, errors))).rows[0]
        return Matches(int(count), int(changeable))

    def counts_by_rule(self, selection: ErrorFilter) -> dict[str, int]:
        errors = self._errors
        counts = sa.select(errors.c.dq_rule_id, count_rows()).where(self.chooses(selection, errors))
        return {rule: int(count) for rule, count in self._engine.execute(counts.group_by(errors.c.dq_rule_id)).rows}

    def errors(self, selection: ErrorFilter, limit: int) -> list[Row]:
        """Those that hold the most rows first, then the newest. Each has its `key`, and its columns without `dq_`."""
        errors, key = self._errors, [self._errors.c[name] for name in self.state.errors.index]
        details = (errors.c[name].label(name.removeprefix("dq_")) for name in (*ERROR_COLUMNS, *ADDED_COLUMNS))
        query = sa.select(*self._texts(KEY, key), *details, flag(is_changeable(errors)).label("is_changeable"))
        if selection.state == "open" and selection.severity != "warn":
            blocker = self._holds.c[*numbered(BLOCKER, self.state.key)]
            sizes = sa.select(*blocker, count_rows().label("dq_held")).group_by(*blocker).subquery("dq_sizes")
            blocks = sa.and_(self._same(sizes.c[*blocker.keys()], key), errors.c.dq_severity == "error")
            held = sa.func.coalesce(sizes.c.dq_held, 0)
            query = (
                query.add_columns(held.label("rows_held")).outerjoin_from(errors, sizes, blocks).order_by(held.desc())
            )
        order = [sa.func.coalesce(errors.c.dq_resolved_at, errors.c.dq_found_at).desc(), *key, errors.c.dq_rule_id]
        rows = self._engine.fetch(query.where(self.chooses(selection, errors)).order_by(*order).limit(limit))
        return [{**row, "key": self._key(KEY, row)} for row in rows]

    # Held rows

    def held(
        self,
        limit: int,
        search: str = "",
        key: Key | None = None,
        behind: Key | None = None,
        with_each_error: bool = False,
    ) -> list[Row]:
        """One row for each key that the last run held, with its `blocker` and the first of that one's open errors.

        A blocker that has none left has been waived since. `with_each_error` gives the rows of the held view.
        """
        holds, errors, columns = self._holds, self._errors, self.state.key
        own, blocker = list(holds.c[*numbered(KEY, columns)]), list(holds.c[*numbered(BLOCKER, columns)])
        blocks = sa.and_(
            self._same(blocker, [errors.c[name] for name in self.state.errors.index]),
            self.chooses(ErrorFilter(severity="error"), errors),
        )
        details = [holds.c.dq_hold_by, errors.c.dq_rule_id, errors.c.dq_value]
        place = sa.func.row_number().over(partition_by=own, order_by=[*blocker, errors.c.dq_rule_id])
        pairs: Select = sa.select(*own, *blocker, *details, place.label("dq_place")).outerjoin_from(
            holds, errors, blocks
        )
        if search:
            pairs = pairs.where(
                _mentions([*self._searched(own), *self._searched(blocker), *details], self._term(search))
            )
        pairs = pairs.where(
            *(is_key(columns, stored, wanted) for stored, wanted in ((own, key), (blocker, behind)) if wanted)
        )
        first = pairs.subquery("dq_pairs")
        own, blocker = list(first.c[*numbered(KEY, columns)]), list(first.c[*numbered(BLOCKER, columns)])
        query = sa.select(
            *self._texts(KEY, own),
            *self._texts(BLOCKER, blocker),
            *(first.c[each.name].label(each.name.removeprefix("dq_")) for each in details),
        )
        is_wanted = first.c.dq_rule_id.is_not(None) if with_each_error else first.c.dq_place == 1
        rows = self._engine.fetch(query.where(is_wanted).order_by(*own, first.c.dq_place).limit(limit))
        return [{**row, "key": self._key(KEY, row), "blocker": self._key(BLOCKER, row)} for row in rows]

    def failed_keys(self) -> int:
        errors = self._errors
        keys = sa.select(*errors.c[*self.state.errors.index]).where(self.chooses(ErrorFilter(severity="error"), errors))
        return int(self._engine.execute(count_of(keys.distinct().subquery("dq_keys"))).rows[0][0])

    # Keys

    @cached_property
    def _has_null_keys(self) -> bool:
        return bool(self._engine.execute(self.state.open_null_keys().limit(1)).rows)

    def _same(self, first: Iterable[Expr], second: Iterable[Expr]) -> Expr:
        pairs = zip(self.state.key, first, second, strict=True)
        return sa.and_(*(same_key(a, b, column.type) if self._has_null_keys else a == b for column, a, b in pairs))

    def _texts(self, prefix: str, values: Sequence[Expr]) -> list[Expr]:
        pairs = enumerate(zip(self.state.key, values, strict=True))
        return [text.as_text(value, column.type).label(f"{prefix}{n}_text") for n, (column, value) in pairs]

    def _key(self, prefix: str, row: Row) -> Key:
        return {column.name: row[f"{prefix}{n}_text"] for n, column in enumerate(self.state.key)}

    def _term(self, search: str) -> str:
        """A key may be typed as it is shown, after its column's name."""
        name, _, value = search.partition("=")
        return value if value and name.casefold() in (column.name.casefold() for column in self.state.key) else search

    def _searched(self, values: Sequence[Expr]) -> list[Expr]:
        pairs = zip(self.state.key, values, strict=True)
        return [text.as_text(value, column.type) for column, value in pairs if column.type.kind is not Kind.BYTES]


def is_changeable(errors: sa.FromClause) -> Expr:
    """Of an open error, whether it can be waived; of a waived one, whether the waiver can still be revoked."""
    expiry = errors.c.dq_waiver_expires_at
    return sa.and_(errors.c.dq_rule_id != KEY_RULE, sa.or_(expiry.is_(None), expiry > now()))


def _mentions(texts: Iterable[Expr], search: str) -> Expr:
    pattern = text.lower("%" + re.sub(r"[%_\\]", r"\\\g<0>", search) + "%")
    return sa.or_(*(text.like(text.lower(text.as_text(each, TEXT)), pattern) for each in texts))
