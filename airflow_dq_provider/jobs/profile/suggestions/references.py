"""Foreign keys: those that are declared, and those that a column's name and values make evident."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Catalog, Engine
from airflow_dq_provider.engines.base.catalog import ForeignKey
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.operands import Operand, aligned
from airflow_dq_provider.jobs.diagnosis import Failure, bisect
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.jobs.profile.suggestions import words
from airflow_dq_provider.jobs.profile.suggestions.fields import Fields, identifier, rule_on
from airflow_dq_provider.jobs.profile.suggestions.keys import KEY_KINDS
from airflow_dq_provider.jobs.profile.suggestions.summary import FAULTS, Summary
from airflow_dq_provider.jobs.profile.suggestions.values import SOME_ROWS
from airflow_dq_provider.jobs.profile.suggestions.words import is_named_for, stem
from airflow_dq_provider.sql.expressions import Expr, count_rows, flag, total
from airflow_dq_provider.sql.names import SchemaName, TableName, exact
from airflow_dq_provider.sql.relation import Column, Relation

log = logging.getLogger(__name__)

_MOST_PARENTS = 3
_JOINS_PER_QUERY = 16


@dataclass(frozen=True)
class Reference:
    key: ForeignKey
    why: str = "Declared foreign key"
    is_sure: bool = True

    @property
    def rule(self) -> Fields:
        parent = {"ref_table": str(self.key.parent), "ref_columns": list(map(identifier, self.key.parent_columns))}
        return rule_on(self.key.columns, "references", self.why, self.is_sure, **parent)


class Neighbours:
    """The tables that a column may refer to without saying so. Only the catalog is read."""

    def __init__(self, catalog: Catalog, schemas: Sequence[SchemaName]) -> None:
        self._catalog, self._schemas = catalog, schemas
        self._primary_key = cache(catalog.primary_key)

    @cached_property
    def _by_stem(self) -> Mapping[str, list[tuple[TableName, Column]]]:
        """The columns that may be a table's key, by what they identify."""
        found = defaultdict(list)
        for schema in self._schemas:
            tables = {info.name for info in self._catalog.tables(schema) if not info.is_view}
            tables -= self._catalog.partitions(schema)
            for table, columns in self._catalog.columns(schema).items():
                parts = words.words(table)
                for column in columns if table in tables and not table.lower().startswith("dq_") else ():
                    name, own = TableName(schema, exact(table)), stem(column.name)
                    if not own:  # a bare `id` goes by its table's name
                        for start in range(len(parts)):
                            found["".join(parts[start:])].append((name, column))
                    elif column is columns[0] or is_named_for(column.name, table):
                        found[own].append((name, column))
        return found

    def parents(self, child: TableName, summary: Summary) -> list[ForeignKey]:
        """The likeliest first."""
        name = summary.name
        if summary.kind not in KEY_KINDS or not summary.filled or words.hints(name, words.CALENDAR | words.SIZE):
            return []
        if summary.is_all_different and is_named_for(name, child.name):
            return []
        found = [
            (table, column)
            for table, column in self._by_stem.get(stem(name), ())
            if table != child and column.type.kind is summary.kind and _ends_alike(name, column.name)
        ]
        named = [(table, column) for table, column in found if is_named_for(name, table.name)]
        # Of two tables with the same key, only the name tells which is the parent.
        found = named if named or summary.is_all_different else found
        found.sort(key=lambda pair: (pair[0].schema != child.schema, len(pair[0].name), pair[0].name))
        return [
            ForeignKey((name,), table, (column.name,))
            for table, column in found[:_MOST_PARENTS]
            if stem(column.name) or self._primary_key(table) in ([], [column.name])
        ]


def _ends_alike(own: str, theirs: str) -> bool:
    return "".join(words.words(own)).endswith("".join(words.words(theirs)))


def find_references(
    engine: Engine,
    source: ProfiledRows,
    summaries: Sequence[Summary],
    declared: Sequence[ForeignKey],
    neighbours: Neighbours,
) -> list[Reference]:
    """Each is tried on the rows, since a warehouse may not enforce a key that it declares."""
    table, taken = source.relation.name, {name for key in declared for name in key.columns}
    guessed = {key: each for each in summaries if each.name not in taken for key in neighbours.parents(table, each)}
    found = []
    for key, orphans, most_parents in _tried(engine, source, [*declared, *guessed], declared):
        if key in declared:
            found.append(Reference(key, f"Declared but has {orphans} orphans", False) if orphans else Reference(key))
        elif not orphans and most_parents == 1 and key.columns[0] not in taken:
            taken.add(key.columns[0])
            rows = guessed[key].filled
            found.append(Reference(key, f"Named like that key and no orphan in {rows} rows", rows >= SOME_ROWS))
    return found


def _tried(
    engine: Engine, source: ProfiledRows, keys: Sequence[ForeignKey], declared: Sequence[ForeignKey]
) -> Iterator[tuple[ForeignKey, int, int]]:
    """Each key that can be tried, with its orphans and the most parents that a row has."""
    for start in range(0, len(keys), _JOINS_PER_QUERY):
        batch = keys[start : start + _JOINS_PER_QUERY]
        for outcome in bisect(batch, lambda part: _count(engine, source, part), (*FAULTS, ConfigError)):
            if not isinstance(outcome, Failure):
                yield from outcome
            elif outcome.item in declared:
                child, parent = source.relation.name, outcome.item.parent
                log.warning("%s: its foreign key to %s gets no rule: %s", child, parent, outcome.error)


def _count(engine: Engine, source: ProfiledRows, keys: Sequence[ForeignKey]) -> list[tuple[ForeignKey, int, int]]:
    own_values: list[Expr] = []
    parents = []
    for number, key in enumerate(keys):
        parent = engine.catalog.relation(str(key.parent))
        pairs = [
            aligned(_operand(source.relation, own), _operand(parent, theirs), ordering=False)
            for own, theirs in zip(key.columns, key.parent_columns, strict=True)
        ]
        own_values += [own.comparable.label(f"dq_c{number}_{i}") for i, (own, _) in enumerate(pairs)]
        values = sa.select(*(theirs.comparable.label(f"dq_k{i}") for i, (_, theirs) in enumerate(pairs)))
        columns = values.select_from(parent.sql).subquery(f"dq_keys{number}").c
        counted = sa.select(*columns, count_rows().label("dq_rows")).group_by(*columns)
        parents.append(counted.subquery(f"dq_parent{number}"))

    rows = source.select(*own_values).subquery("dq_source")
    joined: sa.FromClause = rows
    items: list[Expr] = []
    for number, (key, found) in enumerate(zip(keys, parents, strict=True)):
        own = [rows.c[f"dq_c{number}_{i}"] for i in range(len(key.columns))]
        joined = joined.outerjoin(found, sa.and_(*(value == found.c[f"dq_k{i}"] for i, value in enumerate(own))))
        is_orphan = sa.and_(found.c.dq_rows.is_(None), *(value.is_not(None) for value in own))
        items += [total(flag(is_orphan)), sa.func.max(found.c.dq_rows)]
    query = sa.select(*(item.label(f"dq_a{i}") for i, item in enumerate(items))).select_from(joined)
    [row] = engine.execute(query).rows
    return [(key, row[2 * number], row[2 * number + 1] or 0) for number, key in enumerate(keys)]


def _operand(relation: Relation, name: str) -> Operand:
    column = relation.column(identifier(name))
    return Operand(relation[column], column.type)
