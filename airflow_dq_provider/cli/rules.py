"""`dq rules list|import|export|validate|retire`"""

from __future__ import annotations

from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.rule_output import Force, TargetFile, put_out
from airflow_dq_provider.cli.session import (
    DEFAULT_LOCK_TIMEOUT,
    AsJson,
    Conn,
    OptionalConn,
    StoreSchema,
    TableOption,
    Var,
    connect_to,
    login_name,
    open_store,
    parse_vars,
    reported,
    working,
)
from airflow_dq_provider.cli.stewards import ErrorTable
from airflow_dq_provider.errors import ConfigError

if TYPE_CHECKING:
    from airflow_dq_provider.jobs.checks.model import Rule
    from airflow_dq_provider.sql.substitution import Quoting

app = typer.Typer(help="List, import, export, validate and retire rules.", no_args_is_help=True)

OnlyTable = Annotated[str | None, typer.Option(help="Only this table's rules.")]
DefaultTable = Annotated[str | None, typer.Option(help="The table of the rules that name none.")]
RulesTable = Annotated[str | None, typer.Option(help="Read this table of rules instead of the store's dq_rules.")]
RulesTableFields = Annotated[
    str | None, typer.Option(help="Its columns to read for every rule, such as max_failed_rate.")
]


def _read(
    conn: str | None,
    store_schema: str,
    table: str | None,
    file: Path | None,
    rules_table: str | None,
    fields: str | None = None,
    vars: list[str] | None = None,
) -> list[Rule]:
    from airflow_dq_provider.jobs.rules.sources import dialects, load_rules, written_rules
    from airflow_dq_provider.jobs.rules.spec import RuleSource

    @cache
    def dialect_of(conn_id: str | None) -> Quoting | None:
        if not conn:
            return None
        with open_store(conn, store_schema) as store:
            return dialects(store.engine)(conn_id)

    named = {"rules_file": file, "rules_table": rules_table, "rules_table_fields": fields}
    source = RuleSource.parse({**named, "vars": parse_vars(vars)})
    if file and not table:
        return written_rules(source, dialect_of) or []
    if not conn:
        raise ConfigError("Give --conn, or a rule file and no --table.")
    with open_store(conn, store_schema) as store:
        return load_rules(source, store, store.engine.catalog.relation(table).name if table else None)


@app.command("list")
def list_rules(
    file: Annotated[Path | None, typer.Argument(help="A YAML or CSV file. Default: the store's dq_rules.")] = None,
    conn: OptionalConn = None,
    table: OnlyTable = None,
    rules_table: RulesTable = None,
    rules_table_fields: RulesTableFields = None,
    vars: Var = None,
    store_schema: StoreSchema = "dq",
    as_json: AsJson = False,
) -> None:
    """Show rules."""
    from airflow_dq_provider.jobs.rules.labels import with_labels

    with reported(as_json):
        rules = _read(conn, store_schema, table, file, rules_table, rules_table_fields, vars)
    if as_json:
        output.print_json([rule.fields() for rule in rules])
    elif rules:
        rows = [[rule.table, rule.id, rule.severity if rule.active else "inactive", rule.text] for rule in rules]
        shown = with_labels(["table", "rule", "severity", "condition"], rows, [rule.fields() for rule in rules])
        output.stdout.print(output.table("Rules", *shown))
    else:
        print("There are no rules. Add some with `dq rules import`.")


@app.command("import")
def import_rules(
    file: Annotated[Path, typer.Argument(help="A YAML or CSV file.")],
    conn: Conn,
    table: DefaultTable = None,
    retire: Annotated[
        bool, typer.Option("--retire", help="Make inactive the other rules of the file's tables, and of --table.")
    ] = False,
    vars: Var = None,
    store_schema: StoreSchema = "dq",
    as_json: AsJson = False,
) -> None:
    """Add a file's rules to the store's dq_rules, replacing those with the same table and id."""
    from airflow_dq_provider.jobs.rules import library

    with reported(as_json):
        rules = _read(conn, store_schema, None, file, None, vars=vars)
        with open_store(conn, store_schema) as store:
            counts = library.import_rules(store, rules, table, str(file), retire)
    if as_json:
        output.print_json(counts)
    else:
        print(f"Added {counts['added']} rules and replaced {counts['replaced']}.")
        if retire:
            print(f"Rules retired: {counts['retired']}. Each table's next run resolves their open errors.")


