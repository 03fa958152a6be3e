"""Audit the contacts, preview their cleaning, ask a person, apply it, and audit again.

The question links to the preview's page, which has the counts for each rule and samples.
Set `approved` to skip the question.
"""

from pathlib import Path

from airflow.sdk import DAG, Param, TriggerRule, task

from airflow_dq_provider.operators import RuleCheckOperator, ScrubOperator
from airflow_dq_provider.operators.approval import ApproveScrubOperator

CONTACTS = {
    "conn_id": "{{ params.conn_id }}",
    "table": "crm.contact",
    "key": ["id"],
    "rules_file": str(Path(__file__).parent / "rules" / "contacts.yaml"),
}


@task.branch
def decide(preview: dict[str, int], params: dict[str, bool]) -> str | None:
    if not preview["cells_changed"]:
        return None
    return "apply" if params["approved"] else "approve"


with DAG(
    "dq_scrub",
    schedule=None,
    params={
        "conn_id": "dq_demo",
        "approved": Param(False, type="boolean", description="Apply the changes without asking."),
        "max_changed_rate": Param(0.9, type="number", description="Refuse to change a larger share of the rows."),
    },
    doc_md=__doc__,
    tags=["data quality"],
):
    audit = RuleCheckOperator(task_id="audit", **CONTACTS)
    preview = ScrubOperator(task_id="preview", **CONTACTS)
    decision = decide(preview.output)
    approve = ApproveScrubOperator(
        task_id="approve", subject="Clean crm.contact?", preview=preview.output, conn_id=CONTACTS["conn_id"]
    )
    apply = ScrubOperator(
        task_id="apply",
        apply=True,
        # Only what was previewed, whatever has arrived since.
        preview_run_id="{{ ti.xcom_pull(task_ids='preview')['dq_run_id'] }}",
        max_changed_rate="{{ params.max_changed_rate }}",
        trigger_rule=TriggerRule.NONE_FAILED_MIN_ONE_SUCCESS,
        **CONTACTS,
    )
    audit_again = RuleCheckOperator(task_id="audit_again", **CONTACTS)

    audit >> preview >> decision >> approve >> apply >> audit_again
    decision >> apply
