"""When two keys are one entity: whenever the warehouse's own join says so. Its rows then share one spelling."""

from collections.abc import Sequence
from dataclasses import replace

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.history.tables import Field
from airflow_dq_provider.jobs.history.work import CheckedPlan, WorkRows, labelled
from airflow_dq_provider.sql.expressions import cast
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import INTEGER, NAME, ColumnType, Kind
from airflow_dq_provider.sql.zones import Zones

#: One key column in each of some tables.
KeyColumns = Sequence[tuple[Relation, Column]]


def type_of(engine: Engine, sources: KeyColumns) -> ColumnType:
    """The type of the column in a new target."""
    common = _common_type([column.type for _, column in sources])
    if common is None:
        types = ", ".join(f"{column.type.native} in {relation.name}" for relation, column in sources)
        raise ConfigError(f"The key column {sources[0][1].name!r} has types that do not match: {types}.")
    collations = (_collation(engine, *source) for source in sources)
    return replace(common, collation=_one_collation(sources[0][1], *collations))


def field_of(
    engine: Engine,
    stored: Column,
    existing: Relation | None,
    sources: KeyColumns,
    in_sources: ColumnType,
    alias: str,
    zones: Zones,
) -> Field:
    """A collation counts if any table has it. A type that ignores case does if the target or every source has one."""
    # A text is never cast to a shorter type, which could make two keys one.
    as_text = replace(in_sources, collation=None) if in_sources.kind is Kind.TEXT else NAME
    type_ = _common_type([stored.type, as_text]) or stored.type
    field = Field(stored.name, type_, alias, is_key=True, is_padded=stored.type.padded, zones=zones)
    if type_.kind is not Kind.TEXT:
        return field
    collation = _one_collation(stored, in_sources.collation, _collation(engine, existing, stored) if existing else None)
    traits = engine.dialect.traits
    ignores_case = traits(stored.type).ignores_case or all(traits(column.type).ignores_case for _, column in sources)
    return replace(field, type=replace(type_, collation=collation), ignores_case=ignores_case)


def _collation(engine: Engine, relation: Relation, column: Column) -> str | None:
    return engine.catalog.collation(relation.name, column.name) if column.type.kind is Kind.TEXT else None


def _one_collation(column: Column, *collations: str | None) -> str | None:
    names = sorted({name for name in collations if name})
    if len(names) > 1:
        raise ConfigError(
            f"The key column {column.name!r} has collations that do not match: {' and '.join(names)}. "
            "Merge a view that gives it one of them."
        )
    return names[0] if names else None


def _common_type(types: Sequence[ColumnType]) -> ColumnType | None:
    """A type that holds the values of all these, if there is one."""
    kinds = {type_.kind for type_ in types}
    if len(set(types)) == 1:
        return types[0]
    if kinds == {Kind.TEXT}:
        lengths = [type_.length for type_ in types if type_.length]
        return ColumnType(Kind.TEXT, length=max(lengths) if len(lengths) == len(types) else None)
    if kinds == {Kind.INTEGER}:
        return INTEGER
    if kinds <= {Kind.INTEGER, Kind.DECIMAL}:
        unbounded = (type_ for type_ in types if type_.kind is Kind.DECIMAL and type_.precision is None)
        widest = ColumnType(Kind.DECIMAL, precision=38, scale=max(type_.scale or 0 for type_ in types))
        return next(unbounded, widest)
    if len(kinds) == 1 and kinds <= {Kind.TIMESTAMP, Kind.TIMESTAMPTZ}:
        return ColumnType(types[0].kind)
    return None


def spelled(work: CheckedPlan, rows: WorkRows) -> WorkRows:
    """The rows with each key as it is to be stored: as the target has it, else as the first source that has it."""
    merge = work.merge
    loose = {field: f"{field.alias}_spelled" for field in merge.target.key if field.has_spellings}
    if not loose:
        return rows
    parts = [
        sa.select(
            *labelled(table.read_key() | {label: table.read(field, verbatim=True) for field, label in loose.items()}),
            cast(rank, INTEGER).label("dq_table"),
        )
        .where(table.filter)
        .distinct()
        for rank, table in enumerate([merge.target, *merge.sources] if merge.target_exists else merge.sources)
    ]
    found = WorkRows(sa.union_all(*parts).subquery("dq_found"), merge)
    place = sa.func.row_number().over(partition_by=found.key, order_by=found.columns("dq_table", *loose.values()))
    ranked = sa.select(found.sql, place.label("dq_place")).subquery("dq_ranked")
    first = sa.select(ranked).where(ranked.c.dq_place == 1)
    spellings = work.create_from_query("spellings", "Choose one spelling for each key", first)
    chosen = {field.alias: spellings.sql.c[label].label(field.alias) for field, label in loose.items()}
    query = sa.select(*(chosen.get(column.name, column) for column in rows.sql.c))
    return WorkRows(query.select_from(rows.sql.join(spellings.sql, rows.same_key(spellings))).subquery("dq_new"), merge)
