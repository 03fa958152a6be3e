"""Slips in a rule that no warehouse would notice: it would run, and write what its author did not mean."""

import re

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.values import render_value
from airflow_dq_provider.jobs.scrub.rule import REWRITES, CleaningRule
from airflow_dq_provider.sql.fragments import Fragment
from airflow_dq_provider.sql.names import TableName


def refuse_lost_groups(rule: CleaningRule) -> None:
    """A group that is render_value wrongly is plain text, and would take the place of the data."""
    if rule.value is None or not rule.when.has_pattern or rule.when.negate:
        return
    value, groups = render_value(rule.value), rule.when.search_pattern().groups
    if not groups:
        return
    numbers = f"[1-{min(groups, 9)}]"
    if control := re.search(r"[\x01-\x08]", value):
        raise ConfigError(
            f"Its value holds the control character {control[0]!r}, which is what Python makes of a group outside a "
            r"""raw string. Write r"\1" in place of "\1"."""
        )
    group = re.search(rf"\\{numbers}", value)
    if group and rule.action == "set":
        raise ConfigError(f"set would write {group[0]} as it is. To fill in groups, use a replace action.")
    if not group and rule.action in REWRITES and (dollar := re.search(rf"\$\{{?({numbers})\}}?", value)):
        raise ConfigError(rf"Its value has {dollar[0]}. Write \{dollar[1]} for the group, or \x24 for a dollar sign.")


def refuse_schema_before_column(where: Fragment, table: TableName) -> None:
    """A rule's `where` reads a work table. Teradata would join the table itself to that, with no condition."""
    schema, name = map(re.escape, table.parts[-2:])
    bare = re.sub(r"""'[^']*'|["`]""", "", where.text)
    if re.search(rf"(?i)(?<!\w){schema}\s*\.\s*{name}\s*\.", bare):
        raise ConfigError(f"In its `where`, write {table.name}.column, without the schema.")
