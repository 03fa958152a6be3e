"""Puts a project's tables together from its files. A mistake breaks only the tables that depend on it.

It runs whenever a DAG is parsed, so what the rules say is left for the run and for `dq rules validate`.
"""

import re
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.arguments import SessionArguments, listed
from airflow_dq_provider.jobs.checks.entries import Located, field_name
from airflow_dq_provider.jobs.project.files import ProjectFile, Written, read_files, written
from airflow_dq_provider.jobs.project.model import (
    ENTRY_FIELDS,
    Labels,
    Place,
    Project,
    ProjectTable,
    TaskArguments,
    field_of,
    has_template,
    id_of,
)
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.jobs.variables import in_text, names_in
from airflow_dq_provider.jobs.yaml_files import Fields, read_text
from airflow_dq_provider.sql.names import suggestion

#: The id of the task that follows the tables'.
SUMMARY_TASK = "summary"
_SOURCES = ("rules_file", "rules_table")
_LONGEST_NAME = 150


def load_project(path: Path, given: Mapping[str, Any] | None = None) -> Project:
    """`given` are the variables from outside. One may be a template, which only the run will know."""
    files, given = read_files(path), dict(given or {})
    declared = _declared(files)
    shared = [file for file in files if file.tables is None and not file.has_rules]
    tables = []
    for file in files:
        if file.mistake:
            tables.append(_broken_file(file, path, file.mistake))
        elif file.tables:
            # A file without tables holds the defaults of its folder.
            above = [each for each in shared if each.path.parent in file.path.parents]
            layers = [each.defaults for each in (*above, file)]
            variables = {**declared, **{k: v for each in (*above, file) for k, v in each.vars.items()}}
            own = [_table(entry, place, layers, variables, given) for entry, place in file.tables]
            lost = next((each.mistake for each in above if each.mistake and each.has_defaults), None)
            tables += [replace(table, mistake=lost) for table in own] if lost else own
    used = {table.check["rules_file"].resolve() for table in tables if isinstance(table.check.get("rules_file"), Path)}
    if not any(table.mistake or isinstance(table.check.get("rules_file"), str) for table in tables):
        for file in files:
            if file.has_rules and file.path.resolve() not in used:
                unused = f"{Place(file.path, 1)}: no table has it as its `rules_file`, and it has no `tables` section."
                tables.append(_broken_file(file, path, unused))
    if not tables:
        raise ConfigError(f"The project {path} has no tables.")
    _tell_apart(tables)
    return Project(tables, [*_idle(files, shared), *_unused(given, files, tables)])


def _declared(files: Sequence[ProjectFile]) -> dict[str, Any]:
    """Any file's variables serve all. One that two files give differently has a value only within each."""
    declared: dict[str, Any] = {}
    for file in files:
        for name, value in file.vars.items():
            declared[name] = value if declared.get(name, value) == value else None
    return declared


def _broken_file(file: ProjectFile, project: Path, mistake: str) -> ProjectTable:
    name = file.path.relative_to(project) if project.is_dir() else file.path.name
    return ProjectTable(default_task_id(str(name)), Place(file.path, 1), mistake=mistake)


def _table(
    entry: Any, place: Place, defaults: Sequence[Written], declared: Mapping[str, Any], given: Mapping[str, Any]
) -> ProjectTable:
    table = ProjectTable(default_task_id(f"{place.file.stem}_line_{place.line}"), place)
    try:
        own = written(entry, place, "An entry is a mapping, such as {table: sales.orders}.")
        fields = _merged([*defaults, own])
    except ConfigError as mistake:
        table.mistake = str(mistake)
        return table
    table.has_own_rules = "rules" in own
    table.places = {name: place for name, (_, place) in fields.items()}
    values = {name: value for name, (value, _) in fields.items() if value is not None}
    variables = {**declared, **values.pop("vars", {}), **given}
    try:
        _fill(table, values, {name: value for name, value in variables.items() if value is not None})
        if table.has_own_rules:
            _refuse_other_tables(_rules(own["rules"][0] or [], place), str(values["table"]))
    except ConfigError as mistake:
        table.mistake = table.located(mistake)
    return table


def _refuse_other_tables(rules: Sequence[Located], table: str) -> None:
    """Such a rule would never run. Those of `defaults` and of rule files may be for any table."""
    for rule in rules:
        named = field_of(rule, "table") or table
        if not f".{table}".casefold().endswith(f".{named}".casefold()):
            raise ConfigError(f"{rule.place}: this rule is for the `table` {named}, in the entry for {table}.")


def _merged(layers: Sequence[Written]) -> Written:
    """Later fields win, but rules, tags and variables add up. A rule replaces an earlier layer's of the same id."""
    merged: Written = {}
    for layer in layers:
        if any(name in layer for name in _SOURCES):
            merged = {name: each for name, each in merged.items() if name not in _SOURCES or name in layer}
        for name, (value, place) in layer.items():
            earlier: Any = merged.get(name, (None,))[0]
            if name == "rules" and value is not None:
                rules = _rules(value, place)
                ids = set(map(id_of, rules)) if earlier else ()
                value = [*(rule for rule in earlier or () if id_of(rule) not in ids), *rules]
            elif name == "vars":
                written(value, place, "`vars` is a mapping, such as {schema: sales}.")
                value = {**(earlier or {}), **(value or {})}
            elif name == "tags" and earlier and value:
                value = list(dict.fromkeys(map(str, [*_tags(earlier, place), *_tags(value, place)])))
            merged[name] = (value, place)
    return merged


