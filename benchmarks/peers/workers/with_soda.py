"""A contract with Soda's own checks, or a SQL expression where it has none."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from serving import Task, serve
from soda_core.contracts import verify_contract_locally


def soda_check(rule: dict[str, Any], sql: str) -> dict[str, Any]:
    match rule:
        case {"check": "not_null"}:
            return {"missing": None}
        case {"check": "range", "min": int(least), "max": greatest}:
            return {"invalid": {"valid_min": least, "valid_max": greatest}}
        case {"check": "compare", "value": least}:
            return {"invalid": {"valid_min": least}}
        case {"check": "matches", "pattern": pattern}:
            return {"invalid": {"valid_format": {"name": "pattern", "regex": f"^{pattern}$"}}}
        case {"check": "in_list", "values": values}:
            return {"invalid": {"valid_values": values}}
        case {"check": "length", "max": longest}:
            return {"invalid": {"valid_max_length": longest}}
    return {"failed_rows": {"expression": sql}}


def prepare(task: Task) -> Callable[[], int]:
    login = {"user": task["login"], "database": task["schema"], **{k: task[k] for k in ("host", "port", "password")}}
    pairs = zip(task["rules"], task["breaks"], strict=True)
    columns = [{"name": rule["column"], "checks": [soda_check(rule, sql)]} for rule, sql in pairs]
    contract = {"dataset": f"bench/{task['schema']}/{task['data']}/feed", "columns": columns}
    Path("source.yml").write_text(json.dumps({"type": "postgres", "name": "bench", "connection": login}))
    Path("contract.yml").write_text(json.dumps(contract))

    def run() -> int:
        session = verify_contract_locally(data_source_file_path="source.yml", contract_file_path="contract.yml")
        assert not session.has_errors, session.get_errors_str()
        return int(sum(check.threshold_value for check in session.contract_verification_results[0].check_results))

    return run


serve(prepare)
