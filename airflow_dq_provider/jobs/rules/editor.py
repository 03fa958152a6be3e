"""Changes one rule of `dq_rules` at a time, and keeps a record of it. A rule is handled as its cells, in text."""

import hashlib
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError, NotFound, StaleCopy
from airflow_dq_provider.jobs.checks.entries import Located, refuse_too_many
from airflow_dq_provider.jobs.checks.model import Rule, parse_rules
from airflow_dq_provider.jobs.checks.rule_checks import has_use_for
from airflow_dq_provider.jobs.checks.values import render_value, truth
from airflow_dq_provider.jobs.rules import library
from airflow_dq_provider.jobs.rules.sources import is_name
from airflow_dq_provider.jobs.variables import SQL_FIELDS
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.sql.names import may_be_same_table
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.rules import LABELS, RULE_CHANGES, RULES, SHARED

#: The cells that are not empty, by field. `active` is there only as "false", and other switches only as "true".
Cells = dict[str, str]

#: They hold SQL, or name another table or connection.
SQL_CELLS = (SQL_FIELDS & RULES.columns.keys()) | {"equals_conn_id", "ref_table", "ref_columns"}
#: They change neither what is sent to the warehouse nor where.
WORDING = ("severity", "description", "code", *LABELS)
SWITCHES = ("negate", "ignore_case")
STALE = "The rule has been changed since you opened it, so nothing was saved."
_DEFAULTS = {"active": "true", "negate": "false", "ignore_case": "false", "severity": "error"}


@dataclass(frozen=True)
class Edit:
    #: None for a new rule.
    old: Cells | None
    new: Cells

    @property
    def changed(self) -> set[str]:
        old = self.old or {}
        return {name for name in {*old, *self.new} if old.get(name) != self.new.get(name)}

    @property
    def is_harmless(self) -> bool:
        """Whether it only rewords a rule or switches it off."""
        return bool(self.old) and self.changed <= set(WORDING) | ({"active"} if "active" in self.new else set())

    @property
    def needs_sql(self) -> bool:
        """Whether it adds SQL, or has a rule's SQL run where or when it did not."""
        return not self.is_harmless and (holds_sql(self.new) or holds_sql(self.old or {}))

    @property
    def kind(self) -> str:
        if not self.old:
            return "added"
        return ("deactivated" if "active" in self.new else "activated") if "active" in self.changed else "edited"


def cells_of(values: Mapping[str, object]) -> Cells:
    texts = {name: render_value(values[name]) for name in RULES.columns if values.get(name) is not None}
    for name in texts.keys() & {"active", *SWITCHES}:
        with suppress(ValueError):  # Teradata has 1 and 0 for them
            texts[name] = render_value(truth(texts[name]))
    return {name: text for name, text in texts.items() if text not in ("", _DEFAULTS.get(name))}


def holds_sql(cells: Cells) -> bool:
    return any(cells.get(name, "").strip() for name in SQL_CELLS)


def version(cells: Cells) -> str:
    return hashlib.sha256(json.dumps(cells, sort_keys=True).encode()).hexdigest()[:16]


def stored_rules(store: Store, rule_id: str | None = None) -> list[Cells]:
    """As they are, even those that cannot be read as a rule."""
    if not (relation := _relation(store)):
        return []
    columns = {c.name.casefold(): relation[c] for c in relation.columns if c.name.casefold() in RULES.columns}
    query = sa.select(*(column.label(name) for name, column in columns.items()))
    rows = store.engine.fetch(query if rule_id is None else query.where(columns["id"] == rule_id))
    return sorted(map(cells_of, rows), key=lambda cells: (cells.get("table", ""), cells.get("id", "").zfill(20)))


def tables(store: Store) -> list[str]:
    """The `table` cells of all rules."""
    rules = Table(store.name(RULES), ["table"])  # which every format has
    return [row["table"] for row in store.read(RULES, sa.select(rules.c.table).distinct())]