def _rules(entries: Any, place: Place) -> list[Located]:
    if not (isinstance(entries, list) and all(isinstance(entry, Fields) for entry in entries)):
        raise ConfigError(f"{place}: `rules` is a list, and each rule a set of fields such as id, column and check.")
    return [Located(entry, str(Place(place.file, entry.line))) for entry in entries]


def _tags(value: Any, place: Place) -> list[Any]:
    try:
        return list(listed(value))
    except ValueError as wrong:
        raise ConfigError(f"{place}: `tags`: {wrong}") from None


def _fill(table: ProjectTable, values: dict[str, Any], variables: Mapping[str, Any]) -> None:
    def replaced(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(replaced, value))
        if isinstance(value, dict):
            return {name: replaced(each) for name, each in value.items()}
        return in_text(value, variables) if isinstance(value, str) else value

    def part(names: Mapping[str, Any]) -> dict[str, Any]:
        return {name: replaced(value) for name, value in values.items() if name in names}

    if "table" in values:
        # A name that only the run will know stands for itself in the task's id.
        fixed = {name: value if _is_fixed(value) else name for name, value in variables.items()}
        table.table = in_text(str(values["table"]), fixed)
        table.name = default_task_id(table.table)
    table.check = {name: value for name, value in values.items() if name in RuleCheck.model_fields}
    table.labels = Labels.parse(part(Labels.model_fields))
    table.name = table.labels.task_id or table.name
    for name in table.places.keys() - ENTRY_FIELDS:
        raise ConfigError(f"Unknown field {name!r}.{suggestion(name, ENTRY_FIELDS)}")
    if "table" not in values:
        raise ConfigError("`table` is required.")
    table.check |= {"rule_owner": table.labels.owner, "rule_tags": table.labels.tags, "vars": variables} | table.check
    table.session = part(SessionArguments.model_fields)
    table.task = {
        name: value for name, value in TaskArguments.parse(part(TaskArguments.model_fields)) if value is not None
    }
    _find_files(table, variables)
    own = {name: value for name, value in (values | table.check).items() if name not in ("rules", "vars")}
    refuse_unknown_variables([Located(own, ""), *table.rules], variables)


def _find_files(table: ProjectTable, variables: Mapping[str, Any]) -> None:
    """A path is first looked for beside the file that has it."""
    for name in ("rules_file", "where"):
        if isinstance(text := table.check.get(name), str) and (name != "where" or text.endswith(".sql")):
            path = table.places[name].file.parent / in_text(text, variables)
            if path.is_file():
                table.check[name] = read_text(path) if name == "where" else path


def refuse_unknown_variables(entries: Sequence[Located], variables: Mapping[str, Any]) -> None:
    for entry in entries:
        for unknown in sorted(names_in(entry.fields) - variables.keys()):
            name = next(name for name, value in entry.fields.items() if f"${{{unknown}}}" in str(value))
            place = f"{entry.place}: " if entry.place else ""
            hint = suggestion(unknown, variables) if variables else ""
            raise ConfigError(
                f"{place}`{field_name(name)}` has ${{{unknown}}}, which has no value.{hint} "
                f"Give it one in `vars`, or write $${{{unknown}}} for the text itself."
            )


def _is_fixed(value: Any) -> bool:
    return isinstance(value, str | int | float | Decimal | date) and not has_template(value)


def default_task_id(text: str) -> str:
    if not text.isascii():  # not every part of Airflow copes with such an id
        plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
        text = f"{plain}_{zlib.crc32(text.encode()):08x}"
    return re.sub(r"[^\w-]+", "_", text).strip("_")[-_LONGEST_NAME:] or "table"


def _tell_apart(tables: Sequence[ProjectTable]) -> None:
    """The first keeps its name, which is how the store knows the task."""
    first: dict[str, Place | None] = {SUMMARY_TASK: None}
    repeats: dict[str, int] = defaultdict(lambda: 1)
    for table in tables:
        if (name := table.name) in first:
            other = f"the entry in {first[name]}" if first[name] else "the summary"
            table.mistake = table.mistake or f"{table.place}: {other} has the name {name!r}. Give this one a `task_id`."
            while table.name in first:
                repeats[name] += 1
                table.name = f"{name}_{repeats[name]}"
        first[table.name] = table.place


def _idle(files: Sequence[ProjectFile], shared: Sequence[ProjectFile]) -> Iterator[str]:
    for file in files:
        if file.tables == [] or (file in shared and not (file.defaults or file.vars or file.mistake)):
            yield f"{file.path} has no tables{', so its defaults apply to none' * bool(file.defaults)}."


def _unused(given: Mapping[str, Any], files: Sequence[ProjectFile], tables: Sequence[ProjectTable]) -> Iterator[str]:
    """A mistyped name would leave the file's own value in force, and check dev in place of prod."""
    declared = {name for file in files for name in file.vars}
    if not (undeclared := given.keys() - declared):
        return
    text = str([(file.defaults, file.tables) for file in files])
    for name in sorted(name for name in undeclared if f"${{{name}}}" not in text):
        if "Did you mean" in (hint := suggestion(name, declared - given.keys())):
            raise ConfigError(f"The project has no variable {name!r}.{hint}")
        if not any(table.mistake or not table.rules for table in tables):
            yield f"The project does not use the variable {name!r}."
