"""Whether the row that has a logged key now is still the one that was cleaned or previewed.

An edit changes some of a row's values, and so does a reload that gives its key to another entity. What tells them
apart is which values stay: a *mark* is one that at most half of the recorded rows had, and the rarer the better.
A *name* is a mark in a column of the kind that identifies people and things: text, or one that is kept unique.
Each try of the run is judged by itself, since the table may have been loaded again between them.
"""

from collections.abc import Collection
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.jobs.scrub.digests import BLANK, SLOTS, RowDigests, digest, digest_at, tag_at, tag_of
from airflow_dq_provider.jobs.scrub.table import CleanedTable
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, exists, flag
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import FLOAT, INTEGER, NAME, ColumnType, Kind

#: A value is rare if at most one row in this many had it.
_RARE = 100
#: The table counts as loaded anew once more than one row in this many looks like another. One edit is not enough.
_RELOADED = 3
#: The rarity of a row's rarest mark, where it has none. Rarity is a count of rows, and no table has this many.
_NO_MARK = 10**15
#: What a column's value weighs. Counters and times meet each other's by chance, so no number of them outweighs a name.
_STAMP, _OTHER, _NAME = 1, 2, 100
#: The logarithm of two rows, rounded up so that two pass whatever the engine's rounding.
_LOG_OF_TWO = 0.7
_POSITION = ColumnType(Kind.INTEGER, "INTEGER")


