"""Evaluates many rules in one pass, and lists each broken rule of each row."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.jobs.checks.preflight import batches
from airflow_dq_provider.jobs.rules.bound import BoundRule
from airflow_dq_provider.jobs.rules.feed import Feed, labelled, part
from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table, cast, count_rows, flag
from airflow_dq_provider.sql.functions.comparisons import bit_and
from airflow_dq_provider.sql.functions.text import as_text, concat
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import INTEGER, NAME, TEXT

# The sum of this many bits fits every engine's plain INTEGER.
_BITS_PER_WORD = 30


@dataclass(frozen=True)
class RuleSet:
    #: What the run was asked to check, and every active rule. They differ under `rule_ids`.
    selected: Sequence[BoundRule]
    active: Sequence[BoundRule]
    #: The ids of the inactive rules: those whose errors this run resolves, and those that `rule_ids` leaves out.
    retired: Sequence[str]
    ignored: Sequence[str]
    is_partial: bool


class Scanner:
    def __init__(self, plan: Plan, feed: Feed, rules: RuleSet, dialect: Dialect, rules_per_scan: int) -> None:
        self.rule_set = rules
        self._rules_per_scan = rules_per_scan
        self._feed = feed
        self.dialect = dialect
        self._numbers = {bound.rule.id: number for number, bound in enumerate(rules.active)}
        columns = {
            **dict.fromkeys(["dq_rule_id", "dq_role", "dq_column", "dq_code", "dq_severity"], NAME),
            **dict.fromkeys(["dq_shows_value", "dq_number", "dq_word", "dq_bit"], INTEGER),
        }
        self.rules = plan.values_table("rules", "List the rules", columns, list(self._rule_rows(rules)), ["dq_rule_id"])

    def _rule_rows(self, rules: RuleSet) -> Iterator[Sequence[object]]:
        selected = {bound.rule.id for bound in rules.selected}
        for number, bound in enumerate(rules.active):
            rule, (word, bit) = bound.rule, divmod(number, _BITS_PER_WORD)
            role = "selected" if rule.id in selected else "other"
            shows_value = int(bool(bound.column or rule.check))
            yield [rule.id, role, bound.column, rule.code, rule.severity, shows_value, number, word, 1 << bit]
        yield from ([rule_id, "retired", *[None] * 7] for rule_id in rules.retired)
        yield from ([rule_id, "other", *[None] * 7] for rule_id in rules.ignored)

    def queries(self, rules: Sequence[BoundRule], rows: Expr | Table) -> Iterator[Query]:
        """Each gives (key, dq_number, dq_text) for the broken rules of some rows: by a condition, or by their keys."""
        for batch in batches(rules, self._rules_per_scan):
            bad_rows = self._bad_rows(batch, rows)
            yield self._alone(batch[0], bad_rows) if len(batch) == 1 else self._together(batch, bad_rows)

    def _bad_rows(self, batch: Sequence[BoundRule], rows: Expr | Table) -> Select:
        feed = self._feed
        query = feed.select(*labelled("k", feed.key))
        if isinstance(rows, Table):
            keys = (
                sa.select(*part(rows, "k"), count_rows().label("dq_listed"))
                .group_by(*part(rows, "k"))
                .subquery("dq_keys")
            )
            query = query.join(keys, feed.same_key(feed.key, part(keys, "k")))
            rows = keys.c.dq_listed > 0  # always true, but known only after the join
        else:
            query = query.where(rows)
        broken = sa.or_(*(bound.violated for bound in batch))
        if batch[0].needs_subquery:
            return query.where(broken)
        # Planners reorder AND. CASE keeps a rule from failing on a value in a row that is not the run's business.
        return query.where(sa.case((sa.and_(feed.managed, rows), flag(broken)), else_=0) == 1)

    def _alone(self, bound: BoundRule, bad_rows: Select) -> Query:
        feed = self._feed
        value = _value_text({column: feed.layout.relation[column] for column in bound.value_columns})
        number = cast(self._numbers[bound.rule.id], INTEGER)
        return bad_rows.add_columns(number.label("dq_number"), cast(value, TEXT).label("dq_text"))

    def _together(self, batch: Sequence[BoundRule], bad_rows: Select) -> Query:
        """Good rows cost one OR. A bad row gets a bit per broken rule, and the rule list turns bits into rows."""
        feed, rules = self._feed, self.rules
        bits: dict[int, list[Expr]] = {}
        numbers_by_value: dict[tuple[Column, ...], list[int]] = {}
        for bound in batch:
            number = self._numbers[bound.rule.id]
            word, bit = divmod(number, _BITS_PER_WORD)
            bits.setdefault(word, []).append(sa.case((bound.violated, 1 << bit), else_=0))
            numbers_by_value.setdefault(bound.value_columns, []).append(number)
        columns = list(dict.fromkeys(column for value in numbers_by_value for column in value))
        bad_rows = bad_rows.add_columns(
            *labelled("c", feed.layout.values(columns)),
            *labelled("m", [cast(reduce(add, terms), INTEGER) for terms in bits.values()]),
        )
        bad = self.dialect.evaluated_once(bad_rows, "dq_bad")

        carried = dict(zip(columns, part(bad, "c"), strict=True))
        mask = sa.case(dict(zip(bits, part(bad, "m"), strict=True)), value=rules.c.dq_word, else_=0)
        texts = (
            (rules.c.dq_number.in_(numbers), _value_text({column: carried[column] for column in value}))
            for value, numbers in numbers_by_value.items()
        )
        broken = bad.join(rules, bit_and(mask, rules.c.dq_bit) != 0)
        text = cast(sa.case(*texts), TEXT).label("dq_text")
        return sa.select(*part(bad, "k"), rules.c.dq_number, text).select_from(broken)


def _value_text(values: Mapping[Column, Expr]) -> Expr:
    texts = [as_text(value, column.type) for column, value in values.items()]
    if len(texts) < 2:
        return texts[0] if texts else cast(None, NAME)
    return concat(*[piece for text in texts for piece in (", ", sa.func.coalesce(text, "NULL"))][1:])
