"""Contacts as people typed them: audited, cleaned and audited again."""

import shlex

from airflow_dq_provider.cli import output
from airflow_dq_provider.cli.demo.stage import Stage, Warehouse
from airflow_dq_provider.cli.scrub import diff_table

_TABLE = """
CREATE SCHEMA IF NOT EXISTS crm;
CREATE TABLE crm.contact (id INTEGER PRIMARY KEY, code VARCHAR, phone VARCHAR, email VARCHAR)"""
_CONTACTS = [
    (1, "AC1", "(555) 123-4567", "buy@acme.example"),
    (2, "  BO2", "555 123-4567", "ap@borealis.example "),
    (3, "\tCO3", "555 1234567", "N/A"),
    (4, "DU4", "5551234567", "pay@dunlin.example"),
    (5, "EL5", "call me", " none"),
    (6, "FE6", "", "fennel.example"),
    (7, "GA7", "55512345678", None),
    (8, "HE8", None, "hi@heron.example"),
]

_SAMPLE = ("row_key", "column_name", "old_value", "new_value", "rule_ids")
_SAMPLES = f"SELECT {', '.join(_SAMPLE)} FROM dq.dq_cleaning_samples WHERE dq_run_id = ? ORDER BY 2, 1"
_AUDITS = """
SELECT rule_id, a.description, a.rows_failed, b.rows_failed
FROM dq.dq_rule_results a JOIN dq.dq_rule_results b USING (rule_id)
WHERE a.dq_run_id = ? AND b.dq_run_id = ? AND rule_id <> 'dq_key' ORDER BY rule_id"""


def build(warehouse: Warehouse) -> None:
    warehouse.sql(_TABLE)
    warehouse.sql(f"INSERT INTO crm.contact VALUES {', '.join(['(?, ?, ?, ?)'] * len(_CONTACTS))}", sum(_CONTACTS, ()))


def play(stage: Stage) -> None:
    stage.heading("Cleaning: audit, preview, approve, apply, audit again")
    build(stage)
    stage.say("In Airflow the DAG waits for a person to approve the preview. Here its parameter `approved` does.")
    results = stage.run_dag("dq_scrub", approved=True)
    run = {name: results[name]["dq_run_id"] for name in ("audit", "preview", "apply", "audit_again")}

    samples = [dict(zip(_SAMPLE, row, strict=True)) for row in stage.sql(_SAMPLES, [run["preview"]])]
    output.stdout.print(diff_table("Preview", samples))
    output.stdout.print(output.counts_table("Applied", results["apply"]))
    stage.show("Rows that fail", ["rule", "note", "before", "after"], _AUDITS, [run["audit"], run["audit_again"]])
    stage.say("No rule can guess the address of contact 6, so that error stays open. To put everything back:")
    conn = shlex.quote(str(stage.warehouse))
    stage.say(f"  dq scrub --conn {conn} --table crm.contact --undo {run['apply']} --apply")
