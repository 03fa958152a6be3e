"""A suite of built-in expectations, with every unexpected value in the result."""

from collections.abc import Callable
from datetime import date
from typing import Any

import great_expectations as gx
import great_expectations.expectations as expect
from serving import Task, serve


def expectation(rule: dict[str, Any]) -> expect.Expectation:
    column = rule["column"]
    match rule:
        case {"check": "not_null"}:
            return expect.ExpectColumnValuesToNotBeNull(column=column)
        case {"check": "matches", "pattern": pattern}:
            return expect.ExpectColumnValuesToMatchRegex(column=column, regex=f"^{pattern}$")
        case {"check": "in_list", "values": values}:
            return expect.ExpectColumnValuesToBeInSet(column=column, value_set=values)
        case {"check": "length", "max": longest}:
            return expect.ExpectColumnValueLengthsToBeBetween(column=column, max_value=longest)
        case {"min": str(day)}:
            return expect.ExpectColumnValuesToBeBetween(column=column, min_value=date.fromisoformat(day))
    least = rule.get("min", rule.get("value"))
    return expect.ExpectColumnValuesToBeBetween(column=column, min_value=least, max_value=rule.get("max"))


def prepare(task: Task) -> Callable[[], int]:
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = {"globally": False}
    url = "postgresql+psycopg2://{login}:{password}@{host}:{port}/{schema}?options=-csearch_path%3D{data}"
    source = context.data_sources.add_postgres("bench", connection_string=url.format_map(task))
    table = source.add_table_asset("feed", table_name="feed").add_batch_definition_whole_table("all")
    suite = gx.ExpectationSuite("rules", expectations=[expectation(rule) for rule in task["rules"]])

    def run() -> int:
        outcome = table.get_batch().validate(suite, result_format="COMPLETE")
        return sum(len(each.result["unexpected_list"]) for each in outcome.results)

    return run


serve(prepare)
