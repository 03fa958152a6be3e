"""Runs each column's chain of rules, in work tables.

A chain is cut into segments. Each names the value before it several times, so a planner that inlines nested selects
makes exponentially many copies of it. Writing the rows to a work table every few segments keeps the whole linear.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.jobs.scrub.bound import BoundCleaning
from airflow_dq_provider.jobs.scrub.prefilter import prefilter
from airflow_dq_provider.jobs.scrub.table import CleanedTable, ColumnState, working
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, flag
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import INTEGER, TEXT

_NO_RULE = 0
_MOST_COPIES = 250
_MOST_RULES_PER_SEGMENT = 100

#: For each column that may change, its rules in order.
Chains = Mapping[ColumnState, Sequence[BoundCleaning]]


def chains_of(rules: Sequence[BoundCleaning]) -> Chains:
    """The rules by column, without the `keep` rules that shield nothing."""
    chains = {}
    for number, column in enumerate(dict.fromkeys(bound.column for bound in rules if not bound.is_keep)):
        chain = [bound for bound in rules if bound.column == column and (bound.rule.terminate or not bound.is_keep)]
        while chain[-1].is_keep:
            chain.pop()
        chains[ColumnState(column, number)] = chain
    # With only `keep` rules nothing can change, and one chain carries that through.
    return chains or {ColumnState(rules[0].column, 0): [rules[0]]}


# The rows to start from


def find_candidates(
    plan: Plan, table: CleanedTable, chains: Chains, where: Expr, earlier: Table | None, suffix: str
) -> Table:
    """The rows within `where` that may change, each column at the start of its chain.

    `earlier` lists the cells that earlier tries of this run have cleaned.
    """
    rules = [bound for chain in chains.values() for bound in chain]
    read = dict.fromkeys([*table.key, *(column for bound in rules for column in bound.columns)])
    items = [table.relation[column] for column in read]
    source, ended = (table.sql, {}) if earlier is None else _after_earlier_tries(table, chains, earlier)
    for state in chains:
        value = working(table.relation[state.column], state.column.type)
        items += [value.label(state.value), cast("", TEXT).label(state.rules)]
        items.append(ended.get(state, sa.literal(0)).label(state.ended))
    if any(bound.needs_subquery for bound in rules):  # the key may be NULL or shared
        items.append(cast(sa.func.row_number().over(order_by=table.key_of(table.sql)), INTEGER).label("dq_row"))
    query = sa.select(*items).select_from(source).where(where, prefilter(table, chains.values()))
    return plan.create_from_query(f"rows0{suffix}", "Find the rows that a rule may change", query)


def _after_earlier_tries(
    table: CleanedTable, chains: Chains, earlier: Table
) -> tuple[sa.FromClause, dict[ColumnState, Expr]]:
    """The join to read from, and whether each chain starts as ended: it does if it reads any cell that is cleaned."""
    key = table.key_of(earlier)
    items = [column.label(f"dq_key{position}") for position, column in enumerate(key)]
    for state, chain in chains.items():
        read = sorted({column.name for bound in chain for column in bound.columns})
        items.append(sa.func.max(flag(earlier.c.dq_column.in_(read))).label(f"dq_done{state.number}"))
    done = sa.select(*items).group_by(*key).subquery("dq_done")
    on = (column == done.c[f"dq_key{position}"] for position, column in enumerate(table.key_of(table.sql)))
    ended: dict[ColumnState, Expr] = {state: sa.func.coalesce(done.c[f"dq_done{state.number}"], 0) for state in chains}
    return table.sql.outerjoin(done, sa.and_(*on)), ended


# Cutting the chains into statements


@dataclass(frozen=True)
class _Segment:
    """Rules that all see the same value, because only the last can fire without ending the chain."""

    state: ColumnState
    rules: Sequence[BoundCleaning]

    @property
    def patterns(self) -> set[object]:
        return {pattern for bound in self.rules for pattern in bound.patterns}

    @property
    def needs_subquery(self) -> bool:
        return self.rules[0].needs_subquery

    @property
    def copies(self) -> int:
        """How often the segment names the value before it, on the engine that needs the most."""
        return 5 * len(self.rules) + 1


#: At most one segment for each column, taken side by side.
_Layer = list[_Segment]


def _statements(chains: Chains, most_patterns: int) -> Iterator[list[_Layer]]:
    """The layers of each statement. A segment that needs a subquery is in a statement's first."""
    waiting = [deque(_segments(state, chain, most_patterns)) for state, chain in chains.items()]
    while any(waiting):
        yield list(_layers(waiting, most_patterns))


def _segments(state: ColumnState, chain: Sequence[BoundCleaning], most_patterns: int) -> Iterator[_Segment]:
    rules = [chain[0]]
    for bound in chain[1:]:
        is_full = (
            len(rules) == _MOST_RULES_PER_SEGMENT or len(_Segment(state, [*rules, bound]).patterns) > most_patterns
        )
        if is_full or not rules[-1].rule.terminate or rules[-1].needs_subquery or bound.needs_subquery:
            yield _Segment(state, rules)
            rules = []
        rules.append(bound)
    yield _Segment(state, rules)


