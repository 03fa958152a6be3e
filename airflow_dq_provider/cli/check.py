"""`dq check`"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from airflow_dq_provider.cli import check_output, output
from airflow_dq_provider.cli.session import (
    BAD_DATA,
    DEFAULT_LOCK_TIMEOUT,
    AsJson,
    Conn,
    LockTimeout,
    SessionTimezone,
    StoreSchema,
    TableOption,
    Timezone,
    Var,
    open_engine,
    option,
    other_store,
    parse_vars,
    reported,
    run_in,
    split_lists,
    warn_if_empty,
)

app = typer.Typer()


@app.command()
def check(
    conn: Conn,
    table: TableOption,
    key: Annotated[list[str] | None, option("The columns that identify a row. Default: the primary key.")] = None,
    rules_file: Annotated[Path | None, option("YAML or CSV. Default: dq_rules.", "--rules-file", "--rules")] = None,
    rules_table: Annotated[str | None, option("A table of rules.")] = None,
    rules_table_fields: Annotated[
        str | None, option("Its columns to read for every rule, such as max_failed_rate.")
    ] = None,
    rule_ids: Annotated[list[str] | None, option("Check only these rules.", "--rule-ids", "--rule")] = None,
    time_column: Annotated[str | None, option("The column that the window applies to.")] = None,
    window_start: Annotated[str | None, option("Check rows from this ISO date or time on.")] = None,
    window_end: Annotated[str | None, option("Check rows before this ISO date or time.")] = None,
    where: Annotated[
        str | None, typer.Option(help="SQL that narrows what is checked.", show_default=False, callback=warn_if_empty)
    ] = None,
    status_column: Annotated[str | None, option("Where to write statuses. Without it the table is only read.")] = None,
    passed_status: Annotated[int | None, option("Default: 0.")] = None,
    error_status: Annotated[int | None, option("Default: 6.")] = None,
    held_status: Annotated[int | None, option("Default: 7.")] = None,
    hold_by: Annotated[list[str] | None, option("A failed row holds later rows with the same values here.")] = None,
    order_by: Annotated[list[str] | None, option("What makes a row later. Default: the time column.")] = None,
    reprocess: Annotated[bool, typer.Option(help="Recheck failed rows outside the window.")] = True,
    error_table: Annotated[str | None, option("Default: dq_errors_<schema>_<table> in the store.")] = None,
    passed_view: Annotated[str | None, option("A view to keep, of the rows that passed.")] = None,
    store_values: Annotated[bool | None, option("Record the offending values. Default: yes.")] = None,
    look_back: Annotated[str | None, option("Such as 30d: how far back to look for late rows and corrections.")] = None,
    max_failed_rate: Annotated[
        float, typer.Option(min=0, max=1, help="Exit with 1 above this share of failed rows.")
    ] = 0,
    count_only: Annotated[
        bool, typer.Option("--count-only", help="Only count and sample. It needs no key and no store.")
    ] = False,
    store_conn_id: Annotated[
        str | None, option("Count, and keep the results on this other connection.", "--store-conn", "--store-conn-id")
    ] = None,
    vars: Var = None,
    rule_owner: Annotated[str | None, option("The owner of the rules that name none.")] = None,
    rule_tags: Annotated[list[str] | None, option("Tags to add to each rule's own.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count and show the SQL, and change nothing.")] = False,
    timezone: Timezone = None,
    session_timezone: SessionTimezone = None,
    store_schema: StoreSchema = "dq",
    lock_timeout: LockTimeout = DEFAULT_LOCK_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Check a table against its rules, as RuleCheckOperator does. Exits with 1 if a row or a table rule fails.

    The key, columns, codes, view and --store-values default to those of the table's last check, so that its holds
    stay in force. Where tasks check the table, a rule that none of them has is only counted.
    """
    given = dict(locals())

    from airflow_dq_provider.jobs.rules import registry
    from airflow_dq_provider.jobs.rules.by_hand import check_by_hand, count_by_hand
    from airflow_dq_provider.jobs.rules.spec import RuleCheck
    from airflow_dq_provider.jobs.variables import in_text
    from airflow_dq_provider.store.base import Store

    given |= split_lists(given, "key", "rule_ids", "hold_by", "order_by", "rule_tags")
    given["vars"] = values = parse_vars(vars)
    # Here the threshold only sets the exit code.
    chosen = {
        name: given[name] for name in RuleCheck.model_fields.keys() - {"max_failed_rate"} if given.get(name) is not None
    }
    if store_conn_id is not None and not store_conn_id.strip():  # an unset variable must not write to the warehouse
        raise typer.BadParameter("--store-conn is empty.")
    if values:  # these are needed before the rest can be parsed
        table = in_text(table, values)
        error_table, store_conn_id = (name and in_text(name, values) for name in (error_table, store_conn_id))
    with reported(as_json), open_engine(conn, lock_timeout, session_timezone, timezone) as engine:
        run = run_in(timezone)
        if store_conn_id:
            run = replace(run, table_conn_id=None if store_conn_id == conn else conn)
            with other_store(store_conn_id, store_schema, lock_timeout) as store:
                outcome = count_by_hand(engine, store, run, RuleCheck.parse(chosen), is_kept=not dry_run)
        elif count_only:
            spec = RuleCheck.parse(chosen)
            outcome = count_by_hand(
                engine, None if spec.names_rules else Store(engine, store_schema), run, spec, is_kept=False
            )
        else:
            store = Store(engine, store_schema)
            last = registry.last_settings(store, table, error_table)
            spec = RuleCheck.parse({**(last.model_dump() if last else {}), **chosen})
            outcome = check_by_hand(store, run, spec, dry_run, asks_to_pass=bool(status_column or passed_view))
    if as_json:
        output.print_json(check_output.as_json(outcome, dry_run))
    else:
        check_output.show(outcome, table, dry_run, is_stored=bool(store_conn_id) or not count_only)
    _, checked, failed = outcome.worst()
    is_too_many = failed / (checked or 1) > max_failed_rate
    if is_too_many and not as_json:
        print(f"{failed:,} of {checked:,} rows failed, which is above --max-failed-rate ({max_failed_rate:g}).")
    if outcome.failures or is_too_many:
        raise typer.Exit(BAD_DATA)