@dataclass(frozen=True)
class Recognition:
    digests: RowDigests
    #: A log of digests, and which of them the run recorded.
    recorded: Table
    is_own: Expr
    #: The cells that the run changed or previewed, and the names of their columns.
    cells: Select
    cleaned: Collection[str]
    #: `Catalog.storage_of` the table at that run.
    storage: str | None
    #: The cells then held the row's own values, which vouch for it while they stay.
    is_preview: bool = False

    @property
    def table(self) -> CleanedTable:
        return self.digests.table

    @property
    def was_emptied(self) -> bool | None:
        """None where the engine cannot tell. DELETE does not count."""
        return self.storage != self.table.storage if self.storage and self.table.storage else None

    def doubted_rows(self, plan: Plan) -> Table:
        """The key, and the time of the try, of each recorded row that may be another by now."""
        rows, columns = self._recorded_rows(plan), self._columns(plan)
        values = self._judge_values(plan, rows, self._pair_values(plan, rows, columns))
        verdicts = _verdicts(values, self._moved_rows(plan, values, columns))
        query = sa.select(*self.table.key_of(rows), rows.c.dq_changed_at)
        query = query.join_from(rows, verdicts, rows.c.dq_row == verdicts.c.dq_row).where(
            _is_known(verdicts, bool(self.was_emptied)) == 0
        )
        return plan.create_from_query("doubted", "List the rows that are not recognised", query)

    def _recorded_rows(self, plan: Plan) -> Table:
        table, log = self.table, self.recorded
        key, is_own = table.key_of(table.sql), self.is_own
        present = (
            sa.select(*key, sa.func.max(self.digests.sql).label("dq_present"))
            .where(exists(log, is_own, table.same_key(log, table.sql)))
            .group_by(*key)
            .subquery("dq_now")
        )
        number = cast(sa.func.row_number().over(order_by=[log.c.dq_changed_at, *table.key_of(log)]), INTEGER)
        query = sa.select(log, present.c.dq_present, number.label("dq_row"))
        query = query.select_from(log.outerjoin(present, table.same_key(log, present))).where(is_own)
        return plan.create_from_query("recorded", "Set the recorded rows beside those that have their keys now", query)

    def _columns(self, plan: Plan) -> Table:
        table = self.table
        # In a table that was not emptied, a time that has changed is taken for a trigger's stamp.
        has_stamps = self.was_emptied is False and table.engine.catalog.may_have_triggers(table.relation.name)

        def weight(column: Column) -> int:
            if column.type.kind is Kind.TEXT or column.name in self.digests.unique:
                return _NAME
            return _STAMP if has_stamps and column.type.kind in (Kind.TIMESTAMP, Kind.TIMESTAMPTZ) else _OTHER

        rows = [
            [tag_of(column), column.name, slot, weight(column), int(column.name in self.cleaned)]
            for column, slot in zip(self.digests.columns, SLOTS, strict=False)
        ]
        types = {"dq_tag": NAME, "dq_column": NAME, "dq_slot": INTEGER, "dq_weight": INTEGER, "dq_cleaned": INTEGER}
        return plan.values_table("columns", "List the columns to compare", types, rows)

    def _pair_values(self, plan: Plan, rows: Table, columns: Table) -> Table:
        slots = plan.values_table("slots", "List a row's slots", {"dq_slot": INTEGER}, [[slot] for slot in SLOTS])
        then, now = (cast(each.c.dq_slot, _POSITION) for each in (slots, columns))
        source = rows.join(slots, sa.true()).join(columns, tag_at(rows.c.dq_digests, then) == columns.c.dq_tag)
        query = sa.select(
            *rows.c["dq_row", "dq_changed_at"],
            *columns.c["dq_column", "dq_weight", "dq_cleaned"],
            digest_at(rows.c.dq_digests, then).label("dq_then"),
            digest_at(rows.c.dq_present, now).label("dq_now"),
        )
        return plan.create_from_query("pairs", "Pair each value with the present one", query.select_from(source))

    def _known_changes(self) -> sa.Subquery:
        """The run's own cells, and all in the change log."""
        table = self.table
        logs: list[sa.FromClause] = [self.cells.subquery("dq_cells")]
        logs += [table.log] if table.store.has(table.change_table) else []
        parts = (
            sa.select(
                *table.key_of(log), *log.c["dq_column", "dq_old", "dq_new"], cast(is_own, INTEGER).label("dq_written")
            )
            for log, is_own in zip(logs, (1, 0), strict=False)
        )
        return sa.union_all(*parts).subquery("dq_known")

    def _judge_values(self, plan: Plan, rows: Table, pairs: Table) -> Table:
        """What the run wrote is no evidence, as any row may hold that. What another run made of a value still is."""
        log, then, now = self._known_changes(), pairs.c.dq_then, pairs.c.dq_now
        old, new = digest(log.c.dq_old), digest(log.c.dq_new)
        explains = sa.or_(sa.and_(old == then, new == now), sa.and_(old == now, new == then))
        cell = pairs.c["dq_row", "dq_column"]
        is_logged = sa.and_(self.table.same_key(log, rows), log.c.dq_column == pairs.c.dq_column)
        logged = (
            sa.select(
                *cell,
                sa.func.max(log.c.dq_written).label("dq_written"),
                sa.func.max(flag(explains)).label("dq_explained"),
            )
            .select_from(pairs.join(rows, rows.c.dq_row == pairs.c.dq_row).join(log, is_logged))
            .group_by(*cell)
            .subquery("dq_logged")
        )
        is_explained = logged.c.dq_explained == 1
        is_written = sa.and_(logged.c.dq_written == 1, *([now != then] if self.is_preview else []))
        is_silent = sa.or_(now.is_(None), is_written, sa.and_(is_explained, now == BLANK))
        column = [pairs.c.dq_changed_at, pairs.c.dq_column]
        query = sa.select(
            pairs,
            cast(sa.func.count().over(partition_by=column), INTEGER).label("dq_rows"),
            cast(sa.func.count().over(partition_by=[*column, then]), INTEGER).label("dq_sharers"),
            flag(sa.or_(then == now, is_explained)).label("dq_same"),
            (1 - flag(is_silent)).label("dq_counts"),
        ).select_from(pairs.outerjoin(logged, sa.and_(*(logged.c[each.name] == each for each in cell))))
        return plan.create_from_query("values", "Weigh each value by how many rows had it", query)

    def _moved_rows(self, plan: Plan, values: Table, columns: Table) -> Table:
        """Those that another row resembles at least as much, by a value that no third row has."""
        table, dialect = self.table, self.table.engine.dialect
        own = sa.select(values).where(_is_mark(values), values.c.dq_sharers == 1).subquery("dq_own")
        row = (cast(table.shown_key(table.sql), NAME).label("dq_holder"), self.digests.sql.label("dq_digests"))
        present = dialect.evaluated_once(sa.select(*row).select_from(table.sql), "dq_table")
        held = digest_at(present.c.dq_digests, cast(columns.c.dq_slot, _POSITION))
        cells = sa.select(present.c.dq_holder, columns.c.dq_column, held.label("dq_held"))
        with_own = sa.select(own.c.dq_column).distinct().subquery("dq_telling")
        telling = columns.join(with_own, with_own.c.dq_column == columns.c.dq_column)
        every = dialect.evaluated_once(cells.select_from(telling.join(present, sa.true())), "dq_cells")
        holders = sa.func.count().over(partition_by=[own.c.dq_row, own.c.dq_column]).label("dq_holders")
        matches = (
            sa.select(*own.c["dq_row", "dq_weight", "dq_same"], every.c.dq_holder, holders)
            .join_from(own, every, sa.and_(own.c.dq_then == every.c.dq_held, own.c.dq_column == every.c.dq_column))
            .subquery("dq_matches")
        )
        rivals = (
            sa.select(matches.c.dq_row, sa.func.sum(matches.c.dq_weight).label("dq_score"))
            .group_by(matches.c.dq_row, matches.c.dq_holder)
            .having(_any(sa.and_(matches.c.dq_same == 0, matches.c.dq_holders == 1)) == 1)
            .subquery("dq_rivals")
        )
        score = sa.func.sum(own.c.dq_weight * own.c.dq_same).label("dq_score")
        kept = sa.select(own.c.dq_row, score).group_by(own.c.dq_row).subquery("dq_kept")
        is_outdone = sa.and_(rivals.c.dq_row == kept.c.dq_row, rivals.c.dq_score >= kept.c.dq_score)
        moved = plan.values_table("moved", "Make room for the rows that have moved", {"dq_row": INTEGER})
        found = sa.select(kept.c.dq_row).join_from(kept, rivals, is_outdone).distinct()
        plan.extend(moved, "Look for lost values under other keys", found, only_if=any_row(own, own.c.dq_same == 0))
        return moved


