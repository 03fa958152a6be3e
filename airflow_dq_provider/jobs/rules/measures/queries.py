"""Reads the numbers that a rule's `query` or `equals_query` gives.

Each runs as a subquery, where no engine lets it write.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider import engines
from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.rules.measures.model import MOST_GROUPS
from airflow_dq_provider.jobs.rules.measures.scan import group_label
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, Rendered, Select
from airflow_dq_provider.sql.functions.text import as_text
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import NUMERIC, ColumnType


@contextmanager
def other_side(engine: Engine, conn_id: str | None) -> Iterator[Engine]:
    """The connection on which a rule's `equals_query` runs."""
    if not conn_id:
        yield engine
        return
    # The hook's arguments are those of the checked table's connection.
    with engines.connect(conn_id, replace(engine.options, hook_params={})) as other:
        yield other


def compile_query(engine: Engine, sql: str, groups: Sequence[Column] = ()) -> Select:
    """A SELECT that starts with the groups' texts and ends with the number. Finding it reads no row."""
    fragment = fragments.query(sql, engine.dialect)
    if not groups:
        # As a value it needs no column name, and the engine refuses a second row or column.
        query = sa.select(Rendered(lambda dialect: dialect.scalar_query(fragment.text)).label("dq_number"))
        _refuse_other_kinds(engine.catalog.result_columns(engine.dialect.render(query))[0][1])
        return query
    *keys, (_, number_type) = found = engine.catalog.result_columns(fragment.text)
    if len(keys) != len(groups):
        wanted = ", ".join(column.name for column in groups)
        raise ConfigError(f"The query must give {wanted} and then the number, and its columns number {len(found)}.")
    if len(dict(found)) < len(found):
        raise ConfigError("Give each of the query's columns a name of its own.")
    _refuse_other_kinds(number_type)
    rows = engine.dialect.derived_table(fragment.text, [name for name, _ in found], "dq_query")
    texts = (
        as_text(value, _group_type(given, own.type)).label(f"dq_g{i}")
        for i, (value, (_, given), own) in enumerate(zip(list(rows.c)[:-1], keys, groups, strict=True))
    )
    # By a star, because the number may have no name.
    everything: Expr = sa.literal_column(f"{engine.dialect.quote('dq_query')}.*")
    return sa.select(*texts, everything).select_from(rows).limit(MOST_GROUPS + 1)


def read_numbers(engine: Engine, sql: str, groups: Sequence[Column] = ()) -> dict[str | None, Decimal | None]:
    """By group, or under None. NULL, NaN and the lack of a row give None."""
    rows = engine.execute(compile_query(engine, sql, groups)).rows
    if len(rows) > MOST_GROUPS:
        raise ConfigError(f"The query gives more than {MOST_GROUPS:,} groups, which is the limit.")
    numbers = {group_label(row[: len(groups)]) if groups else None: _number(row[-1]) for row in rows}
    if len(numbers) < len(rows):
        raise ConfigError("The query gives several rows for one group. Add a GROUP BY.")
    return numbers


def _group_type(given: ColumnType | None, own: ColumnType) -> ColumnType:
    """Not every driver tells padded text from other text."""
    is_vague = given is None or (given.kind is own.kind and not given.native)
    return given if given and not is_vague else ColumnType(own.kind, padded=own.padded)


def _refuse_other_kinds(given: ColumnType | None) -> None:
    if given and given.kind not in NUMERIC:
        raise ConfigError(f"The query gives {given.native or given.kind}, not a number.")


def _number(value: Any) -> Decimal | None:
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal | None):
        raise ConfigError(f"The query gives a {type(value).__name__}, not a number.")
    number = None if value is None else Decimal(repr(value) if isinstance(value, float) else value)
    return None if number is None or number.is_nan() else number
