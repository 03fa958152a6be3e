"""Writes a suggestion as a rule's fields."""

from collections.abc import Sequence
from typing import Any

from airflow_dq_provider.sql.names import join_name

Fields = dict[str, Any]


def identifier(name: str) -> str:
    # A rule's fields are trimmed, and a leading quote starts a quoted name.
    return join_name([name]) if name != name.strip() or name[0] in '"`' else name


def rule(id_: str, check: str, why: str, is_sure: bool = True, **fields: Any) -> Fields:
    """A rule that the evidence does not make sure is a warning."""
    return {"id": id_, "check": check, **fields, **({} if is_sure else {"severity": "warn"}), "description": why}


def rule_on(columns: Sequence[str], check: str, why: str, is_sure: bool = True, **fields: Any) -> Fields:
    names = list(map(identifier, columns))
    place = {"column": names[0]} if len(names) == 1 else {"columns": names}
    return rule(f"{'_'.join(names)[:280]}_{check}", check, why, is_sure, **place, **fields)