@app.command()
def export(
    conn: Conn,
    file: TargetFile = None,
    table: OnlyTable = None,
    rules_table: RulesTable = None,
    rules_table_fields: RulesTableFields = None,
    vars: Var = None,
    force: Force = False,
    store_schema: StoreSchema = "dq",
    as_json: AsJson = False,
) -> None:
    """Write the rules of a rules table to a file."""
    put_out(lambda: _read(conn, store_schema, table, None, rules_table, rules_table_fields, vars), file, force, as_json)


@app.command()
def validate(
    file: Annotated[
        Path | None, typer.Argument(help="A rule file, or a project's file or folder. Default: the store's dq_rules.")
    ] = None,
    conn: OptionalConn = None,
    table: DefaultTable = None,
    rules_table: RulesTable = None,
    rules_table_fields: RulesTableFields = None,
    vars: Var = None,
    store_schema: StoreSchema = "dq",
    as_json: AsJson = False,
) -> None:
    """Find mistakes in rules. With --conn, each is also compiled against its table."""
    from airflow_dq_provider.jobs.project.files import is_project
    from airflow_dq_provider.jobs.rules import library

    with reported(as_json):
        if file and is_project(file):
            counts = _validate_project(file, conn, store_schema, table, vars)
        else:
            rules = _read(conn, store_schema, None if file else table, file, rules_table, rules_table_fields, vars)
            with open_store(conn, store_schema) if conn else nullcontext() as store:
                library.validate(rules, store.engine if store else None, table, str(file or rules_table or "dq_rules"))
            counts = {"rules": len(rules)}
    if as_json:
        output.print_json({**counts, "compiled": bool(conn)})
    else:
        valid = " of ".join(
            f"{count} {name.removesuffix('s') if count == 1 else name}" for name, count in counts.items()
        )
        advice = "" if conn else " Add --conn to try them against their tables."
        print(f"{valid} {'is' if valid.startswith('1 ') else 'are'} valid.{advice}")


def _validate_project(
    path: Path, conn: str | None, store_schema: str, table: str | None, vars: list[str] | None
) -> dict[str, int]:
    from airflow_dq_provider.jobs.project import validation
    from airflow_dq_provider.jobs.project.load import load_project
    from airflow_dq_provider.jobs.project.run import Sessions
    from airflow_dq_provider.jobs.project.select import selected

    project = load_project(path, parse_vars(vars))
    defaults = {"conn_id": conn or "none", "store_schema": store_schema, "lock_timeout": DEFAULT_LOCK_TIMEOUT}
    sessions = Sessions(connect_to) if conn else None
    with working():
        found = [
            validation.validate(each, defaults, sessions) for each in selected(project.tables, [table] if table else [])
        ]
    if mistakes := dict.fromkeys(mistake for _, own in found for mistake in own):
        raise ConfigError("\n".join(mistakes))
    return {"rules": sum(count for count, _ in found), "tables": len(found)}


@app.command()
def schema() -> None:
    """Print the JSON Schema of project files and rule files, for editors."""
    from airflow_dq_provider.cli.project_schema import json_schema

    output.print_json(json_schema())


@app.command()
def retire(
    conn: Conn,
    table: TableOption,
    rule: Annotated[str | None, typer.Option(help="The id of a rule that no task has any more.")] = None,
    task: Annotated[str | None, typer.Option(help="A task that is gone, as dag_id.task_id.")] = None,
    error_table: ErrorTable = None,
    store_schema: StoreSchema = "dq",
    as_json: AsJson = False,
) -> None:
    """Resolve the open errors of a rule, a task or a table that is gone. Rows then no longer wait for that task."""
    from airflow_dq_provider.jobs.rules.retire import retire_from

    with reported(as_json), open_store(conn, store_schema) as store:
        retired = retire_from(store, table, error_table, rule, task, login_name() or "unknown")
    if as_json:
        output.print_json(retired)
    else:
        print(f"Retired {retired['errors_retired']:,} errors. The next run releases the rows that nothing else stops.")
