"""A project's run as JUnit XML, which CI systems show: a suite for each table, and a case for each rule."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from airflow_dq_provider.jobs.project.model import ProjectTable
from airflow_dq_provider.jobs.project.results import TableResult
from airflow_dq_provider.jobs.project.run import too_many_rows
from airflow_dq_provider.jobs.rules.findings import counted
from airflow_dq_provider.jobs.rules.measures.model import Verdict
from airflow_dq_provider.jobs.rules.outcome import Outcome

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


@dataclass(frozen=True)
class TableRun:
    table: ProjectTable
    result: TableResult
    seconds: float
    #: None if it could not be checked.
    outcome: Outcome | None = None
    max_failed_rate: float | None = None


@dataclass(frozen=True)
class Case:
    name: str
    #: The element that says how it ended. `system-out` fails nothing.
    kind: str | None = None
    message: str = ""


def cases(run: TableRun) -> list[Case]:
    """A table has a failure exactly if it failed. No message holds a data value."""
    if not run.outcome:
        return [Case("table", "error", run.result.finding)]
    found = [*_row_rules(run, run.outcome), *_table_rules(run.outcome)]
    if run.result.is_bad and all(case.kind != "failure" for case in found):
        found.append(Case("table", "failure", " ".join(run.outcome.failures)))
    return found


def _row_rules(run: TableRun, outcome: Outcome) -> Iterator[Case]:
    has_limit, has_too_many = run.max_failed_rate is not None, any(too_many_rows(outcome, run.max_failed_rate))
    for rule in outcome.rules:
        rule_id, failed = rule["rule_id"], rule["rows_failed"]
        if not failed:
            yield Case(rule_id) if rule["rows_checked"] else Case(rule_id, "skipped", "no rows were checked")
            continue
        counts_against_table = rule["severity"] == "error" and (has_limit or rule_id not in outcome.limited)
        fails = rule_id in outcome.summary["rules_failed"] or (has_too_many and counts_against_table)
        message = f"{failed:,} of {counted(rule['rows_checked'], 'row')} failed: {rule['rule_text']}"
        yield Case(rule_id, "failure" if fails else "system-out", message)


def _table_rules(outcome: Outcome) -> Iterator[Case]:
    by_rule = defaultdict(list)
    for each in outcome.measurements:
        by_rule[each.rule.id].append(each)
    for rule_id, own in by_rule.items():
        if bad := [each for each in own if each.outcome is Verdict.FAILED]:
            rule = bad[0].rule
            groups = f"{len(bad):,} of {counted(len(own), 'group')} failed. " if bad[0].group is not None else ""
            why = f"Not met: {rule.text}" if rule.check == "metric" else bad[0].reason
            yield Case(rule_id, "failure" if rule.severity == "error" else "system-out", groups + why)
        elif all(each.outcome is Verdict.LEARNING for each in own):
            yield Case(rule_id, "skipped", own[0].reason)
        else:
            yield Case(rule_id)


def junit_xml(runs: Sequence[TableRun]) -> str:
    root = Element("testsuites", name="dq", time=f"{sum(run.seconds for run in runs):.3f}")
    for run in runs:
        name, place = run.table.name, run.table.place
        suite = SubElement(root, "testsuite", name=name, time=f"{run.seconds:.3f}")
        for case in cases(run):
            line = str(run.table.line_of(case.name))
            element = SubElement(suite, "testcase", classname=name, name=case.name, file=str(place.file), line=line)
            if case.kind:
                detail = SubElement(element, case.kind, {} if case.kind == "system-out" else {"message": case.message})
                detail.text = case.message
    for element in (root, *root):
        element.set("tests", str(len(element.findall(".//testcase"))))
        element.attrib.update({count: str(len(element.findall(f".//{kind}"))) for count, kind in _COUNTS.items()})
    indent(root)
    return _NOT_XML.sub("\ufffd", f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, "unicode")}\n')
