"""The owners and tags of rules, as columns of a table that is shown."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from airflow_dq_provider.jobs.arguments import structure


def with_labels(
    headings: Sequence[str], lines: Sequence[Sequence[Any]], rules: Sequence[Mapping[str, Any]]
) -> tuple[list[str], list[list[Any]]]:
    """Each line with its rule's owner and tags. A column that no rule fills is left out."""
    columns = {
        "owner": [rule.get("owner") for rule in rules],
        "tags": [", ".join(tags_of(rule.get("tags"))) or None for rule in rules],
    }
    shown = {name: cells for name, cells in columns.items() if any(cells)}
    return [*headings, *shown], [[*line, *labels] for line, *labels in zip(lines, *shown.values(), strict=True)]


def tags_of(tags: Sequence[str] | str | None) -> Sequence[str]:
    with suppress(ValueError):  # the store cuts a very long list
        tags = structure(tags)
    return [tags] if isinstance(tags, str) else tags or ()
