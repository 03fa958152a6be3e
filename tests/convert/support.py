"""Converts, and runs what was written."""

import json

import yaml

from tests.support.command import dq, dq_json


def convert(source, out, format_, *options, exit_code=0):
    return json.loads(
        dq("rules", "convert", source, out, "--from", format_, "--json", *options, exit_code=exit_code).stdout
    )


def rules_in(path):
    return {rule["id"]: rule for table in yaml.safe_load(path.read_text())["tables"] for rule in table["rules"]}


def reasons(result):
    return {gap["name"]: gap["reason"] for gap in result["not_converted"]}


def verdicts(wh, project, *options, exit_code=1):
    """pass, warn or fail for each test. Its rule with the suffix __warn, if it has one, says when it warns."""
    found = {}
    for table in dq_json(wh, "run", project, *options, exit_code=exit_code)["results"]:
        assert "error" not in table, table["error"]
        for rule in (*table["rules"], *table["measurements"]):
            if rule["rule_id"] in table["rules_failed"] and rule["severity"] == "error":
                found[rule["rule_id"]] = "fail"
            else:
                found[rule["rule_id"]] = (
                    "warn" if rule.get("rows_failed") or rule.get("outcome") == "failed" else "pass"
                )
    for name in [name for name in found if f"{name}__warn" in found]:
        warning = found.pop(f"{name}__warn")
        found[name] = "fail" if found[name] == "fail" else warning
    return found
