"""From new values in a work table to changed rows: list the cells, look for reasons to refuse, and write."""

from collections.abc import Sequence

import sqlalchemy as sa

from airflow_dq_provider.jobs.scrub.changes import Batch, Changes
from airflow_dq_provider.jobs.scrub.result import RowKind, result_row
from airflow_dq_provider.jobs.scrub.table import CleanedTable, ColumnState, working
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, count_rows, exists, flag
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.conversions import is_too_long, is_untranslatable
from airflow_dq_provider.sql.functions.text import from_text, without_first_character
from airflow_dq_provider.sql.names import exact
from airflow_dq_provider.sql.plan import Plan, count_of
from airflow_dq_provider.sql.types import DOCUMENT, FLOAT, NAME, TEXT, Kind


def list_changes(plan: Plan, table: CleanedTable, batches: Sequence[Batch], earlier: Table | None) -> Changes:
    """List the cells that differ in the batches. The entries of `earlier` tries count as this run's too."""
    first, *rest = ([_changed_cells(table, batch.rows, state) for state in batch.states] for batch in batches)
    if earlier is not None:
        first.append(_earlier_cells(table, earlier))
    cells = plan.create_from_query("cells", "List the cells that change", sa.union_all(*first))
    for parts in rest:
        plan.extend(cells, "List those of further columns", sa.union_all(*parts))
    return Changes(table, batches, cells)


def find_refusals(
    plan: Plan, changes: Changes, where: Expr, max_changed_rate: float | None, further: Sequence[Select]
) -> Table:
    """The reasons to refuse the run, as rows of its result. The rate is a share of the rows within `where`."""
    reasons = [_unfit_cells(changes), *further]
    if not changes.table.is_key_enforced:
        reasons.append(_shared_keys(changes))
    if max_changed_rate is not None:
        reasons.append(_too_many_rows(changes, where, max_changed_rate))
    return plan.create_from_query("refusals", "Look for reasons to refuse the run", sa.union_all(*reasons))


def write(plan: Plan, changes: Changes, refusals: Table) -> sa.Subquery:
    """Update each changed row once. Returns the cells that were written, for the log."""
    table = changes.table
    is_allowed = ~exists(refusals)  # a plan cannot stop halfway, so every write asks
    changed = _changed_rows(changes).where(is_allowed).subquery("dq_changed")
    values = {exact(column.name): changed.c[state.value] for column, (state, _) in changes.columns.items()}
    on = table.same_key(table.sql, changed)
    update = table.engine.dialect.update_from(table.sql, changed, on, values)
    plan.dml("Write the changed rows", update, planned=count_of(changed))
    return sa.select(changes.cells).where(changes.is_new, is_allowed).subquery("dq_written")


def _changed_rows(changes: Changes) -> Select:
    """The key of each, and what its cleaned columns get."""
    table = changes.table
    if len(changes.batches) == 1:  # its work table has it all, which saves a scan
        rows, states = changes.batches[0].rows, changes.batches[0].states
        values = (state.final(rows, table.engine.dialect).label(state.value) for state in states)
        return sa.select(*table.key_of(rows), *values).where(sa.or_(*(state.is_changed(rows) for state in states)))
    # Each batch is reduced by itself, so that the join is no wider than the table.
    first, *rest = parts = [_final_values(changes, batch, n) for n, batch in enumerate(changes.batches)]
    source: sa.FromClause = first
    for part in rest:
        source = source.join(part, table.same_key(first, part))
    finals = (part.c[state.value] for part, batch in zip(parts, changes.batches, strict=True) for state in batch.states)
    return sa.select(*table.key_of(first), *finals).select_from(source)


def _final_values(changes: Changes, batch: Batch, number: int) -> sa.Subquery:
    """Of a batch's columns, for the rows that change in any batch."""
    table, rows, dialect = changes.table, batch.rows, changes.table.engine.dialect

    def final(state: ColumnState) -> Expr:
        stored, column_type = table.relation[state.column], state.column.type
        unchanged = stored if dialect.traits(column_type).is_narrow else working(stored, column_type)
        return sa.case((rows.c[state.rules].is_not(None), state.final(rows, dialect)), else_=unchanged)

    query = (
        sa.select(*table.key_of(table.sql), *(final(state).label(state.value) for state in batch.states))
        .select_from(changes.beside_table(state.column for state in batch.states))
        .where(exists(changes.cells, table.same_key(changes.cells, table.sql), changes.is_new))
    )
    return dialect.evaluated_once(query, f"dq_batch{number}")


