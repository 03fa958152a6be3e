"""Finds the key, the periods and the attributes in a merge's tables, and refuses what does not fit."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo

from airflow_dq_provider.engines.base import Dialect, Engine
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.history import keys
from airflow_dq_provider.jobs.history.periods import TimeColumn
from airflow_dq_provider.jobs.history.spec import HistoryMerge, SourceSpec, TableSpec
from airflow_dq_provider.jobs.history.tables import INCOMPARABLE
from airflow_dq_provider.sql.names import TableName, split_name
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import DATE, DATED, TIMESTAMP, ColumnType, Kind
from airflow_dq_provider.sql.zones import Zones


@dataclass(frozen=True)
class Roles:
    """A table's columns by their part, before the types of the target are known."""

    relation: Relation
    key: Sequence[Column]
    period: Sequence[TimeColumn]
    system_period: Sequence[TimeColumn]
    #: Each with its name in the target.
    attributes: Sequence[tuple[Column, str]]
    #: Of a source: the attributes that open no new version.
    untracked: Sequence[Column] = ()
    #: Of the target: those that are to be added.
    lacks: Sequence[Column] = ()


def find_source(spec: SourceSpec, key_names: Sequence[str], engine: Engine, zones: Zones) -> Roles:
    relation = engine.catalog.relation(spec.table)
    key = [relation.column(name) for name in spec.key or key_names]
    period_names = [spec.snapshot] if spec.snapshot else spec.period or ()
    taken = [*key, *map(relation.column, (*period_names, *(spec.system_period or ())))]
    period = _time_columns(relation, period_names, zones.days if spec.granularity else None)
    system_period = _time_columns(relation, spec.system_period or ())
    for column, uses in Counter(taken).items():
        if uses > 1:
            raise ConfigError(f"The column {column.name!r} of {relation.name} is named twice in its key and periods.")
    for column in key:
        if column.type.kind in INCOMPARABLE:
            raise ConfigError(f"The key column {column.name!r} is {column.type.native}, which cannot be compared.")
    if spec.columns is None:
        others = [column for column in relation.columns if column not in taken]
        excluded = _attributes_named(relation, "exclude", spec.exclude, others)
        attributes = [(column, column.name) for column in others if column not in excluded]
    else:
        chosen = [(relation.column(old), new) for old, new in spec.columns.items()]
        attributes = [(column, _new_name(new, engine) if new else column.name) for column, new in chosen]
    untracked = _attributes_named(relation, "untracked", spec.untracked, [column for column, _ in attributes])
    return Roles(relation, key, period, system_period, attributes, untracked)


def _attributes_named(
    relation: Relation, option: str, names: Sequence[str] | None, attributes: Sequence[Column]
) -> list[Column]:
    try:
        columns = [relation.column(name) for name in names or ()]
    except NotFound as missing:
        raise NotFound(f"`{option}`: {missing}") from None
    for column in columns:
        if column not in attributes:
            raise ConfigError(f"`{option}` names {column.name!r}, which is no attribute of {relation.name}.")
    return columns


def refuse_too_wide(target: Roles, dialect: Dialect) -> None:
    """Coalescing periods selects each value beside the next row's. The rest are columns of our own."""
    limits, width = dialect.capabilities, len(target.key) + len(target.attributes)
    most = ((limits.subquery_items or limits.select_items) - 8) // 2 if target.period else limits.select_items - 8
    if width > most:
        raise ConfigError(
            f"{target.relation.name} would have {width:,} key and attribute columns, and on {dialect.name} this merge "
            f"takes {most:,}. Split them over several targets with the sources' `columns` or `exclude`."
        )


def refuse_opaque_attributes(roles: Roles, dialect: Dialect) -> None:
    """A change that lies beyond what the engine can compare would be lost."""
    for column, _ in roles.attributes:
        if column.type.kind in INCOMPARABLE and not dialect.capabilities.renders_documents:
            raise ConfigError(
                f"The column {column.name!r} of {roles.relation.name} is {column.type.native}, which {dialect.name} "
                "cannot compare. Leave it out with the source's `exclude`, or merge a view that casts it."
            )


