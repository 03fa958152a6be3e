"""Converts each test of a dbt project, or says why not."""

import inspect
from collections.abc import Mapping
from pathlib import Path

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.convert.conversion import Conversion, Fields, Unconvertible
from airflow_dq_provider.jobs.convert.dbt import builtin, expectations, utils
from airflow_dq_provider.jobs.convert.dbt.checks import DEFAULT_COUNT, Check, Rows
from airflow_dq_provider.jobs.convert.dbt.freshness import freshness_rules
from airflow_dq_provider.jobs.convert.dbt.jinja import readable, references, resolved, split_config
from airflow_dq_provider.jobs.convert.dbt.manifest import read_manifest
from airflow_dq_provider.jobs.convert.dbt.model import JUDGING, OTHER_SETTINGS, Project, Test, owner_of
from airflow_dq_provider.jobs.convert.dbt.properties import read_properties
from airflow_dq_provider.jobs.convert.dbt.thresholds import judged
from airflow_dq_provider.jobs.convert.shapes import words
from airflow_dq_provider.jobs.convert.sql_text import count_of

TRANSLATIONS = builtin.TESTS | utils.TESTS | expectations.TESTS

#: An id takes 300 characters, with its suffixes.
_LONGEST_NAME = 280


def convert_dbt(source: Path, schema: str | None, variables: Mapping[str, str], adapter: str | None) -> Conversion:
    conversion, project = Conversion(schema), Project(variables=dict(variables), adapter=adapter and adapter.lower())
    if source.suffix.lower() != ".json":
        read_properties(source, project, conversion)
    elif schema:
        raise ConfigError("A manifest names each table's schema. In place of --schema, compile it for that target.")
    else:
        read_manifest(source, project, conversion)
    for each in project.freshness:
        if each.node.enabled:
            with conversion.attempt(each.place, each.name) as differences:
                conversion.add(each.node.table, list(freshness_rules(each, project, differences)))
    for test in project.tests:
        with conversion.attempt(test.place, test.name) as differences:
            if _is_disabled(test, project):
                conversion.note(f"{test.name} is disabled in dbt, and is left out.")
                continue
            if not test.node:
                raise Unconvertible("It refers to no table of the project, and a rule belongs to one.")
            readable(test.node)
            conversion.add(test.node.table, _rules(test, project, differences))
            if test.config.get("store_failures") or test.config.get("store_failures_as"):
                conversion.note("store_failures is left out: a table with a key always keeps its failed rows.")
    return conversion


def _is_disabled(test: Test, project: Project) -> bool:
    texts = [test.code or "", *map(str, test.arguments.values())]
    needed = [test.node, *(node for text in texts for node in references(text, project))]
    if any(node and not node.enabled for node in needed):
        return True
    return str(resolved(test.config.get("enabled"), project)).lower() == "false"


def _rules(test: Test, project: Project, differences: list[str]) -> list[Fields]:
    config = resolved({key: test.config.get(key) for key in JUDGING}, project)
    count = str(config["fail_calc"] or DEFAULT_COUNT)
    try:
        rules = judged(test.name[:_LONGEST_NAME], _check(test, project, config, differences), config, differences)
    except Unconvertible:
        if not test.compiled:
            raise
        differences.clear()
        rules = judged(test.name[:_LONGEST_NAME], _from_sql(test.compiled, count, config), config, differences)
    for key, value in test.config.items():
        if key not in (*JUDGING, *OTHER_SETTINGS) and value not in (None, [], {}):
            differences.append(f"The setting `{key}` is unknown, and is left out.")
    about = {"description": test.description, "owner": owner_of(test.config), "tags": words(test.config.get("tags"))}
    for key, value in about.items():
        try:
            about[key] = resolved(value, project)
        except Unconvertible as reason:
            about[key] = None
            differences.append(f"Its `{key}` is left out. {reason}")
    return [rule | about for rule in rules]


def _from_sql(sql: str, count: str, config: Fields) -> Check:
    if not _is_same(count, DEFAULT_COUNT) and config["limit"] is not None:
        raise Unconvertible("`limit` with a `fail_calc` has no translation.")
    # A NULL meets none of dbt's thresholds.
    return Check(None, count_of(sql, count if _is_same(count, DEFAULT_COUNT) else f"COALESCE({count}, 0)"))


def _is_same(sql: str, other: str) -> bool:
    return sql.replace(" ", "").lower() == other.replace(" ", "")


def _check(test: Test, project: Project, config: Fields, differences: list[str]) -> Check:
    assert test.node
    count = str(config["fail_calc"] or DEFAULT_COUNT)
    if test.code is not None:
        return _from_sql(str(resolved(split_config(test.code)[1], project)), count, config)
    translation = TRANSLATIONS.get(str(test.macro).removeprefix("dbt."))
    if test.obstacle or not translation:
        reason = test.obstacle or f"{test.macro} has no translation."
        raise Unconvertible(f"{reason} After `dbt compile`, the manifest has its SQL, unless that asks the warehouse.")
    arguments = resolved(test.arguments, project)
    where = config["where"] and str(config["where"])
    rows = Rows(test.node.table.name, where, project.adapter, project.quote_mark, differences)
    if str(test.macro).startswith(expectations.PACKAGE) and (condition := arguments.pop("row_condition", None)):
        rows = rows.narrowed(str(condition))
    check = translation(rows, **_fitted(arguments, inspect.signature(translation)))
    if not (_is_same(count, DEFAULT_COUNT) or _is_same(count, check.fail_calc)):
        raise Unconvertible(f"The fail_calc {count} needs the test's own SQL. Convert a manifest from `dbt compile`.")
    return check


def _fitted(arguments: Fields, signature: inspect.Signature) -> Fields:
    _, *parameters = signature.parameters.values()
    given = {name: value for name, value in arguments.items() if value is not None}
    if unknown := sorted(given.keys() - {parameter.name for parameter in parameters}):
        raise Unconvertible(f"No translation takes the argument {' or '.join(f'`{name}`' for name in unknown)}.")
    for parameter in parameters:
        if parameter.name not in given:
            if parameter.default is parameter.empty:
                raise Unconvertible(f"It needs the argument `{parameter.name}`.")
        elif parameter.annotation in (str, str | None):
            if isinstance(given[parameter.name], dict | list):
                raise Unconvertible(f"`{parameter.name}` must be text.")
            given[parameter.name] = (
                str(given[parameter.name]).strip() if "column" in parameter.name else str(given[parameter.name])
            )
    return given
