"""Binds a merge's arguments to its tables: the fields, and the axes of valid and system time that they all share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.history import keys
from airflow_dq_provider.jobs.history.periods import Axis, Grain, Period, TimeColumn
from airflow_dq_provider.jobs.history.roles import (
    Roles,
    find_source,
    find_target,
    key_columns,
    new_target,
    refuse_opaque_attributes,
    refuse_too_wide,
)
from airflow_dq_provider.jobs.history.spec import HistoryMerge, SourceSpec, TableSpec
from airflow_dq_provider.jobs.history.tables import BoundMerge, Field, HistoryTable
from airflow_dq_provider.jobs.history.zoning import Zoning
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import Kind
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run


def bind(store: Store, spec: HistoryMerge, name: TableName, run: Run) -> BoundMerge:
    """`name` is the target's, which need not exist."""
    engine, dialect = store.engine, store.engine.dialect
    existing = engine.catalog.existing(name)
    zoning = Zoning.of(store, name, run.zones, target_exists=existing is not None)
    zones = zoning.zones
    sources = [find_source(source, spec.key, engine, zones) for source in spec.sources]
    if engine.catalog.base_name(name) in {engine.catalog.base_name(source.relation.name) for source in sources}:
        raise ConfigError(f"{name} is both a source and the target, so a retry would merge it twice.")
    wanted = new_target(spec, name, sources, engine, zones)
    refuse_too_wide(wanted, dialect)
    target = find_target(existing, wanted, spec, zones) if existing else wanted
    for roles in (*sources, target):
        refuse_opaque_attributes(roles, dialect)

    def axis(own: Sequence[TimeColumn], others: Sequence[Sequence[TimeColumn]]) -> Axis:
        return Axis(_grain(dialect, spec.target, name, own, others), zones, _axis_kind(own, others))

    valid = axis(target.period, [source.period for source in sources])
    system = axis(target.system_period, [source.system_period for source in sources])
    key = [
        keys.field_of(engine, column, existing, key_columns(sources, i), wanted.key[i].type, f"dq_k{i}", zones)
        for i, column in enumerate(target.key)
    ]
    untracked = {new for source in sources for column, new in source.attributes if column in source.untracked}
    attributes = {
        new_name: Field(
            column.name,
            column.type,
            f"dq_a{position}",
            is_padded=column.type.padded,
            zones=zones,
            is_tracked=new_name not in untracked,
            has_equal_forms=dialect.traits(column.type).has_equal_forms,
        )
        for position, (column, new_name) in enumerate(target.attributes)
    }

    def table(roles: Roles, given: TableSpec) -> HistoryTable:
        return HistoryTable(
            roles.relation,
            key=dict(zip(key, roles.key, strict=True)),
            attributes={attributes[new_name]: column for column, new_name in roles.attributes},
            period=_period(roles.period, given, valid),
            system_period=_period(roles.system_period, given, system),
            lacks=[attributes[column.name] for column in roles.lacks],
        )

    def source_table(roles: Roles, given: SourceSpec) -> HistoryTable:
        return replace(
            table(roles, given),
            keeps_absent_keys=given.absent_keys == "keep",
            covers_all_time=given.covers == "all_time",
            where=fragments.expression(given.where, dialect).sql if given.where else None,
        )

    return BoundMerge(
        store,
        spec,
        sources=list(map(source_table, sources, spec.sources)),
        target=table(target, spec.target),
        target_exists=existing is not None,
        valid_time=valid,
        system_time=system,
        as_of=spec.moment_of(run, zones),
        zoning=zoning,
    )


def _grain(
    dialect: Dialect,
    spec: TableSpec,
    name: TableName,
    target: Sequence[TimeColumn],
    sources: Iterable[Sequence[TimeColumn]],
) -> Grain:
    """The grain of the target's columns for valid or system time, given each source's columns for the same."""
    finer = [column for column in chain(target, *sources) if not column.is_date]
    days = [column for column in target if column.is_date]
    if days and finer:
        raise ConfigError(
            f"The column {days[0].name!r} of {name} holds days, so it cannot record the times in {finer[0].name!r}. "
            'If those stand for whole days of valid time, give their table `"granularity": "day"`.'
        )
    if days:
        return Grain.DAY
    digits = min(
        (0 if spec.end_inclusive else dialect.traits(column.type).second_digits for column in target), default=6
    )
    return Grain.SECOND if digits < 3 else Grain.MILLISECOND if digits < 6 else Grain.MICROSECOND


def _axis_kind(target: Sequence[TimeColumn], sources: Iterable[Sequence[TimeColumn]]) -> Kind:
    kinds = {column.type.kind for column in target or chain(*sources)}
    return kinds.pop() if len(kinds) == 1 else Kind.TIMESTAMP


def _period(columns: Sequence[TimeColumn], spec: TableSpec, axis: Axis) -> Period | None:
    match columns:
        case [start, end]:
            return Period(start, end, axis, spec.end_inclusive, spec.open_end)
        case [load_day]:
            return Period(load_day, None, axis)
    return None
