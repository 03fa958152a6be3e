"""The table rules that no scan of the table measures: a metric's `query`, and `schema`."""

from collections.abc import Iterator
from decimal import Decimal

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.jobs.checks.type_names import is_of_type
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.rules.measures.model import Measurement, Subject, Verdict
from airflow_dq_provider.jobs.rules.measures.queries import compile_query, other_side, read_numbers
from airflow_dq_provider.sql.relation import Relation

_MOST_FAULTS_SHOWN = 10


def is_apart(rule: Rule) -> bool:
    return rule.check == "schema" or (rule.check == "metric" and bool(rule.query))


def measure_apart(subject: Subject, rule: Rule) -> Measurement:
    """That of `schema` is judged already, and counts the columns that are missing or of another type."""
    with blamed_on(f"Rule {rule.id!r}"):
        if rule.check != "schema":
            return Measurement(rule, read_numbers(subject.engine, str(rule.query))[None])
        faults = list(_schema_faults(subject.engine, subject.relation, rule))
    reason = " ".join(faults[:_MOST_FAULTS_SHOWN]) or "Every column is as expected."
    if len(faults) > _MOST_FAULTS_SHOWN:
        reason += f" And {len(faults) - _MOST_FAULTS_SHOWN} more."
    outcome = Verdict.FAILED if faults else Verdict.PASSED
    return Measurement(rule, Decimal(len(faults)), None, Decimal(0), Decimal(0), outcome, reason)


def preflight(subject: Subject, rule: Rule) -> None:
    """Compile a table rule's queries, if it has any, without running them."""
    compile_queries(subject.engine, subject.relation, rule)


def compile_queries(engine: Engine, relation: Relation, rule: Rule) -> None:
    with blamed_on(f"Rule {rule.id!r}"):
        if rule.query:
            compile_query(engine, rule.query)
        if rule.equals_query:
            with other_side(engine, rule.equals_conn_id) as other:
                compile_query(other, rule.equals_query, [relation.column(name) for name in rule.group_by])


def _schema_faults(engine: Engine, relation: Relation, rule: Rule) -> Iterator[str]:
    types = rule.columns if isinstance(rule.columns, dict) else {}
    for name in rule.columns or ():
        try:
            column = relation.column(name)
        except NotFound:
            yield f"The column {name!r} is missing."
            continue
        if name in types and not is_of_type(engine, column.type, types[name]):
            yield f"The column {name!r} is {column.type.native or column.type.kind}, not {types[name]}."