def stored_rule(store: Store, table: str, rule_id: str) -> Cells:
    """`table` is its cell, or failing that another way to write the name."""
    rules = stored_rules(store, rule_id)
    found = [cells for cells in rules if cells.get("table") == table]
    found = found or [cells for cells in rules if may_be_same_table(cells.get("table"), table)]
    if not found:
        raise NotFound(f"{store.name(RULES)} has no rule {rule_id!r} for {table}.")
    if len(found) > 1:
        raise ConfigError(f"{store.name(RULES)} has {len(found)} rules {rule_id!r} for {table}. Delete all but one.")
    return found[0]


def as_rule(store: Store, cells: Cells) -> Rule:
    if not is_name(cells.get("table")):
        raise ConfigError("Give the rule's table, as schema.table.")
    theirs = store.user_rule_columns()
    fields = {name: text for name, text in cells.items() if name not in theirs or has_use_for(cells, name)}
    return parse_rules([Located(fields, "The form")])[0]


def save(store: Store, edit: Edit, by: str, validate: Callable[[Rule], None]) -> Cells:
    """Write the cells that differ, unless the stored rule is no longer `edit.old`. Returns the rule as it is stored.

    A rule that is only switched off need not be valid, and `validate` is asked only about one that could run anew.
    """
    store.ensure(*SHARED, RULE_CHANGES)
    rule = None if edit.old and edit.changed == {"active"} and edit.is_harmless else as_rule(store, edit.new)
    if rule and rule.active and not edit.is_harmless:
        validate(rule)
    columns = library.written_columns(store, [rule] if rule else [])
    row = library.as_row(rule, str(rule.table)) if rule else {"active": False}
    written = {name: row[name] for name in columns if name in row and (name in edit.changed or not edit.old)}
    edit = Edit(edit.old, cells_of({**(edit.old or {}), **written}))
    if not edit.changed:
        raise ConfigError("Nothing was changed, so there is nothing to save.")
    stored = Table(store.name(RULES), columns.values())
    with store.engine.lock(store.name(RULES), store.schema):
        _refuse_clashes(store, edit)
        plan = store.engine.plan(store.schema)
        if edit.old:
            update = sa.update(stored).where(stored.c.table == edit.old["table"], stored.c.id == edit.old["id"])
            plan.dml("Change the rule", update.values({columns[name]: value for name, value in written.items()}))
        else:
            for statement in store.engine.dialect.insert_rows(stored, [list(written.values())]):
                plan.dml("Add the rule", statement)
        versions = {"old_rule": edit.old and json.dumps(edit.old), "new_rule": json.dumps(edit.new)}
        change = {
            "rule_table": edit.new["table"],
            "rule_id": edit.new["id"],
            "change_type": edit.kind,
            "changed_by": by,
        }
        for statement in store.inserts(RULE_CHANGES, [change | versions]):
            plan.dml("Record the change", statement)
        store.engine.run(plan)
    return edit.new


def _refuse_clashes(store: Store, edit: Edit) -> None:
    if edit.old and stored_rule(store, edit.old["table"], edit.old["id"]) != edit.old:
        raise StaleCopy(STALE)
    if edit.changed & {"table", "id"}:
        rules = store.table(RULES)
        listed = store.engine.fetch(sa.select(rules.c.table, rules.c.id))
        ids = [row["id"] for row in listed if may_be_same_table(row["table"], edit.new["table"])]
        is_itself = edit.old and may_be_same_table(edit.old["table"], edit.new["table"])
        if ids.count(edit.new["id"]) > bool(is_itself):
            raise ConfigError(f"{edit.new['table']} has a rule {edit.new['id']!r} already. Choose another id.")
        refuse_too_many(len(ids) + (not is_itself))


def _relation(store: Store) -> Relation | None:
    return store.engine.catalog.existing(store.name(RULES)) if store.has(RULES) else None
