"""Gives a check dbt's verdicts, from `severity`, `error_if`, `warn_if` and `limit`."""

import re

from airflow_dq_provider.jobs.convert.conversion import Fields, Unconvertible
from airflow_dq_provider.jobs.convert.dbt.checks import Check
from airflow_dq_provider.jobs.convert.sql_text import enclosed

WARN_SUFFIX = "__warn"


def judged(name: str, check: Check, config: Fields, differences: list[str]) -> list[Fields]:
    severity = str(config.get("severity") or "error").lower()
    if severity not in ("error", "warn"):
        raise Unconvertible(f"The severity {severity!r} is neither error nor warn.")
    error_if, warn_if = (str(config.get(key) or "!= 0") for key in ("error_if", "warn_if"))
    limit = config.get("limit")
    if limit is not None and not str(limit).isdecimal():
        raise Unconvertible(f"The limit {limit!r} is not a number of rows.")

    def rule(condition: str, severity: str) -> Fields:
        fields = _rule(check, condition, severity, None if limit is None else int(limit), differences)
        return fields | {"severity": "warn" if severity == "warn" else None}

    if severity == "warn":
        return [{"id": name, **rule(warn_if, "warn")}]
    rules = [{"id": name, **rule(error_if, "error")}]
    errs_past, warns_past = _allowed(error_if), _allowed(warn_if)
    is_covered = warn_if == error_if or (errs_past is not None and warns_past is not None and warns_past >= errs_past)
    # A row rule shows its failed rows below its limit too.
    if not is_covered and not (warns_past == 0 and "max_failed_rows" in rules[0]):
        rules.append({"id": name + WARN_SUFFIX, **rule(warn_if, "warn")})
    return rules


def _allowed(condition: str) -> int | None:
    """The most failures that pass, if the condition is an upper limit."""
    text = "".join(condition.split())
    if text in ("!=0", "<>0"):
        return 0
    match = re.fullmatch(r">(=?)(\d+)", text)
    return most if match and (most := int(match[2]) - len(match[1])) >= 0 else None


def _rule(check: Check, condition: str, severity: str, limit: int | None, differences: list[str]) -> Fields:
    most = _allowed(condition)
    if limit is not None and most is not None and limit <= most:
        most = None
    if check.rule and most is not None:
        is_row_rule = check.rule.get("check") not in ("row_count", "metric", "schema")
        if severity == "error" and is_row_rule and (most == 0 or check.counts_rows):
            return {**check.rule, "max_failed_rows": most}
        if most == 0:
            return check.rule
        if severity == "warn" and not check.count:
            differences.append(f"It warns of any failure, and not only if their number is {condition}.")
            return check.rule
    if not check.count:
        raise Unconvertible(f"The threshold {condition} has no translation for this test.")
    if most is not None:
        return {"check": "metric", "query": check.count, "max": most}
    count = enclosed(check.count) if limit is None else f"LEAST({enclosed(check.count)}, {limit})"
    return {"check": "metric", "query": f"SELECT CASE WHEN {count} {condition} THEN 1 ELSE 0 END", "max": 0}