def _any(condition: Expr) -> Expr:
    return sa.func.max(flag(condition))


def _is_mark(values: Table) -> Expr:
    is_telling = sa.or_(values.c.dq_sharers == 1, values.c.dq_sharers * 2 <= values.c.dq_rows)
    return sa.and_(values.c.dq_counts == 1, values.c.dq_then != BLANK, is_telling)


def _by_row(values: Table) -> sa.Subquery:
    value, is_same = values.c, values.c.dq_same == 1
    is_edited = sa.and_(~is_same, value.dq_weight != _STAMP)
    is_kept, is_lost = sa.and_(_is_mark(values), is_same), sa.and_(_is_mark(values), is_edited)
    is_name, is_own = value.dq_weight == _NAME, value.dq_sharers == 1
    log_rows, log_sharers = (sa.func.ln(cast(count, FLOAT)) for count in (value.dq_rows, value.dq_sharers))

    def rarest(condition: Expr) -> Expr:
        return sa.func.min(sa.case((condition, value.dq_sharers), else_=_NO_MARK))

    facts = {
        "dq_rows": sa.func.max(value.dq_rows),
        "dq_kept": rarest(is_kept),
        "dq_lost": rarest(is_lost),
        "dq_own_lost": sa.func.sum(flag(sa.and_(is_lost, is_own))),
        "dq_names_lost": _any(sa.and_(is_lost, is_name)),
        "dq_own_names_lost": sa.func.sum(flag(sa.and_(is_lost, is_name, is_own))),
        "dq_own_name_kept": _any(sa.and_(is_kept, is_name, is_own)),
        # The logarithm of how many rows would have all its kept marks, if the columns were independent.
        "dq_crowd": sa.func.max(log_rows) + sa.func.sum(sa.case((is_kept, log_sharers - log_rows), else_=0)),
        "dq_edits": sa.func.sum(flag(sa.and_(value.dq_counts == 1, is_edited))),
        "dq_agrees": _any(sa.and_(value.dq_counts == 1, is_same, value.dq_then != BLANK)),
        # For a row without marks, there is only what the run wrote.
        "dq_written": rarest(sa.and_(value.dq_counts == 0, value.dq_now == value.dq_then, value.dq_then != BLANK)),
        "dq_disturbed": _any(sa.or_(value.dq_now.is_(None), sa.and_(value.dq_cleaned == 1, ~is_same))),
    }
    row = values.c["dq_row", "dq_changed_at"]
    return sa.select(*row, *(fact.label(name) for name, fact in facts.items())).group_by(*row).subquery("dq_facts")


