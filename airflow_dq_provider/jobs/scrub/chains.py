"""Runs each column's chain of rules, in work tables."""

from collections.abc import Mapping, Sequence
from itertools import count

import sqlalchemy as sa

from airflow_dq_provider.jobs.scrub.bound import BoundCleaning
from airflow_dq_provider.jobs.scrub.sieve import Sieve
from airflow_dq_provider.jobs.scrub.stages import Layer, Step, stages
from airflow_dq_provider.jobs.scrub.target import Lane, Target, working
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, flag
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import INTEGER, TEXT

_NO_RULE = 0


class Chains:
    def __init__(self, target: Target, rules: Sequence[BoundCleaning]) -> None:
        self._target = target
        self._chains: dict[Lane, list[BoundCleaning]] = {}
        for number, column in enumerate(dict.fromkeys(bound.column for bound in rules if not bound.is_keep)):
            chain = [bound for bound in rules if bound.column == column and (bound.rule.terminate or not bound.is_keep)]
            while chain[-1].is_keep:
                chain.pop()
            self._chains[Lane(column, number)] = chain
        # With only `keep` rules nothing can change, and one lane carries that through.
        self._chains = self._chains or {Lane(rules[0].column, 0): [rules[0]]}
        self.lanes = list(self._chains)
        self._rules = [bound for chain in self._chains.values() for bound in chain]
        self._needs_subquery = any(bound.needs_subquery for bound in self._rules)

    def run(self, plan: Plan, scope: Expr, earlier: Table | None) -> Table:
        """The rows within `scope` that may change, each lane at the end of its chain."""
        rows = plan.create_from_query("rows0", "Find the rows that a rule may change", self._candidates(scope, earlier))
        lookups = count(1)
        for number, layers in enumerate(
            stages(self._chains, self._target.engine.dialect.capabilities.patterns_per_statement), 1
        ):
            found = {
                step.lane: self._look_up(plan, rows, step, next(lookups)) for step in layers[0] if step.needs_subquery
            }
            query = self._advance(self._named(rows), layers[0], found)
            for layer in layers[1:]:
                query = self._advance(self._target.engine.dialect.evaluated_once(query, self._alias), layer, {})
            ids = ", ".join(bound.rule.id for layer in layers for step in layer for bound in step.rules)
            rows = plan.create_from_query(f"rows{number}", f"Run the rules {' '.join(ids.split()):.100}", query)
        return rows

    @property
    def _alias(self) -> str:
        """Work tables go by the table's own name, so that a rule's `where` reads them as it would the table."""
        return self._target.relation.name.name

    def _named(self, rows: Table) -> sa.Subquery:
        return sa.select(rows).subquery(self._alias)

    def _candidates(self, scope: Expr, earlier: Table | None) -> Select:
        target = self._target
        read = dict.fromkeys([*target.key, *(column for bound in self._rules for column in bound.columns)])
        items = [target.relation[column] for column in read]
        source, ended = (target.table, {}) if earlier is None else self._after_earlier_tries(earlier)
        for lane in self.lanes:
            value = working(target.relation[lane.column], lane.column.type)
            items += [value.label(lane.value), cast("", TEXT).label(lane.rules)]
            items.append(ended.get(lane, sa.literal(0)).label(lane.ended))
        if self._needs_subquery:  # the key may be NULL or shared
            items.append(cast(sa.func.row_number().over(order_by=target.key_of(target.table)), INTEGER).label("dq_row"))
        may_change = Sieve(target).may_change(list(self._chains.values()))
        return sa.select(*items).select_from(source).where(scope, may_change)

    def _after_earlier_tries(self, earlier: Table) -> tuple[sa.FromClause, dict[Lane, Expr]]:
        """A chain starts as ended if it would read a cell that is cleaned already, its own or another."""
        target = self._target
        key = target.key_of(earlier)
        items = [column.label(f"dq_key{position}") for position, column in enumerate(key)]
        for lane, chain in self._chains.items():
            read = sorted({column.name for bound in chain for column in bound.columns})
            items.append(sa.func.max(flag(earlier.c.dq_column.in_(read))).label(f"dq_done{lane.number}"))
        done = sa.select(*items).group_by(*key).subquery("dq_done")
        on = (column == done.c[f"dq_key{position}"] for position, column in enumerate(target.key_of(target.table)))
        ended: dict[Lane, Expr] = {lane: sa.func.coalesce(done.c[f"dq_done{lane.number}"], 0) for lane in self.lanes}
        return target.table.outerjoin(done, sa.and_(*on)), ended

    def _look_up(self, plan: Plan, table: Table, step: Step, number: int) -> Table:
        """A subquery is allowed in WHERE, but not in CASE."""
        rows, (bound,) = self._named(table), step.rules
        fires = sa.and_(rows.c[step.lane.ended] == 0, bound.fires(rows, rows.c[step.lane.value]))
        title = f"Find the rows for the rule {' '.join(bound.rule.id.split())}"
        return plan.create_from_query(f"found{number}", title, sa.select(rows.c.dq_row.label("dq_found")).where(fires))

    def _advance(self, rows: sa.Subquery, layer: Layer, found: Mapping[Lane, Table]) -> Select:
        """First settle which rule of each step fires, then act on that, so that no condition is evaluated twice."""
        source: sa.FromClause = rows
        for table in found.values():
            source = source.outerjoin(table, table.c.dq_found == rows.c.dq_row)
        hits = (_hit(rows, step, found.get(step.lane)).label(f"dq_hit{n}") for n, step in enumerate(layer))
        judged = self._target.engine.dialect.evaluated_once(sa.select(rows, *hits).select_from(source), "dq_judged")
        state: dict[str, Expr] = {}
        for n, step in enumerate(layer):
            state |= _acted(judged, step, judged.c[f"dq_hit{n}"])
        return sa.select(*(state[c.name].label(c.name) if c.name in state else judged.c[c.name] for c in rows.c))


def _hit(rows: sa.FromClause, step: Step, found: Table | None) -> Expr:
    """The position in the step of the rule that fires."""
    if found is not None:
        return sa.case((found.c.dq_found.is_(None), _NO_RULE), else_=1)
    value = rows.c[step.lane.value]
    conditions = ((bound.fires(rows, value), position) for position, bound in enumerate(step.rules, 1))
    return sa.case((rows.c[step.lane.ended] == 1, _NO_RULE), *conditions, else_=_NO_RULE)


def _acted(rows: sa.FromClause, step: Step, hit: Expr) -> dict[str, Expr]:
    lane, value = step.lane, rows.c[step.lane.value]
    state: dict[str, Expr] = {}
    if acting := {position: bound for position, bound in enumerate(step.rules, 1) if not bound.is_keep}:
        state[lane.value] = sa.case({n: bound.result(value) for n, bound in acting.items()}, value=hit, else_=value)
        rule_id = sa.case({n: f",{bound.rule.id}" for n, bound in acting.items()}, value=hit, else_="")
        state[lane.rules] = cast(text.concat(rows.c[lane.rules], rule_id), TEXT)
    if ending := sum(bound.rule.terminate for bound in step.rules):
        state[lane.ended] = sa.case((hit.between(1, ending), 1), else_=rows.c[lane.ended])
    return state
