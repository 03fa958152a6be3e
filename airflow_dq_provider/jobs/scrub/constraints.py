"""What a table's constraints would make of the changes: cascades that no undo reverses, and broken uniqueness."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.engines.base.catalog import Cascade, Catalog, UniqueIndex
from airflow_dq_provider.jobs.scrub.changes import Changes
from airflow_dq_provider.jobs.scrub.result import RowKind, result_row
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, count_rows, exists, total
from airflow_dq_provider.sql.names import TableName, exact
from airflow_dq_provider.sql.relation import Column


@dataclass(frozen=True)
class _Path:
    """Foreign keys that hand a change on from table to table."""

    cascades: Sequence[Cascade]
    #: The cleaned columns whose change reaches the last.
    columns: Sequence[str]


def lasting_cascades(changes: Changes) -> list[Select]:
    """Refusals for the cells whose change would cut other rows off from their row.

    Rows that follow a new value follow the old one back. Rows that get NULL or a default no longer refer to it.
    """
    table, cells = changes.table, changes.cells
    names = {column.name: column.name for column in changes.columns}
    refusals = []
    for path in _paths(table.engine.catalog, table.relation.name, names, ()):
        last = path.cascades[-1]
        if last.follows and len(path.cascades) > 1:  # a NULL is found at the first step
            continue
        cuts_off = cells.c.dq_new.is_(None) if last.follows else sa.true()
        example = sa.func.min(table.shown_key(cells))
        refusals.append(
            result_row(
                RowKind.CASCADE, count=count_rows(), key=example, column=cells.c.dq_column, about=str(last.child)
            )
            .where(changes.is_new, cells.c.dq_column.in_(path.columns), cuts_off, _is_referred_to(changes, path))
            .group_by(cells.c.dq_column)
        )
    return refusals


def _paths(catalog: Catalog, table: TableName, causes: Mapping[str, str], before: Sequence[Cascade]) -> Iterator[_Path]:
    """`causes` has, for each column of `table` that may change, the cleaned column that changes it."""
    for cascade in catalog.cascades(table):
        pairs = zip(cascade.columns, cascade.parent_columns, strict=True)
        reached = {own: causes[theirs] for own, theirs in pairs if theirs in causes}
        if reached and cascade not in before:
            yield _Path([*before, cascade], sorted(set(reached.values())))
            if cascade.follows:
                yield from _paths(catalog, cascade.child, reached, [*before, cascade])


def _is_referred_to(changes: Changes, path: _Path) -> Expr:
    """Of one of the cells. A table whose rows cannot all be seen is taken to refer to every row."""
    table = changes.table
    source: sa.FromClause = table.sql
    parent, conditions = source, [table.same_key(table.sql, changes.cells)]
    for number, cascade in enumerate(path.cascades):
        referred = [parent.c[name] for name in cascade.parent_columns]
        if not cascade.is_visible:
            conditions += [value.is_not(None) for value in referred]
            break
        onward = (name for later in path.cascades[number + 1 : number + 2] for name in later.parent_columns)
        parent = Table(cascade.child, map(exact, dict.fromkeys([*cascade.columns, *onward]))).alias(f"dq_child{number}")
        on = (parent.c[name] == value for name, value in zip(cascade.columns, referred, strict=True))
        source = source.join(parent, sa.and_(*on))
    return exists(source, *conditions)


def unique_conflicts(changes: Changes) -> list[Select]:
    """For each unique index that the changes touch, the rows that would share a value."""
    table = changes.table
    found: dict[UniqueIndex, list[Column]] = {}
    for index in table.engine.catalog.unique_indexes(table.relation.name):
        sql = fragments.expression(", ".join(filter(None, [*index.parts, index.where])), table.engine.dialect)
        columns = table.named_in(sql)
        if changes.columns.keys() & set(columns):
            found.setdefault(index, columns)
    return [_conflicts(changes, index, columns) for index, columns in found.items()]


def _conflicts(changes: Changes, index: UniqueIndex, columns: Sequence[Column]) -> Select:
    table, dialect = changes.table, changes.table.engine.dialect

    def value(column: Column) -> Expr:
        stored = table.relation[column]
        if column not in changes.columns:
            return stored
        # In the column's own type and beside its stored value, so that it compares as the index does.
        state, rows = changes.columns[column]
        return sa.case((state.is_changed(rows), cast(state.final(rows, dialect), column.type)), else_=stored)

    values = (value(column).label(exact(column.name)) for column in columns)
    after = sa.select(*values).select_from(changes.beside_table(columns)).subquery(table.relation.name.name)
    parts = (fragments.expression(part, dialect).sql.label(f"dq_part{n}") for n, part in enumerate(index.parts))
    covered = fragments.expression(index.where, dialect).sql if index.where else sa.true()
    entries = sa.select(*parts).select_from(after).where(covered).subquery("dq_entries")
    shared = (
        sa.select(count_rows().label("dq_rows"))
        .select_from(entries)
        .where(*(part.is_not(None) for part in entries.c if not index.nulls_collide))
        .group_by(*entries.c)
        .having(count_rows() > 1)
        .subquery("dq_shared")
    )
    about = ", ".join(column.name for column in columns)
    return result_row(RowKind.UNIQUE_CONFLICT, count=total(shared.c.dq_rows), about=about).select_from(shared)
