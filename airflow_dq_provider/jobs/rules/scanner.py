"""The queries that evaluate many rules in one pass over a table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import add

import sqlalchemy as sa

from airflow_dq_provider.jobs.checks.preflight import batches
from airflow_dq_provider.jobs.rules.measures.scan import in_turn
from airflow_dq_provider.jobs.rules.request import BoundRule, Request
from airflow_dq_provider.jobs.rules.table import CheckedTable, Rows, WorkTable, labelled
from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, cast, count_rows
from airflow_dq_provider.sql.functions.comparisons import bit_and
from airflow_dq_provider.sql.functions.text import as_text, concat
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import INTEGER, NAME, TEXT
from airflow_dq_provider.store.state_tables import KEY

#: The sum of this many bits fits every engine's plain INTEGER.
BITS_PER_WORD = 30


@dataclass(frozen=True)
class Scanner:
    """Writes the queries that give findings."""

    table: CheckedTable
    request: Request
    #: A row for each rule, with its role in the run and, if it is active, its number and its bit.
    rule_list: Table

    def queries(self, rules: Sequence[BoundRule], rows: Expr | Rows) -> Iterator[Query]:
        """The findings of some rows, which are chosen by a condition or by their keys."""
        most_patterns = self.table.engine.dialect.capabilities.patterns_per_statement
        for batch in batches(rules, self.request.rules_per_scan, most_patterns):
            chosen, is_meant = self._chosen(rows)
            is_alone = len(batch) == 1 and (batch[0].needs_subquery or not self._reads_a_view)
            yield self._alone(batch[0], chosen, is_meant) if is_alone else self._together(batch, chosen, is_meant)

    def add_findings(
        self, plan: Plan, findings: WorkTable, title: str, rules: Sequence[BoundRule], keys: WorkTable
    ) -> None:
        has_keys = any_row(keys.sql)
        for query in self.queries(rules, keys):
            plan.extend(findings.sql, title, query, only_if=has_keys)

    @property
    def _reads_a_view(self) -> bool:
        """A rule in a WHERE clause could then be evaluated on the rows that the view's own conditions leave out."""
        return self.table.columns.relation.is_view

    @cached_property
    def _numbers(self) -> dict[tuple[str, str], int]:
        return {bound.identity: number for number, bound in enumerate(self.request.rules.active)}

    def _chosen(self, rows: Expr | Rows) -> tuple[Select, Expr]:
        """Their keys, and a test for them. Planners reorder AND, so only CASE keeps a rule from other rows' values."""
        table = self.table
        query = table.select(*labelled(KEY, table.key))
        if not isinstance(rows, Rows):
            return query.where(rows), sa.and_(table.managed, rows)
        keys = Rows(sa.select(*rows.key, count_rows().label("dq_listed")).group_by(*rows.key).subquery("dq_keys"))
        is_listed = keys["dq_listed"] > 0  # always true, but known only after the join
        return query.join(keys.sql, table.same_key(table, keys)), sa.and_(table.managed, is_listed)

    def _alone(self, bound: BoundRule, chosen: Select, is_meant: Expr) -> Query:
        bad_rows = chosen.where(bound.violated if bound.needs_subquery else in_turn(is_meant, bound.violated))
        value = value_text({column: self.table.columns.relation[column] for column in bound.value_columns})
        number = cast(self._numbers[bound.identity], INTEGER)
        return bad_rows.add_columns(number.label("dq_number"), cast(value, TEXT).label("dq_text"))

    def _together(self, batch: Sequence[BoundRule], chosen: Select, is_meant: Expr) -> Query:
        """Good rows cost one OR. A bad row gets a bit per broken rule, and the rule list turns bits into rows."""
        rules = self.rule_list
        bits: dict[int, list[Expr]] = {}
        numbers_by_value: dict[tuple[Column, ...], list[int]] = {}
        for bound in batch:
            number = self._numbers[bound.identity]
            word, bit = divmod(number, BITS_PER_WORD)
            bits.setdefault(word, []).append(sa.case((bound.violated, 1 << bit), else_=0))
            numbers_by_value.setdefault(bound.value_columns, []).append(number)
        columns = list(dict.fromkeys(column for value in numbers_by_value for column in value))
        values = labelled("dq_c", self.table.columns.values(columns))
        sums: list[Expr] = [reduce(add, terms) for terms in bits.values()]
        dialect = self.table.engine.dialect
        # Where statements are billed their text is scarce, so each rule is written once.
        if keeps_good_rows := dialect.capabilities.bills_statements or self._reads_a_view:
            sums = [sa.case((is_meant, each), else_=0) for each in sums]
        else:
            chosen = chosen.where(in_turn(is_meant, sa.or_(*(bound.violated for bound in batch))))
        masks = labelled("dq_m", [cast(each, INTEGER) for each in sums])
        bad = Rows(dialect.evaluated_once_by_any_worker(chosen.add_columns(*values, *masks), "dq_bad"))

        carried = {column: bad[value.name] for column, value in zip(columns, values, strict=True)}
        mask_of_word = {word: bad[mask.name] for word, mask in zip(bits, masks, strict=True)}
        mask = sa.case(mask_of_word, value=rules.c.dq_word, else_=0)
        texts = (
            (rules.c.dq_number.in_(numbers), value_text({column: carried[column] for column in value}))
            for value, numbers in numbers_by_value.items()
        )
        broken = bad.sql.join(rules, bit_and(mask, rules.c.dq_bit) != 0)
        text = cast(sa.case(*texts), TEXT).label("dq_text")
        findings = sa.select(*bad.key, rules.c.dq_number, text).select_from(broken)
        return findings.where(reduce(add, mask_of_word.values()) > 0) if keeps_good_rows else findings


def value_text(values: Mapping[Column, Expr]) -> Expr:
    texts = [as_text(value, column.type) for column, value in values.items()]
    if len(texts) < 2:
        return texts[0] if texts else cast(None, NAME)
    return concat(*[piece for text in texts for piece in (", ", sa.func.coalesce(cast(text, TEXT), "NULL"))][1:])