def _time_columns(relation: Relation, names: Sequence[str], day_zone: tzinfo | None = None) -> list[TimeColumn]:
    columns = [relation.column(name) for name in names]
    for column in columns:
        if column.type.kind not in DATED:
            raise ConfigError(
                f"The column {column.name!r} of {relation.name} is {column.type.native}, not a date or a timestamp."
            )
    return [TimeColumn(relation[c], c.type, None if c.type.kind is Kind.DATE else day_zone) for c in columns]


def _new_name(identifier: str, engine: Engine) -> str:
    is_quoted = identifier[:1] in ('"', "`")
    name = ".".join(split_name(identifier)) if is_quoted else engine.dialect.fold(identifier)
    most = engine.dialect.capabilities.name_length
    if not 0 < len(name.encode()) <= most:
        raise ConfigError(f"The column name {name!r} must have between 1 and {most} bytes.")
    return name


def new_target(spec: HistoryMerge, name: TableName, sources: Sequence[Roles], engine: Engine, zones: Zones) -> Roles:
    """The target as the merge would create it."""

    def time_columns(names: Sequence[str] | None, type_: ColumnType) -> list[Column]:
        return [Column(_new_name(identifier, engine), type_) for identifier in names or ()]

    first = sources[0]
    renamed = spec.sources[0].key is not None
    key = [
        Column(
            _new_name(identifier, engine) if renamed else first.key[i].name,
            keys.type_of(engine, key_columns(sources, i)),
        )
        for i, identifier in enumerate(spec.key)
    ]
    in_days = not spec.target.granularity and all(column.is_date for source in sources for column in source.period)
    period = time_columns(spec.target.period, DATE if in_days else TIMESTAMP)
    system_period = time_columns(spec.target.system_period, TIMESTAMP)
    owned = [(column, "the key") for column in key] + [(c, "the target's periods") for c in period + system_period]
    attributes = [
        (Column(new, c.type), str(source.relation.name)) for source in sources for c, new in source.attributes
    ]
    _refuse_clashes(owned + attributes)
    relation = Relation(name, tuple(column for column, _ in owned + attributes))
    periods = _target_periods(relation, spec.target, zones, [c.name for c in period], [c.name for c in system_period])
    return Roles(relation, key, *periods, [(column, column.name) for column, _ in attributes])


def key_columns(sources: Sequence[Roles], position: int) -> keys.KeyColumns:
    return [(source.relation, source.key[position]) for source in sources]


def _target_periods(
    relation: Relation, spec: TableSpec, zones: Zones, valid: Sequence[str], system: Sequence[str]
) -> tuple[list[TimeColumn], list[TimeColumn]]:
    return _time_columns(relation, valid, zones.days if spec.granularity else None), _time_columns(relation, system)


def _refuse_clashes(columns: Sequence[tuple[Column, str]]) -> None:
    origins: dict[str, str] = {}
    for column, origin in columns:
        if earlier := origins.get(column.name.casefold()):
            raise ConfigError(
                f"The target would have the column {column.name!r} twice: from {earlier} and from {origin}. "
                "Rename it or leave it out with the source's `columns`."
            )
        origins[column.name.casefold()] = origin


def find_target(relation: Relation, wanted: Roles, spec: HistoryMerge, zones: Zones) -> Roles:
    """The columns of an existing target that match those of a new one."""
    if relation.is_view:
        raise ConfigError(f"The target {relation.name} is a view.")
    lacks = []
    for column, name in wanted.attributes:
        try:
            relation.column(name)
        except NotFound as missing:
            if not spec.add_columns:
                raise NotFound(
                    f"{missing} Add it to the target, set `add_columns`, or leave it out with the source's `exclude`."
                ) from None
            lacks.append(column)
    relation = replace(relation, columns=(*relation.columns, *lacks))
    periods = _target_periods(relation, spec.target, zones, spec.target.period or (), spec.target.system_period or ())
    key = [relation.column(column.name) for column in wanted.key]
    return Roles(relation, key, *periods, [(relation.column(name), name) for _, name in wanted.attributes], lacks=lacks)
