"""Finds a table's rules in a list, a file or a rules table."""

import difflib
import logging
from collections.abc import Callable, Mapping, Sequence
from functools import cache

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine, Row
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.entries import Located, field_name, located, refuse_shared_ids, refuse_too_many
from airflow_dq_provider.jobs.checks.model import HANA_LAYOUT, KEY_RULE, Rule
from airflow_dq_provider.jobs.checks.preflight import names_table, warn_of_missing_tables
from airflow_dq_provider.jobs.checks.rule_checks import LIMITS, has_use_for, takes_field
from airflow_dq_provider.jobs.checks.unrendered import refuse_templates
from airflow_dq_provider.jobs.rule_files import read_entries
from airflow_dq_provider.jobs.rule_variables import DialectOf, parse_filled, set_aside
from airflow_dq_provider.jobs.rules.findings import result_of
from airflow_dq_provider.jobs.rules.measures.queries import other_side
from airflow_dq_provider.jobs.rules.spec import RuleCheck, RuleSource
from airflow_dq_provider.jobs.variables import in_text
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.names import TableName, join_name, split_name, suggestion
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.substitution import Quoting
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.rules import LATER_FIELDS, RESULT_LOG, RULES
from airflow_dq_provider.store.runs import RUNS

log = logging.getLogger(__name__)


def describe(source: RuleSource, store: Store | None) -> str:
    default = store.name(RULES) if store else "With no store, the check"
    return "`rules`" if source.rules is not None else str(source.rules_file or source.rules_table or default)


def written_rules(source: RuleSource, dialect_of: DialectOf = lambda conn_id: None) -> list[Rule] | None:
    """The rules of a list or a file, which need no connection. None for a rules table.

    Without dialects, variables in SQL are escaped in the standard's way, so the rules are to be shown and not run.
    """
    entries = _written_entries(source)
    return None if entries is None else _parsed(source, entries, dialect_of)


def dialects(engine: Engine) -> DialectOf:
    """The engine's own, and those of the connections that rules name."""

    @cache
    def dialect_of(conn_id: str | None) -> Quoting:
        with other_side(engine, conn_id) as other:
            return other.dialect

    return dialect_of


def _written_entries(source: RuleSource) -> list[Located] | None:
    if source.rules is not None:
        return located(source.rules, "rules")
    return read_entries(source.rules_file, "rules") if source.rules_file else None


def _parsed(source: RuleSource, entries: Sequence[Located], dialect_of: DialectOf) -> list[Rule]:
    unread = (entry for entry in entries if not isinstance(entry.fields, Rule))
    read = iter(parse_filled(Rule, unread, source.vars, dialect_of))
    rules = [entry.fields if isinstance(entry.fields, Rule) else next(read).read_from(entry.place) for entry in entries]
    return [rule.labelled(source.rule_owner, source.rule_tags) for rule in rules]


def load_rules(
    source: RuleSource, store: Store | None, table: TableName | None = None, warehouse: Engine | None = None
) -> list[Rule]:
    """One table's rules, or without a table all of them. Give the `warehouse` where the store is not in it."""
    engine = warehouse or (store and store.engine)
    assert engine
    is_wanted = names_table(engine, table) if table else lambda identifier: True
    entries = _written_entries(source)
    if entries is None:
        rules = _stored_rules(source, store, engine, table, is_wanted)
    else:
        entries, others = set_aside(entries, source.vars, is_wanted)
        written = _parsed(source, entries, dialects(engine))
        rules = [rule for rule in written if not rule.table or is_wanted(rule.table)]
        others |= {rule.table for rule in written if rule.table and not is_wanted(rule.table)}
        warn_of_missing_tables(engine, others)
    if source.rules is None and table:
        for rule in (rule for rule in rules if rule.active):
            refuse_templates(rule.id, rule.fields(), "rules")
    if table:
        refuse_too_many(len(rules))
        refuse_shared_ids(rules, describe(source, store))
    return rules


def rules_left_out(store: Store, spec: RuleCheck) -> list[str]:
    """The rules of the table's last run that this one does not list, even as inactive."""
    table = store.engine.catalog.name_of(spec.table)
    return sorted(rules_of_last_run(store, table) - {rule.id for rule in load_rules(spec, store, table)} - {KEY_RULE})


def rules_of_last_run(store: Store, table: TableName) -> set[str]:
    """Counted runs pass no row, so they are passed over."""
    results, runs = store.table(RESULT_LOG), store.table(RUNS)
    recent = sa.select(*runs.c["dq_run_id", "result"]).where(
        runs.c.schema_name == table.schema_name, runs.c.table_name == table.name
    )
    found = store.read(RUNS, recent.order_by(runs.c.started_at.desc()).limit(500))
    counted = [run["dq_run_id"] for run in found if result_of(run).get("error_table", "") is None]
    of_table = [results.c.schema_name == table.schema_name, results.c.table_name == table.name]
    of_table += [results.c.dq_run_id.not_in(counted)] if counted else []
    last = sa.select(sa.func.max(results.c.logged_at)).where(*of_table).correlate(None).scalar_subquery()
    query = sa.select(results.c.rule_id).where(*of_table, results.c.logged_at == last)
    return {row["rule_id"] for row in store.read(RESULT_LOG, query)}


