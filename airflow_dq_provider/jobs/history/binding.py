"""Binds a merge's arguments to tables and columns through the catalog, and refuses what does not fit together."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from airflow_dq_provider.engines.base import Dialect, Engine
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.history.periods import Axis, Grain, Period, TimeColumn
from airflow_dq_provider.jobs.history.spec import HistoryMerge, SourceSpec, TableSpec
from airflow_dq_provider.jobs.history.tables import INCOMPARABLE, BoundMerge, Field, HistoryTable
from airflow_dq_provider.jobs.history.zoning import Zoning
from airflow_dq_provider.sql.names import TableName, split_name
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import DATE, DATED, INTEGER, NAME, TIMESTAMP, ColumnType, Kind
from airflow_dq_provider.sql.zones import Zones
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run


@dataclass(frozen=True)
class _Roles:
    """A table's columns by their part, before the types of the target are known."""

    relation: Relation
    key: Sequence[Column]
    period: Sequence[Column]
    system_period: Sequence[Column]
    #: Each with its name in the target.
    attributes: Sequence[tuple[Column, str]]


def bind(store: Store, spec: HistoryMerge, name: TableName, run: Run) -> BoundMerge:
    """`name` is the target's, which need not exist."""
    engine = store.engine
    sources = [_find_source(source, spec.key, engine) for source in spec.sources]
    if engine.catalog.base_name(name) in {engine.catalog.base_name(source.relation.name) for source in sources}:
        raise ConfigError(f"{name} is both a source and the target, so a retry would merge it twice.")
    wanted = _new_target(spec, name, sources, engine)
    existing = engine.catalog.existing(name)
    target = _find_target(existing, wanted, spec) if existing else wanted
    for roles in (*sources, target):
        _refuse_opaque_attributes(roles, engine.dialect)

    zoning = Zoning.of(store, name, run.zones, target_exists=existing is not None)
    zones = zoning.zones

    def axis(own: Sequence[Column], others: Sequence[Sequence[Column]]) -> Axis:
        return Axis(_grain(engine.dialect, spec.target, name, own, others), zones, _axis_kind(own, others))

    valid = axis(target.period, [source.period for source in sources])
    system = axis(target.system_period, [source.system_period for source in sources])
    key = [_key_field(column, wanted.key[position].type, position, zones) for position, column in enumerate(target.key)]
    attributes = {
        new_name: Field(column.name, column.type, f"dq_a{position}", is_padded=column.type.padded, zones=zones)
        for position, (column, new_name) in enumerate(target.attributes)
    }

    def table(roles: _Roles, given: TableSpec) -> HistoryTable:
        return HistoryTable(
            roles.relation,
            key=dict(zip(key, roles.key, strict=True)),
            attributes={attributes[new_name]: column for column, new_name in roles.attributes},
            period=_period(roles.relation, roles.period, given, valid),
            system_period=_period(roles.relation, roles.system_period, given, system),
            keeps_absent_keys=isinstance(given, SourceSpec) and given.absent_keys == "keep",
            covers_all_time=not isinstance(given, SourceSpec) or given.covers == "all_time",
        )

    return BoundMerge(
        store,
        spec,
        sources=list(map(table, sources, spec.sources)),
        target=table(target, spec.target),
        target_exists=existing is not None,
        valid_time=valid,
        system_time=system,
        as_of=spec.moment_of(run, zones),
        zoning=zoning,
    )


def _find_source(spec: SourceSpec, key_names: Sequence[str], engine: Engine) -> _Roles:
    relation = engine.catalog.relation(spec.table)
    key = [relation.column(name) for name in spec.key or key_names]
    period = _time_columns(relation, [spec.snapshot] if spec.snapshot else spec.period or ())
    system_period = _time_columns(relation, spec.system_period or ())
    taken = [*key, *period, *system_period]
    for column, uses in Counter(taken).items():
        if uses > 1:
            raise ConfigError(f"The column {column.name!r} of {relation.name} is named twice in its key and periods.")
    for column in key:
        if column.type.kind in INCOMPARABLE:
            raise ConfigError(f"The key column {column.name!r} is {column.type.native}, which cannot be compared.")
    if spec.columns is None:
        attributes = [(column, column.name) for column in relation.columns if column not in taken]
    else:
        chosen = [(relation.column(old), new) for old, new in spec.columns.items()]
        attributes = [(column, _new_name(new, engine) if new else column.name) for column, new in chosen]
    return _Roles(relation, key, period, system_period, attributes)


def _refuse_opaque_attributes(roles: _Roles, dialect: Dialect) -> None:
    """A change that lies beyond what the engine can compare would be lost."""
    for column, _ in roles.attributes:
        if column.type.kind in INCOMPARABLE and not dialect.capabilities.renders_documents:
            raise ConfigError(
                f"The column {column.name!r} of {roles.relation.name} is {column.type.native}, which {dialect.name} "
                "cannot compare. Leave it out with the source's `columns`, or merge a view that casts it."
            )


def _time_columns(relation: Relation, names: Sequence[str]) -> list[Column]:
    columns = [relation.column(name) for name in names]
    for column in columns:
        if column.type.kind not in DATED:
            raise ConfigError(
                f"The column {column.name!r} of {relation.name} is {column.type.native}, not a date or a timestamp."
            )
    return columns


