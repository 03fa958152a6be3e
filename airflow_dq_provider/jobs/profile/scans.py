"""Measures the columns in batches, and keeps one that fails from taking the others with it."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property

from airflow_dq_provider.errors import BadSql, PermissionDenied
from airflow_dq_provider.jobs.diagnosis import Failure, bisect, blamed_on
from airflow_dq_provider.jobs.profile import estimated, exact
from airflow_dq_provider.jobs.profile.facts import Facts
from airflow_dq_provider.jobs.profile.readings import Subject
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.sql.expressions import count_rows
from airflow_dq_provider.store.base import Store

log = logging.getLogger(__name__)

_COLUMN_FAULTS = (BadSql, PermissionDenied)


@dataclass(frozen=True)
class Measured:
    subject: Subject
    rows: int
    #: None if the column cannot be read at all.
    facts: Facts | None
    #: Why statistics are missing.
    problem: str | None = None


class Profiler:
    def __init__(self, store: Store, source: ProfiledRows, wants_exact: bool | None) -> None:
        self._store = store
        self._source = source
        capabilities = store.engine.dialect.capabilities
        wants_estimates = capabilities.estimates_by_default if wants_exact is None else not wants_exact
        method = estimated if capabilities.can_estimate and wants_estimates else exact
        self._measure = method.measure
        fitting = capabilities.select_items // method.ITEMS_PER_COLUMN
        self._batch_size: int = min(fitting, method.COLUMNS_PER_BATCH)

    def measure(self) -> list[Measured]:
        relation, dialect = self._source.relation, self._store.engine.dialect
        subjects = [Subject.full(column, relation[column], dialect) for column in self._source.columns]
        measured: list[Measured] = []
        for start in range(0, len(subjects), self._batch_size):
            batch = subjects[start : start + self._batch_size]
            log.info("Profiling columns %d to %d of %d.", start + 1, start + len(batch), len(subjects))
            measured += self._measure_batch(batch)
        failures = [each.problem for each in measured if each.facts is None]
        if len(failures) == len(measured):
            raise BadSql(f"No column of {relation.name} can be profiled: {failures[0]}")
        return measured

    def _measure_batch(self, subjects: Sequence[Subject]) -> Iterator[Measured]:
        def at_once(part: Sequence[Subject]) -> list[Measured]:
            found = self._measure(self._store, self._source, part)
            return [Measured(subject, facts.rows, facts) for subject, facts in zip(part, found, strict=True)]

        # Counting the rows raises if the fault is the table's or the filter's.
        for outcome in bisect(subjects, at_once, _COLUMN_FAULTS, on_error=lambda: self._rows):
            if isinstance(outcome, Failure):
                yield self._counts_only(outcome.item, self._rows, str(outcome.error).replace("\0", ""))
            else:
                yield from outcome

    def _counts_only(self, subject: Subject, rows: int, problem: str) -> Measured:
        column = subject.column
        log.warning("The column %s gets no statistics: %s", column.name, problem)
        subject = Subject.counts_only(column, self._source.relation[column])
        try:
            [facts] = self._measure(self._store, self._source, [subject])
        except _COLUMN_FAULTS:
            return Measured(subject, rows, None, problem)
        return Measured(subject, facts.rows, facts, problem)

    @cached_property
    def _rows(self) -> int:
        with blamed_on("`where`") if self._source.where else nullcontext():
            return int(self._store.engine.execute(self._source.select(count_rows())).rows[0][0])