def _stored_rules(
    source: RuleSource,
    store: Store | None,
    warehouse: Engine,
    table: TableName | None,
    is_wanted: Callable[[str], bool],
) -> list[Rule]:
    engine = store.engine if store and not source.rules_table else warehouse
    if source.rules_table:
        relation = engine.catalog.relation(source.rules_table)
    elif not (store and store.has(RULES) and (relation := engine.catalog.existing(store.name(RULES)))):  # type: ignore[assignment]
        return []
    columns = _rule_columns(relation, source.rules_table_fields)
    theirs = _user_columns(source, store, relation, columns)
    table_column = columns["table_name" if "dqerr_id" in columns else "table"]
    listed = engine.fetch_or_list(relation.sql, sa.select(table_column).distinct())
    cells = list(dict.fromkeys(row[table_column.name] for row in listed))
    meant = {cell: in_text(cell, source.vars) if cell and source.vars is not None else cell for cell in cells}
    identifiers = list(meant.values())
    # The table is shared, so one half-written row must not stop every check.
    if unusable := [identifier for identifier in identifiers if not is_name(identifier)]:
        log.warning("%s has rules that apply to nothing, because their table is %s.", relation.name, unusable)
    identifiers = [identifier for identifier in identifiers if identifier not in unusable]
    if table:
        _warn_of_near_misses(warehouse, table, [identifier for identifier in identifiers if not is_wanted(identifier)])
    if not (wanted := [cell for cell, name in meant.items() if name not in unusable and is_wanted(name)]):
        return []
    rows = _rule_rows(engine, relation, columns, theirs, table_column, wanted)
    rules = _parsed(source, [Located(row, str(relation.name)) for row in rows], dialects(warehouse))
    return sorted(rules, key=lambda rule: (rule.table, rule.id.zfill(20)))


def _user_columns(source: RuleSource, store: Store | None, relation: Relation, columns: Mapping[str, Expr]) -> set[str]:
    """Those named like a field that came after the promise to ignore a table's other columns."""
    theirs = set(LATER_FIELDS)
    if store and (not source.rules_table or str(relation.name).casefold() == str(store.name(RULES)).casefold()):
        theirs = store.user_rule_columns()
    theirs -= set(source.rules_table_fields)
    for name in sorted(theirs.intersection(columns, LIMITS)):
        log.warning(
            "The column %r of %s is read only for `references`. For all rules, name it in `rules_table_fields`.",
            name,
            relation.name,
        )
    return theirs.intersection(columns)


def _rule_rows(
    engine: Engine,
    relation: Relation,
    columns: Mapping[str, Expr],
    theirs: set[str],
    table: Expr,
    wanted: Sequence[str],
) -> list[Row]:
    """One of `theirs` is read only for the checks that came with it."""

    def fetch(unread: set[str]) -> list[Row]:
        read = {name: column for name, column in columns.items() if name not in unread}
        rows = engine.fetch_or_list(relation.sql, sa.select(*read.values()).where(table.in_(wanted)))
        return [{name: row[column.name] for name, column in read.items()} for row in rows if row[table.name] in wanted]

    rows = fetch(theirs)
    useful = {name for name in theirs if any(takes_field(row.get("check"), name) for row in rows)}
    return [
        {name: value for name, value in row.items() if name not in theirs or has_use_for(row, name)}
        for row in (fetch(theirs - useful) if useful else rows)
    ]


def is_name(identifier: str | None) -> bool:
    try:
        return bool(split_name(identifier or ""))
    except ConfigError:
        return False


def _warn_of_near_misses(engine: Engine, table: TableName, others: list[str]) -> None:
    """Only identifiers close to this table's are looked up, since a rules table can name thousands."""
    plain = {join_name(split_name(identifier)).casefold(): identifier for identifier in others}
    near = difflib.get_close_matches(str(table).casefold(), plain, cutoff=0.85)
    warn_of_missing_tables(engine, {plain[name] for name in near})


def _rule_columns(relation: Relation, requested: Sequence[str]) -> dict[str, Expr]:
    """Columns of the user's own, such as who last changed a rule, are left alone."""
    columns = {field_name(column.name): relation[column] for column in relation.columns}
    is_hana = "dqerr_id" in columns
    fields = {*HANA_LAYOUT, *requested} if is_hana else set(Rule.model_fields)
    for name in sorted(set(requested) - Rule.model_fields.keys()):
        raise ConfigError(f"`rules_table_fields`: a rule has no field {name!r}.{suggestion(name, LATER_FIELDS)}")
    for required in (*(("table_name", "validation_rule") if is_hana else ("id", "table")), *requested):
        if required not in columns:
            raise ConfigError(
                f"The rules table {relation.name} has no column {required!r}.{suggestion(required, columns)}"
            )
    for name in columns.keys() - fields:
        if "Did you mean" in (hint := suggestion(name, fields - columns.keys())):
            log.warning("The column %r of %s is not a rule's field, and is ignored.%s", name, relation.name, hint)
    return {name: column for name, column in columns.items() if name in fields}