def _has_marks(rows: sa.FromClause) -> Expr:
    return sa.or_(rows.c.dq_kept < _NO_MARK, rows.c.dq_lost < _NO_MARK)


def _looks_alike(rows: sa.FromClause) -> Expr:
    """Whether a row kept one of its rarest marks, or a rare one beside a column such as a time of last change."""
    kept = rows.c.dq_kept
    is_rare = sa.and_(kept * _RARE <= rows.c.dq_rows, rows.c.dq_own_lost <= 1)
    return sa.and_(kept < _NO_MARK, sa.or_(kept <= rows.c.dq_lost, is_rare))


def _stands_out(rows: sa.FromClause) -> Expr:
    """Whether the marks that a row kept together single it out, or one other, as a first and a last name do."""
    return sa.and_(rows.c.dq_kept < _NO_MARK, rows.c.dq_crowd < _LOG_OF_TWO)


def _is_strange(rows: sa.FromClause) -> Expr:
    """Whether a row speaks of a reload. A line number stays with the key, so it does not make up for two names."""
    lost_its_names = sa.and_(rows.c.dq_own_names_lost > 1, rows.c.dq_own_name_kept == 0)
    is_alike = sa.or_(_looks_alike(rows), sa.and_(_stands_out(rows), rows.c.dq_names_lost == 0))
    return sa.or_(lost_its_names, sa.and_(_has_marks(rows), ~is_alike))


def _verdicts(values: Table, moved: Table) -> sa.Subquery:
    """Each row's facts, beside the tallies of its try."""
    rows, has_moved = _by_row(values), moved.c.dq_row.is_not(None)
    tallies = {
        "dq_all_marked": _has_marks(rows),
        "dq_all_strange": sa.or_(has_moved, _is_strange(rows)),
        "dq_all_moved": has_moved,
        "dq_all_written": rows.c.dq_written == 1,
        "dq_all_disturbed": rows.c.dq_disturbed == 1,
    }
    sums = (
        sa.func.sum(cast(flag(condition), INTEGER)).over(partition_by=rows.c.dq_changed_at).label(name)
        for name, condition in tallies.items()
    )
    query = sa.select(rows, flag(has_moved).label("dq_moved"), *sums)
    return query.select_from(rows.outerjoin(moved, moved.c.dq_row == rows.c.dq_row)).subquery("dq_verdicts")


def _is_known(rows: sa.Subquery, was_emptied: bool) -> Expr:
    """1 or 0. The more the other rows speak of a reload, the more a row must show for itself."""
    row, has_marks = rows.c, _has_marks(rows)
    is_unique = sa.or_(row.dq_kept == 1, sa.and_(~has_marks, row.dq_written == 1))
    keys_hold = sa.or_(row.dq_all_marked + row.dq_all_written > 0, row.dq_all_disturbed * _RELOADED <= row.dq_rows)
    return sa.case(
        (row.dq_moved == 1, 0),
        (sa.and_(is_unique, row.dq_edits == 0), 1),
        (sa.and_(row.dq_all_strange * _RELOADED > row.dq_all_marked, row.dq_all_strange + row.dq_all_moved > 1), 0),
        (sa.or_(row.dq_own_name_kept == 1, sa.and_(row.dq_kept == 1, row.dq_names_lost == 0)), 1),
        (row.dq_all_moved > 0, 0),
        (sa.or_(_looks_alike(rows), sa.and_(_stands_out(rows), row.dq_own_names_lost <= 1)), 1),
        # One edit can take a row's only mark.
        (has_marks, flag(sa.and_(row.dq_edits == 1, row.dq_agrees == 1))),
        else_=flag(sa.or_(row.dq_written < _NO_MARK, *([] if was_emptied else [keys_hold]))),
    )
