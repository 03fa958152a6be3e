"""Moves rules between files and the store's `dq_rules`, and tries them against their tables."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
import yaml

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.entries import refuse_shared_ids, refuse_too_many
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.checks.preflight import names_table, refuse_unrunnable
from airflow_dq_provider.jobs.checks.rule_checks import has_use_for, takes_field
from airflow_dq_provider.jobs.checks.unrendered import refuse_templates
from airflow_dq_provider.jobs.checks.values import render_value
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.rule_files import inert
from airflow_dq_provider.jobs.rules.measures.apart import compile_queries, is_apart
from airflow_dq_provider.jobs.rules.measures.scan import bind_aggregate, try_aggregates
from airflow_dq_provider.jobs.rules.request import bind
from airflow_dq_provider.jobs.rules.sources import is_name
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.sql.names import TableName, exact
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import Kind
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.rules import RULES, SHARED
from airflow_dq_provider.store.user_columns import USER_COLUMNS


def validate(rules: Sequence[Rule], engine: Engine | None, table: str | None, place: str) -> None:
    """Raise one error that lists every rule that cannot run. Without an engine, tables and SQL are not tried."""
    problems = []
    for identifier, own in _by_identifier(rules, table).items():
        refuse_shared_ids(own, place)
        problems += [f"{place}: {problem}" for problem in mistakes(own, engine, table, identifier)]
    if problems:
        raise ConfigError("\n".join(problems))


def mistakes(
    rules: Sequence[Rule], engine: Engine | None, table: str | None, identifier: str | None = None
) -> Iterator[ConfigError]:
    """Those of one table's rules. `identifier` is the name that they give it."""
    relation = _relation(engine, _required(identifier or table, rules[0]), table) if engine and rules else None
    for rule in (rule for rule in rules if rule.active):
        try:
            refuse_templates(rule.id, rule.fields(), "rules")
            if engine and relation and rule.is_table_rule:
                _compile_table_rule(rule, relation, engine)
            elif engine and relation:
                refuse_unrunnable(engine, relation.sql, [bind(rule, relation, engine).predicate], sa.true())
            elif rule.pattern:
                with blamed_on(f"Rule {rule.id!r}"):
                    parse_pattern(rule.pattern)
        except ConfigError as problem:
            yield problem


def _compile_table_rule(rule: Rule, relation: Relation, engine: Engine) -> None:
    compile_queries(engine, relation, rule)
    if not is_apart(rule):
        try_aggregates(engine, relation, [bind_aggregate(rule, relation, engine)])


def import_rules(
    store: Store, rules: Sequence[Rule], table: str | None, place: str, retire: bool = False
) -> dict[str, int]:
    """Add the rules to `dq_rules`, in place of those with the same table and id. All or nothing.

    `retire` makes the other rules of their tables, and of `table`, inactive. The next run resolves their errors.
    """
    engine = store.engine
    validate(rules, engine, table, place)
    by_table: dict[TableName, list[Rule]] = defaultdict(list)
    for identifier, own in _by_identifier(rules, table).items():
        by_table[_relation(engine, str(identifier), table).name] += own
    if retire and table:
        by_table.setdefault(engine.catalog.name_of(table), [])
    rows = [as_row(rule, name) for name, own in by_table.items() for rule in own]
    store.ensure(*SHARED)
    written = written_columns(store, rules)
    stored, replaced, retired = store.table(RULES), 0, 0
    with engine.lock(store.name(RULES), store.schema):
        plan = engine.plan(store.schema)
        present = engine.fetch(sa.select(stored.c.table, stored.c.id, stored.c.active))
        for name, own in by_table.items():
            refuse_shared_ids(own, place)
            is_this_table, ids = names_table(engine, name), {rule.id for rule in own}
            old = [row for row in present if is_name(row["table"]) and is_this_table(row["table"])]
            refuse_too_many(len(ids | {row["id"] for row in old}))
            replaced += len(ids & {row["id"] for row in old})
            of_table = stored.c.table.in_(sorted({row["table"] for row in old}))
            if old and ids:
                same = stored.c.id.in_(sorted(ids))
                plan.dml("Remove the rules that are replaced", sa.delete(stored).where(of_table, same))
            # An empty `active` means active.
            if retire and (gone := [row for row in old if row["id"] not in ids and row["active"] in (None, True)]):
                retired += len(gone)
                plan.dml("Retire the rules that are gone", sa.update(stored).where(of_table).values(active=False))
        for statement in engine.dialect.insert_rows(
            Table(store.name(RULES), written.values()), [[row[name] for name in written] for row in rows]
        ):
            plan.dml("Add the rules", statement)
        engine.run(plan)
    return {"added": len(rows) - replaced, "replaced": replaced, **({"retired": retired} if retire else {})}