def _changed_cells(table: CleanedTable, rows: Table, state: ColumnState) -> Select:
    column = state.column
    old = text.as_text(rows.c[column.name], column.type)
    new = text.as_text(rows.c[state.value], text.as_read(column.type))
    return sa.select(
        *table.key_of(rows),
        cast(column.name, NAME).label("dq_column"),
        cast(old, DOCUMENT).label("dq_old"),
        cast(new, DOCUMENT).label("dq_new"),
        cast(without_first_character(rows.c[state.rules]), TEXT).label("dq_rules"),
        cast(_flaw(table, rows, state), NAME).label("dq_flaw"),
        sa.literal(1).label("dq_is_new"),
    ).where(state.is_changed(rows))


def _earlier_cells(table: CleanedTable, earlier: Table) -> Select:
    entry = (earlier.c[name] for name in ("dq_column", "dq_old", "dq_new", "dq_rules"))
    return sa.select(
        *table.key_of(earlier), *entry, cast(None, NAME).label("dq_flaw"), sa.literal(0).label("dq_is_new")
    )


def _flaw(table: CleanedTable, rows: Table, state: ColumnState) -> Expr:
    """The reason why a changed cell cannot be written, or NULL."""
    column = state.column
    old, new = rows.c[column.name], rows.c[state.value]
    flaws: dict[RowKind, Expr] = {RowKind.NULL_KEY: sa.or_(*(key.is_(None) for key in table.key_of(rows)))}
    if not column.nullable:
        flaws[RowKind.NULL_VALUE] = new.is_(None)
    if column.type.kind is not Kind.TEXT:
        logged = from_text(text.as_text(old, column.type), column.type)
        flaws[RowKind.NOT_RESTORABLE] = flag(state.holds(rows, logged)) == 0
    elif column.type.length:
        flaws[RowKind.TOO_LONG] = is_too_long(new, column.type)
    if table.engine.dialect.traits(column.type).is_narrow:
        logged = text.as_text(old, column.type)
        is_cut = text.length(logged) < text.length_of(old, column.type)
        flaws[RowKind.NOT_RESTORABLE] = sa.or_(is_untranslatable(logged, column.type), is_cut)
        flaws[RowKind.UNTRANSLATABLE] = is_untranslatable(new, column.type)
    return sa.case(*((condition, flaw.value) for flaw, condition in flaws.items()))


def _unfit_cells(changes: Changes) -> Select:
    table, cells = changes.table, changes.cells
    return (
        result_row(
            cells.c.dq_flaw,
            count=count_rows(),
            key=sa.func.min(table.shown_key(cells)),
            column=cells.c.dq_column,
            rules=cells.c.dq_rules,
        )
        .where(cells.c.dq_flaw.is_not(None))
        .group_by(cells.c.dq_flaw, cells.c.dq_column, cells.c.dq_rules)
    )


def _shared_keys(changes: Changes) -> Select:
    """Keys to change that are shared with any row of the table, because the UPDATE would reach that row too."""
    table, cells = changes.table, changes.cells
    shared = (
        sa.select(*table.key_of(table.sql))
        .where(exists(cells, table.same_key(cells, table.sql), changes.is_new))
        .group_by(*table.key_of(table.sql))
        .having(count_rows() > 1)
        .subquery("dq_shared")
    )
    example = sa.func.min(table.shown_key(shared))
    summary = sa.select(count_rows().label("dq_keys"), example.label("dq_key")).subquery("dq_summary")
    return result_row(RowKind.SHARED_KEY, count=summary.c.dq_keys, key=summary.c.dq_key).where(summary.c.dq_keys > 0)


def _too_many_rows(changes: Changes, where: Expr, max_changed_rate: float) -> Select:
    counted = sa.select(count_rows().label("dq_rows"))
    keys = sa.select(*changes.table.key_of(changes.cells)).where(changes.is_new).distinct().subquery("dq_keys")
    changed = counted.select_from(keys).subquery("dq_changed")
    seen = counted.select_from(changes.table.sql).where(where).subquery("dq_seen")
    rate = cast(changed.c.dq_rows, FLOAT).op("/")(sa.func.nullif(seen.c.dq_rows, 0))
    return (
        result_row(RowKind.TOO_MANY_ROWS, count=seen.c.dq_rows)
        .select_from(changed.join(seen, sa.true()))
        .where(rate > cast(max_changed_rate, FLOAT))
    )
