"""Prints the outcome of `dq check`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from airflow_dq_provider.cli import output

if TYPE_CHECKING:
    from airflow_dq_provider.jobs.rules.outcome import Outcome

_MOST_MEASUREMENTS = 50


def as_json(outcome: Outcome, dry_run: bool) -> dict[str, Any]:
    return {
        **outcome.summary,
        "rules": outcome.rules,
        "drafts": outcome.drafts,
        "measurements": [{k: v for k, v in each.row().items() if k != "series"} for each in outcome.measurements],
        "failures": outcome.failures,
        **({"sql": outcome.sql} if dry_run else {}),
    }


def show(outcome: Outcome, table: str, dry_run: bool, is_stored: bool) -> None:
    if dry_run and outcome.sql:
        print(outcome.sql)
    if outcome.rules:
        _show_rules(outcome)
    if outcome.measurements:
        _show_measurements(outcome)
    output.stdout.print(output.counts_table(table, outcome.summary))
    for failure in outcome.failures:
        output.stdout.print(output.printable(failure), style="red", soft_wrap=True)
    if dry_run:
        print("Dry run: nothing was changed.")
    elif errors := outcome.summary["error_table"]:
        print(f"The errors are in {errors}{', apart from those of the drafts' if outcome.drafts else ''}.")
    else:
        print("Counted only: no row has a status or an error." if is_stored else "Counted only: nothing was stored.")


def _show_rules(outcome: Outcome) -> None:
    from airflow_dq_provider.jobs.rules.labels import with_labels

    headings = ["rule", "severity", "condition", "rows failed"]
    rows = [[rule[name] for name in ("rule_id", "severity", "rule_text", "rows_failed")] for rule in outcome.rules]
    if any(rule.get("samples") for rule in outcome.rules):
        headings.append("such as")
        for row, rule in zip(rows, outcome.rules, strict=True):
            row.append(", ".join("NULL" if value is None else repr(value) for value in rule.get("samples", ())))
    output.stdout.print(output.table("Rules", *with_labels(headings, rows, outcome.rules)))


def _show_measurements(outcome: Outcome) -> None:
    from airflow_dq_provider.jobs.rules.findings import figure
    from airflow_dq_provider.jobs.rules.labels import with_labels

    measured = sorted(outcome.measurements, key=lambda each: each.outcome != "failed")
    shown = measured[:_MOST_MEASUREMENTS]
    rows = [
        [
            each.rule.id,
            each.rule.severity,
            each.group,
            each.outcome,
            figure(each.observed, each.rule.check),
            each.reason,
        ]
        for each in shown
    ]
    headings = ["rule", "severity", "group", "outcome", "observed", "why"]
    output.stdout.print(output.table("Table rules", *with_labels(headings, rows, [each.row() for each in shown])))
    if len(measured) > _MOST_MEASUREMENTS:
        print(f"These are {_MOST_MEASUREMENTS} of {len(measured):,} measurements, failed ones first. --json has all.")
