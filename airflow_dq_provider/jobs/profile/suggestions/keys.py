"""Keys: those that are declared, and those that the rows make evident."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Catalog, Engine
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.jobs.profile.suggestions import words
from airflow_dq_provider.jobs.profile.suggestions.fields import Fields, rule_on
from airflow_dq_provider.jobs.profile.suggestions.summary import Summary
from airflow_dq_provider.jobs.profile.suggestions.values import MANY_ROWS, SOME_ROWS
from airflow_dq_provider.jobs.profile.suggestions.words import hints, is_identifier, is_named_for
from airflow_dq_provider.sql.functions.text import comparable
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import DATED, Kind

KEY_KINDS = frozenset({Kind.INTEGER, Kind.TEXT, Kind.OTHER})
_MOST_COLUMNS, _MOST_TRIED = 10, 16
#: Columns are a key by design if, were they independent, chance would have repeated them this often.
_EXPECTED_REPEATS = 10


@dataclass(frozen=True)
class Key:
    columns: tuple[str, ...]
    why: str
    is_sure: bool = True
    is_primary: bool = False

    @property
    def rule(self) -> Fields:
        return rule_on(self.columns, "unique", self.why, self.is_sure)


def declared_keys(catalog: Catalog, relation: Relation) -> list[Key]:
    if relation.is_view:
        return []
    primary = tuple(catalog.primary_key(relation.name))
    names = [column.name for column in relation.columns]
    others = {
        tuple(filter(key.__contains__, names)) for key in catalog.unique_keys(relation.name) if key != set(primary)
    }
    keys = [Key(primary, "Declared primary key", is_primary=True)] if primary else []
    return keys + [Key(columns, "Declared unique") for columns in sorted(others) if columns]


def single_key(relation: Relation, summary: Summary) -> Key | None:
    """Values that all differ are not enough, since names and amounts often do. It must also look like a key."""
    name, rows = summary.name, summary.rows
    is_first = name == relation.columns[0].name
    if not summary.is_all_different or rows < 2 or hints(name, words.SIZE):
        return None
    if summary.kind not in KEY_KINDS and not (summary.kind in (Kind.DATE, Kind.DECIMAL) and is_first):
        return None
    why = f"No repeat in {rows} rows"
    is_own = not words.stem(name) or is_named_for(name, relation.name.name)
    if is_own and (is_first or words.words(name)[-1:] == ["id"]):
        return Key((name,), why, is_primary=True)
    if is_first and summary.kind is not Kind.DECIMAL and rows >= SOME_ROWS / 2:
        is_sure = rows >= MANY_ROWS and not hints(name, frozenset({"name", "title"}))
        return Key((name,), why, is_sure, is_primary=True)
    if (is_identifier(name) or hints(name, frozenset({"email"}))) and rows >= MANY_ROWS:
        return Key((name,), why, is_sure=False)
    return None


def composite_key(
    engine: Engine, source: ProfiledRows, summaries: Sequence[Summary], telling: Collection[str]
) -> Key | None:
    """Tries the likeliest sets of two or three columns in one query. `telling` names columns that identify things."""

    def is_doubtful(each: Summary) -> bool:
        is_named = is_identifier(each.name) or is_named_for(each.name, source.relation.name.name)
        return not (is_named or each.name in telling or each.kind in (Kind.TEXT, Kind.DATE))

    def room(parts: Sequence[Summary]) -> int:
        return math.prod(each.distinct or 0 for each in parts)

    usable = [
        each
        for each in summaries
        if each.kind in KEY_KINDS | DATED
        and not (each.nulls or each.is_estimate or hints(each.name, words.SIZE | words.SIGNED))
        and (each.distinct or 0) > 1
    ]
    if len(usable) < 2 or (rows := usable[0].rows) < MANY_ROWS:
        return None
    best = sorted(usable, key=lambda each: (is_doubtful(each), -room([each])))[:_MOST_COLUMNS]
    usable = [each for each in usable if each in best]
    repeating = [each for each in usable if not each.is_all_different]
    sets = [
        parts
        for size in (2, 3)
        for parts in combinations(repeating, size)
        if rows <= room(parts) <= rows**2 / 2 / _EXPECTED_REPEATS
    ]
    sets = sorted(sets, key=lambda parts: (sum(map(is_doubtful, parts)), len(parts), -room(parts)))[:_MOST_TRIED]
    # Failing those, a row that is loaded twice still repeats the most varied columns.
    varied = sorted(usable, key=lambda each: -room([each]))[:4]
    last_resort = tuple(each for each in usable if each in varied)
    tried = [tuple(each.name for each in parts) for parts in [*sets, last_resort]]
    repeated = _repeated(engine, source, list(dict.fromkeys(tried)))
    for place, names in enumerate(tried):
        if frozenset(names) not in repeated:
            return Key(names, f"No repeat in {rows} rows", is_sure=place < len(sets))
    return None


def _repeated(engine: Engine, source: ProfiledRows, sets: Sequence[tuple[str, ...]]) -> set[frozenset[str]]:
    relation = source.relation
    columns = [column for column in relation.columns if any(column.name in names for names in sets)]
    values = (comparable(relation[each], each.type).label(f"dq_c{i}") for i, each in enumerate(columns))
    keys = dict(zip((each.name for each in columns), source.select(*values).subquery("dq_source").c, strict=True))
    groups = (
        sa.select(*(sa.func.grouping(key).label(f"dq_g{i}") for i, key in enumerate(keys.values())))
        .group_by(sa.func.grouping_sets(*(sa.tuple_(*(keys[name] for name in names)) for names in sets)))
        .having(sa.func.count() > 1)
        .subquery("dq_repeated")
    )
    return {
        frozenset(name for name, is_left_out in zip(keys, row, strict=True) if not is_left_out)
        for row in engine.execute(sa.select(groups).distinct()).rows
    }