def _layers(waiting: Sequence[deque[_Segment]], most_patterns: int) -> Iterator[_Layer]:
    """Takes from `waiting` what fits in one statement."""
    patterns: set[object] = set()
    copies: dict[ColumnState, int] = {}
    is_first = True
    while True:
        layer = []
        for segments in filter(None, waiting):
            segment = segments[0]
            product = copies.get(segment.state, 1) * segment.copies
            fits = is_first or (product <= _MOST_COPIES and not segment.needs_subquery)
            if fits and len(patterns | segment.patterns) <= most_patterns:
                patterns |= segment.patterns
                copies[segment.state] = product
                layer.append(segments.popleft())
        if not layer:
            return
        yield layer
        is_first = False


# Running them


def run_chains(plan: Plan, table: CleanedTable, chains: Chains, rows: Table, suffix: str) -> Table:
    """The candidate `rows`, each column at the end of its chain."""
    dialect, lookups = table.engine.dialect, count(1)
    # Work tables go by the table's own name, so that a rule's `where` reads them as it would the table.
    alias = table.relation.name.name
    for number, layers in enumerate(_statements(chains, dialect.capabilities.patterns_per_statement), 1):
        named = sa.select(rows).subquery(alias)
        found = {
            s.state: _look_up(plan, named, s, f"found{next(lookups)}{suffix}") for s in layers[0] if s.needs_subquery
        }
        query = _advance(dialect, named, layers[0], found)
        for layer in layers[1:]:
            query = _advance(dialect, dialect.evaluated_once(query, alias), layer, {})
        ids = ", ".join(bound.rule.id for layer in layers for segment in layer for bound in segment.rules)
        rows = plan.create_from_query(f"rows{number}{suffix}", f"Run the rules {' '.join(ids.split()):.100}", query)
    return rows


def _look_up(plan: Plan, rows: sa.Subquery, segment: _Segment, name: str) -> Table:
    """The rows on which a rule with a subquery fires. A subquery is allowed in WHERE, but not in CASE."""
    state, (bound,) = segment.state, segment.rules
    fires = sa.and_(rows.c[state.ended] == 0, bound.fires(rows, rows.c[state.value]))
    title = f"Find the rows for the rule {' '.join(bound.rule.id.split())}"
    return plan.create_from_query(name, title, sa.select(rows.c.dq_row.label("dq_found")).where(fires))


def _advance(dialect: Dialect, rows: sa.Subquery, layer: _Layer, found: Mapping[ColumnState, Table]) -> Select:
    """The rows after one layer. It first settles which rules fire, so that no condition is evaluated twice."""
    source: sa.FromClause = rows
    for lookup in found.values():
        source = source.outerjoin(lookup, lookup.c.dq_found == rows.c.dq_row)
    hits = (_hit(rows, segment, found.get(segment.state)).label(f"dq_hit{n}") for n, segment in enumerate(layer))
    judged = dialect.evaluated_once(sa.select(rows, *hits).select_from(source), "dq_judged")
    changed: dict[str, Expr] = {}
    for n, segment in enumerate(layer):
        changed |= _acted(judged, segment, judged.c[f"dq_hit{n}"])
    return sa.select(*(changed[c.name].label(c.name) if c.name in changed else judged.c[c.name] for c in rows.c))


def _hit(rows: sa.FromClause, segment: _Segment, found: Table | None) -> Expr:
    """The position in the segment of the rule that fires."""
    if found is not None:
        return sa.case((found.c.dq_found.is_(None), _NO_RULE), else_=1)
    value = rows.c[segment.state.value]
    conditions = ((bound.fires(rows, value), position) for position, bound in enumerate(segment.rules, 1))
    return sa.case((rows.c[segment.state.ended] == 1, _NO_RULE), *conditions, else_=_NO_RULE)


def _acted(rows: sa.FromClause, segment: _Segment, hit: Expr) -> dict[str, Expr]:
    """The work columns that the segment changes, given which of its rules fired."""
    state, value = segment.state, rows.c[segment.state.value]
    columns: dict[str, Expr] = {}
    if acting := {position: bound for position, bound in enumerate(segment.rules, 1) if not bound.is_keep}:
        columns[state.value] = sa.case({n: bound.result(value) for n, bound in acting.items()}, value=hit, else_=value)
        rule_id = sa.case({n: f",{bound.rule.id}" for n, bound in acting.items()}, value=hit, else_="")
        columns[state.rules] = cast(text.concat(rows.c[state.rules], rule_id), TEXT)
    if ending := sum(bound.rule.terminate for bound in segment.rules):
        columns[state.ended] = sa.case((hit.between(1, ending), 1), else_=rows.c[state.ended])
    return columns