def _new_name(identifier: str, engine: Engine) -> str:
    is_quoted = identifier[:1] in ('"', "`")
    name = ".".join(split_name(identifier)) if is_quoted else engine.dialect.fold(identifier)
    most = engine.dialect.capabilities.name_length
    if not 0 < len(name.encode()) <= most:
        raise ConfigError(f"The column name {name!r} must have between 1 and {most} bytes.")
    return name


def _new_target(spec: HistoryMerge, name: TableName, sources: Sequence[_Roles], engine: Engine) -> _Roles:
    """The target as the merge would create it."""

    def time_columns(names: Sequence[str] | None, type_: ColumnType) -> list[Column]:
        return [Column(_new_name(identifier, engine), type_) for identifier in names or ()]

    first = sources[0]
    renamed = spec.sources[0].key is not None
    key = [
        Column(_new_name(identifier, engine) if renamed else first.key[i].name, _key_type(sources, i))
        for i, identifier in enumerate(spec.key)
    ]
    in_days = all(column.type.kind is Kind.DATE for source in sources for column in source.period)
    period = time_columns(spec.target.period, DATE if in_days else TIMESTAMP)
    system_period = time_columns(spec.target.system_period, TIMESTAMP)
    owned = [(column, "the key") for column in key] + [(c, "the target's periods") for c in period + system_period]
    attributes = [
        (Column(new, c.type), str(source.relation.name)) for source in sources for c, new in source.attributes
    ]
    _refuse_clashes(owned + attributes)
    relation = Relation(name, tuple(column for column, _ in owned + attributes))
    return _Roles(relation, key, period, system_period, [(column, column.name) for column, _ in attributes])


def _key_type(sources: Sequence[_Roles], position: int) -> ColumnType:
    common = _common_type([source.key[position].type for source in sources])
    if common is None:
        types = ", ".join(f"{source.key[position].type.native} in {source.relation.name}" for source in sources)
        raise ConfigError(f"The key column {sources[0].key[position].name!r} has types that do not match: {types}.")
    return common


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


def _key_field(column: Column, in_sources: ColumnType, position: int, zones: Zones) -> Field:
    # A text is never cast to a shorter type, which could make two keys one.
    as_text = in_sources if in_sources.kind is Kind.TEXT else NAME
    wide_enough = _common_type([column.type, as_text]) or column.type
    return Field(column.name, wide_enough, f"dq_k{position}", is_key=True, is_padded=column.type.padded, zones=zones)


def _refuse_clashes(columns: Sequence[tuple[Column, str]]) -> None:
    origins: dict[str, str] = {}
    for column, origin in columns:
        if earlier := origins.get(column.name.casefold()):
            raise ConfigError(
                f"The target would have the column {column.name!r} twice: from {earlier} and from {origin}. "
                "Rename it or leave it out with the source's `columns`."
            )
        origins[column.name.casefold()] = origin


def _find_target(relation: Relation, wanted: _Roles, spec: HistoryMerge) -> _Roles:
    """The columns of an existing target that match those of a new one."""
    if relation.is_view:
        raise ConfigError(f"The target {relation.name} is a view.")
    period = _time_columns(relation, spec.target.period or ())
    system_period = _time_columns(relation, spec.target.system_period or ())
    key = [relation.column(column.name) for column in wanted.key]
    try:
        attributes = [(relation.column(name), name) for _, name in wanted.attributes]
    except NotFound as missing:
        raise NotFound(f"{missing} Add it to the target, or leave it out with the source's `columns`.") from None
    return _Roles(relation, key, period, system_period, attributes)


def _grain(
    dialect: Dialect, spec: TableSpec, name: TableName, target: Sequence[Column], sources: Iterable[Sequence[Column]]
) -> Grain:
    """The grain of the target's columns for valid or system time, given each source's columns for the same."""
    finer = [column for column in chain(target, *sources) if column.type.kind is not Kind.DATE]
    days = [column for column in target if column.type.kind is Kind.DATE]
    if days and finer:
        raise ConfigError(
            f"The column {days[0].name!r} of {name} holds days, so it cannot record the times in {finer[0].name!r}."
        )
    if days:
        return Grain.DAY
    digits = min(
        (0 if spec.end_inclusive else dialect.traits(column.type).second_digits for column in target), default=6
    )
    return Grain.SECOND if digits < 3 else Grain.MILLISECOND if digits < 6 else Grain.MICROSECOND


def _axis_kind(target: Sequence[Column], sources: Iterable[Sequence[Column]]) -> Kind:
    kinds = {column.type.kind for column in target or chain(*sources)}
    return kinds.pop() if len(kinds) == 1 else Kind.TIMESTAMP


def _period(relation: Relation, columns: Sequence[Column], spec: TableSpec, axis: Axis) -> Period | None:
    match [TimeColumn(relation[column], column.type) for column in columns]:
        case [start, end]:
            return Period(start, end, axis, spec.end_inclusive, spec.open_end)
        case [load_day]:
            return Period(load_day, None, axis)
    return None
