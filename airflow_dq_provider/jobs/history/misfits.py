"""The sources' values that the target's columns cannot hold as they are."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect, Engine
from airflow_dq_provider.errors import BadSql, ConfigError
from airflow_dq_provider.jobs.history.faults import Fault
from airflow_dq_provider.jobs.history.fields import Field
from airflow_dq_provider.jobs.history.layout import History, Layout
from airflow_dq_provider.sql.expressions import Expr, flag, total
from airflow_dq_provider.sql.functions.conversions import is_altered, is_too_long
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import Kind


def misfit(dialect: Dialect, table: History, target: History) -> Expr | None:
    """The fault of the row's first such value. None if the types rule one out."""
    tests = [(test, fault.in_column(target, field)) for field, test, fault in _tests(dialect, table, target)]
    return sa.case(*tests) if tests else None


@contextmanager
def naming_failed_conversions(engine: Engine, layout: Layout) -> Iterator[None]:
    """A value that cannot be converted at all fails the statement, with an error that names no column."""
    try:
        yield
    except BadSql:
        for source in layout.sources:
            _try_conversions(engine, source, layout.target)
        raise


def _try_conversions(engine: Engine, source: History, target: History) -> None:
    for field, test, _ in _tests(engine.dialect, source, target):
        # In the select list, so that the cast is made even where the test is a constant.
        converted = sa.func.count(field.read(source.relation[source.columns[field]], source.columns[field].type))
        try:
            engine.execute(sa.select(converted, total(flag(test))))
        except BadSql as error:
            raise ConfigError(
                f"The column {source.columns[field].name!r} of {source.relation.name} has a value that the target's "
                f"{engine.dialect.column_type(field.type)} cannot hold: {error}. Nothing was written."
            ) from error


def _tests(dialect: Dialect, table: History, target: History) -> Iterator[tuple[Field, Expr, Fault]]:
    for field, column in table.columns.items():
        value, stored = table.relation[column], target.columns[field]
        if column.type == stored.type:
            continue
        read = field.read(value, column.type)
        if stored.type.kind is not Kind.TEXT:
            # Keys that are spelt differently are different keys.
            yield (
                field,
                is_altered(dialect, value, column.type, read, stored.type, verbatim=field.is_key),
                Fault.ALTERED,
            )
        elif _may_be_longer(column, stored):
            yield field, is_too_long(read, stored.type), Fault.TOO_LONG


def _may_be_longer(column: Column, stored: Column) -> bool:
    length, room = column.type.length, stored.type.length
    return bool(room and (length is None or length > room or stored.type.counts_bytes))
