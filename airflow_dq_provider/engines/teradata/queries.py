"""Fits a user's query into a derived table, where Teradata allows ORDER BY only together with TOP."""

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.sql.expressions import Renderer
from airflow_dq_provider.sql.fragments import outer_words

_WITHOUT_TOP = frozenset({"all", "distinct", "qualify", "sample", "union", "intersect", "except", "minus"})


def nestable(query: str, dialect: Renderer, first_row: bool) -> str:
    """The query without its order or, where that chooses the `first_row`, with TOP 1."""
    words = dict(reversed(outer_words(query, dialect)))
    if "order" not in words or "top" in words:
        return query
    if not first_row:
        return query[: words["order"]].rstrip()
    select = next((word for word in ("select", "sel") if word in words), None)
    if select is None or not _WITHOUT_TOP.isdisjoint(words):
        raise ConfigError(f"Teradata cannot take this query's first row. Write it as SELECT TOP 1 or MAX: {query}")
    end = words[select] + len(select)
    return f"{query[:end]} TOP 1{query[end:]}"