def written_columns(store: Store, rules: Sequence[Rule]) -> dict[str, str]:
    """Each field's column. One of the user's own is written only where it will be read back."""
    if not (theirs := store.user_rule_columns()):
        return {name: name for name in RULES.columns}
    relation = store.engine.catalog.existing(store.name(RULES))
    assert relation
    columns = {column.name.casefold(): column for column in relation.columns}
    used = set()
    for rule in rules:
        for name in sorted(theirs.intersection(rule.fields())):
            if not (name in columns and columns[name].type.kind is Kind.TEXT and takes_field(rule.check, name)):
                raise ConfigError(
                    f"Rule {rule.id!r} has `{name}`, and the column of that name in {relation.name} is your own. To "
                    f"hand it over, make it a text column and delete its row from {store.name(USER_COLUMNS)}."
                )
            used.add(name)
        # Or the column's default would become part of the rule.
        used.update(name for name in theirs.intersection(columns) if has_use_for(rule.fields(), name))
    return {name: exact(columns[name].name) for name in RULES.columns if name in used or name not in theirs}


def as_yaml(rules: Sequence[Rule], line_each: bool = False) -> str:
    plain = json.loads(json.dumps([rule.fields() for rule in rules], default=_plain))
    if line_each:
        style: dict[str, Any] = {"default_flow_style": True, "sort_keys": False, "allow_unicode": True, "width": 10**6}
        return "rules:\n" + "".join(f"  - {yaml.safe_dump(fields, **style)}" for fields in plain)
    return yaml.safe_dump({"rules": plain}, sort_keys=False, allow_unicode=True, width=1000)


def as_csv(rules: Sequence[Rule]) -> str:
    entries = [rule.fields() for rule in rules]
    for rule in rules:
        if rule.needs_empty_text:
            raise ConfigError(f"Rule {rule.id!r} compares with the empty text, which CSV cannot hold. Export as YAML.")
    text = io.StringIO()
    header = [name for name in RULES.columns if name in ("id", "check") or any(name in entry for entry in entries)]
    writer = csv.DictWriter(text, header, quoting=csv.QUOTE_ALL)
    writer.writeheader()
    writer.writerows({name: inert(_text(value)) for name, value in entry.items()} for entry in entries)
    return text.getvalue()


def _by_identifier(rules: Sequence[Rule], default: str | None) -> dict[str | None, list[Rule]]:
    groups = defaultdict(list)
    for rule in rules:
        groups[rule.table or default].append(rule)
    return groups


def _required(identifier: str | None, rule: Rule) -> str:
    if identifier is None:
        raise ConfigError(f"Rule {rule.id!r} names no table. Give it a `table`, or pass --table.")
    return identifier


def _relation(engine: Engine, identifier: str, given: str | None) -> Relation:
    """As in a run, a name without a schema can mean the table in hand."""
    in_hand = engine.catalog.relation(given) if given else None
    return in_hand if in_hand and names_table(engine, in_hand.name)(identifier) else engine.catalog.relation(identifier)


def as_row(rule: Rule, table: TableName | str) -> dict[str, Any]:
    fields = {**rule.fields(), "table": str(table), "severity": rule.severity, "active": rule.active}
    row = {}
    for name, column_type in RULES.columns.items():
        value = fields.get(name)
        row[name] = value if value is None or column_type.kind is Kind.BOOLEAN else _text(value)
        if column_type.length and len(row[name] or "") > column_type.length:
            raise ConfigError(f"Rule {rule.id!r}: `{name}` is longer than the {column_type.length} characters stored.")
    return row


def _plain(value: Any) -> Any:
    """A number stays a number only where a float renders the same."""
    return (
        float(value)
        if isinstance(value, Decimal) and repr(float(value)) == render_value(value)
        else render_value(value)
    )


def _text(value: Any) -> str:
    return (
        json.dumps(value, default=_plain, ensure_ascii=False) if isinstance(value, list | dict) else render_value(value)
    )
