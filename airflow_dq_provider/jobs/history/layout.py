"""Resolves the tables and columns of a merge through the catalog, and refuses what does not fit together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from airflow_dq_provider.engines.base import Dialect, Engine
from airflow_dq_provider.errors import ConfigError, NotFound
from airflow_dq_provider.jobs.history.fields import INCOMPARABLE, Field, common_type
from airflow_dq_provider.jobs.history.spans import Grain, Span, TimeColumn
from airflow_dq_provider.jobs.history.spec import HistoryMerge, SourceSpec, TableSpec
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.names import TableName, split_name
from airflow_dq_provider.sql.relation import Column, Relation
from airflow_dq_provider.sql.types import DATE, DATED, NAME, TIMESTAMP, ColumnType, Kind


@dataclass(frozen=True, eq=False)
class History:
    """A source or the target, with the part that each of its columns plays."""

    relation: Relation
    key: Mapping[Field, Column]
    attributes: Mapping[Field, Column]
    period: Span | None
    system_period: Span | None
    keeps_absent_keys: bool = False
    covers_all_time: bool = True

    @property
    def is_snapshot(self) -> bool:
        return self.period is not None and self.period.end is None

    @property
    def columns(self) -> dict[Field, Column]:
        return {**self.key, **self.attributes}

    def values(self, columns: Mapping[Field, Column]) -> dict[str, Expr]:
        return {field.alias: field.read(self.relation[column], column.type) for field, column in columns.items()}


@dataclass(frozen=True)
class _Found:
    """A table's columns by their part, before the types of the target are known."""

    relation: Relation
    key: Sequence[Column]
    period: Sequence[Column]
    system_period: Sequence[Column]
    #: Each with its name in the target.
    attributes: Sequence[tuple[Column, str]]


@dataclass(frozen=True)
class Layout:
    sources: Sequence[History]
    #: As it is, or as it will be created.
    target: History
    target_exists: bool
    business: Grain
    system: Grain

    @property
    def key(self) -> list[str]:
        return [field.alias for field in self.target.key]

    @classmethod
    def resolve(cls, spec: HistoryMerge, name: TableName, engine: Engine) -> Self:
        sources = [_find_source(source, spec.key, engine) for source in spec.sources]
        if any(source.relation.name == name for source in sources):
            raise ConfigError(f"{name} is both a source and the target, so a retry would merge it twice.")
        wanted = _new_target(spec, name, sources, engine)
        existing = engine.catalog.existing(name)
        target = _find_target(existing, wanted, spec) if existing else wanted
        business = _grain(
            engine.dialect, spec.target, target.period, [c for source in sources for c in source.period], name
        )
        system = _grain(
            engine.dialect, spec.target, target.system_period, [c for s in sources for c in s.system_period], name
        )
        key = [_key_field(column, wanted.key[i].type, i) for i, column in enumerate(target.key)]
        attributes = [
            Field(c.name, c.type, f"dq_a{i}", is_padded=c.type.padded) for i, (c, _) in enumerate(target.attributes)
        ]

        def history(found: _Found, table: TableSpec, fields: Sequence[Field]) -> History:
            return History(
                found.relation,
                dict(zip(key, found.key, strict=True)),
                {field: column for field, (column, _) in zip(fields, found.attributes, strict=True)},
                _span(found.relation, found.period, table, business),
                _span(found.relation, found.system_period, table, system),
                isinstance(table, SourceSpec) and table.absent_keys == "keep",
                not isinstance(table, SourceSpec) or table.covers == "all_time",
            )

        unclaimed = iter(attributes)
        histories = [
            history(found, table, [next(unclaimed) for _ in found.attributes])
            for found, table in zip(sources, spec.sources, strict=True)
        ]
        return cls(histories, history(target, spec.target, attributes), existing is not None, business, system)


def _find_source(spec: SourceSpec, key_names: Sequence[str], engine: Engine) -> _Found:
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
    return _Found(relation, key, period, system_period, attributes)


def _time_columns(relation: Relation, names: Sequence[str]) -> list[Column]:
    columns = [relation.column(name) for name in names]
    for column in columns:
        if column.type.kind not in DATED:
            raise ConfigError(
                f"The column {column.name!r} of {relation.name} is {column.type.native}, not a date or a timestamp."
            )
    return columns


def _new_name(spelling: str, engine: Engine) -> str:
    is_quoted = spelling[:1] in ('"', "`")
    name = ".".join(split_name(spelling)) if is_quoted else engine.dialect.fold(spelling)
    most = engine.dialect.capabilities.name_length
    if not 0 < len(name.encode()) <= most:
        raise ConfigError(f"The column name {name!r} must have between 1 and {most} bytes.")
    return name


def _new_target(spec: HistoryMerge, name: TableName, sources: Sequence[_Found], engine: Engine) -> _Found:
    def time_columns(names: Sequence[str] | None, type_: ColumnType) -> list[Column]:
        return [Column(_new_name(spelling, engine), type_) for spelling in names or ()]

    first = sources[0]
    renamed = spec.sources[0].key is not None
    key = [
        Column(_new_name(spelling, engine) if renamed else first.key[i].name, _key_type(sources, i))
        for i, spelling in enumerate(spec.key)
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
    return _Found(relation, key, period, system_period, [(column, column.name) for column, _ in attributes])


def _key_type(sources: Sequence[_Found], position: int) -> ColumnType:
    common = common_type([source.key[position].type for source in sources])
    if common is None:
        types = ", ".join(f"{source.key[position].type.native} in {source.relation.name}" for source in sources)
        raise ConfigError(f"The key column {sources[0].key[position].name!r} has types that do not match: {types}.")
    return common


def _key_field(column: Column, in_sources: ColumnType, position: int) -> Field:
    # A text is never cast to a shorter type, which could make two keys one.
    as_text = in_sources if in_sources.kind is Kind.TEXT else NAME
    wide_enough = common_type([column.type, as_text]) or column.type
    return Field(column.name, wide_enough, f"dq_k{position}", is_key=True, is_padded=column.type.padded)


def _refuse_clashes(columns: Sequence[tuple[Column, str]]) -> None:
    origins: dict[str, str] = {}
    for column, origin in columns:
        if earlier := origins.get(column.name.casefold()):
            raise ConfigError(
                f"The target would have the column {column.name!r} twice: from {earlier} and from {origin}. "
                "Rename it or leave it out with the source's `columns`."
            )
        origins[column.name.casefold()] = origin


def _find_target(relation: Relation, wanted: _Found, spec: HistoryMerge) -> _Found:
    if relation.is_view:
        raise ConfigError(f"The target {relation.name} is a view.")
    period = _time_columns(relation, spec.target.period or ())
    system_period = _time_columns(relation, spec.target.system_period or ())
    key = [relation.column(column.name) for column in wanted.key]
    try:
        attributes = [(relation.column(name), name) for _, name in wanted.attributes]
    except NotFound as missing:
        raise NotFound(f"{missing} Add it to the target, or leave it out with the source's `columns`.") from None
    return _Found(relation, key, period, system_period, attributes)


def _grain(
    dialect: Dialect, spec: TableSpec, target: Sequence[Column], sources: Sequence[Column], name: TableName
) -> Grain:
    finer = [column for column in (*target, *sources) if column.type.kind is not Kind.DATE]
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


def _span(relation: Relation, columns: Sequence[Column], spec: TableSpec, grain: Grain) -> Span | None:
    match [TimeColumn(relation[column], column.type) for column in columns]:
        case [start, end]:
            return Span(start, end, grain, spec.end_inclusive, spec.open_end)
        case [load_day]:
            return Span(load_day, None, grain)
    return None
