"""The SQL that converted rules hold. It is text, since no warehouse is at hand, and keeps to what they share."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from airflow_dq_provider.jobs.convert.conversion import SCHEMA

_PLAIN = re.compile(r"[^\W\d]\w*")
_COLUMN = re.compile(r'[^\W\d]\w*|"(?:[^"]|"")+"|`[^`.]+`')
#: Reserved words that are likely names.
_RESERVED = re.compile(
    "all|case|check|column|default|desc|end|from|group|in|limit|order|references|select|table|to|user|when|where"
)


def quote_mark(warehouse: str | None) -> str:
    """By the name that dbt or a contract has for it."""
    return "`" if warehouse == "bigquery" else '"'


def identifier(name: str, quote: bool = False, mark: str = '"') -> str:
    if SCHEMA in name or (not quote and _PLAIN.fullmatch(name) and not _RESERVED.fullmatch(name.lower())):
        return name
    return mark + name.replace(mark, mark * 2) + mark


def is_column(sql: str) -> bool:
    """As opposed to an expression."""
    return bool(_COLUMN.fullmatch(sql))


def as_number(value: Any) -> Decimal | None:
    return Decimal(str(value)) if re.fullmatch(r"-?\d+(\.\d+)?", str(value)) else None


def literal(value: Any) -> str:
    if isinstance(value, bool | int | Decimal):
        return str(value).upper()
    return "'" + str(value).replace("'", "''") + "'"


def enclosed(sql: str) -> str:
    """A comment at its end cannot swallow the bracket."""
    sql = sql.strip().removesuffix(";")
    return f"({sql}\n)" if "--" in sql else f"({sql})"


def both(*conditions: str | None) -> str | None:
    given = [condition for condition in conditions if condition]
    return " AND ".join(map(enclosed, given)) if len(given) > 1 else next(iter(given), None)


def select(what: str, table: str, where: str | None = None, group_by: Sequence[str] = ()) -> str:
    condition = f" WHERE {enclosed(where) if '--' in where else where}" if where else ""
    return f"SELECT {what} FROM {table}{condition}" + (f" GROUP BY {', '.join(group_by)}" if group_by else "")


def count_of(query: str, count: str = "COUNT(*)") -> str:
    return f"SELECT {count} FROM {enclosed(query)} dq_found"
