"""Each probe returns what the warehouse did and what the jobs expect of it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.errors import BadSql
from airflow_dq_provider.jobs.doctor.scratch import COLUMNS, DAYS, TEXTS, TIMES, Scratch
from airflow_dq_provider.jobs.profile.job import describe_columns
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.jobs.profile.spec import Profiling
from airflow_dq_provider.jobs.rules.job import dry_run
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.regex.parser import parse_pattern
from airflow_dq_provider.regex.replacement import parse_replacement
from airflow_dq_provider.sql.expressions import Table, cast, count_rows
from airflow_dq_provider.sql.functions import dates, text
from airflow_dq_provider.sql.functions.comparisons import same
from airflow_dq_provider.sql.functions.text import regex_replace
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.types import DATE, INTEGER, NAME, TIMESTAMP, ColumnType, Kind
from airflow_dq_provider.store.profiles import STATISTICS
from airflow_dq_provider.store.runs import Run

Comparison = tuple[Any, Any]


def _catalog(scratch: Scratch) -> Comparison:
    relation = scratch.engine.catalog.relation(str(scratch.name))
    return [column.type.kind for column in relation.columns], [type_.kind for type_ in COLUMNS.values()]


def _view(scratch: Scratch) -> Comparison:
    engine, name = scratch.engine, TableName(scratch.name.schema, f"{scratch.name.name}_view")
    engine.execute(engine.dialect.create_view(name, sa.select(scratch.table.c.dq_id)))
    try:
        return len(engine.fetch(sa.select(Table(name, ["dq_id"])))), len(TEXTS)
    finally:
        engine.execute(engine.dialect.drop_view(name))


def _text_literals(scratch: Scratch) -> Comparison:
    return scratch.values(scratch.table.c.dq_text), TEXTS


def _dates(scratch: Scratch) -> Comparison:
    columns = scratch.table.c
    days, times = (text.as_text(*typed) for typed in ((columns.dq_day, DATE), (columns.dq_time, TIMESTAMP)))
    # HANA has a seventh digit.
    found = scratch.values(days)[:2] + [rendered[:26] for rendered in scratch.values(times)[:2]]
    return found, [*map(str, DAYS), *map(str, TIMES)]


def _zones(scratch: Scratch) -> Comparison:
    noon = cast(datetime(2024, 7, 1, 12), TIMESTAMP)
    instant = dates.instant_in(noon, "Europe/Berlin")
    texts = (
        text.as_text(instant, ColumnType(Kind.TIMESTAMPTZ)),
        text.as_text(dates.clock_in(instant, "America/New_York"), TIMESTAMP),
    )
    return [scratch.values(each)[0] for each in texts], ["2024-07-01 10:00:00+00", "2024-07-01 06:00:00"]


def _exact_comparison(scratch: Scratch) -> Comparison:
    return scratch.texts_where(text.comparable(scratch.table.c.dq_text, NAME) == text.comparable_literal("a_1")), [
        "a_1"
    ]


def _like(scratch: Scratch) -> Comparison:
    return scratch.texts_where(text.like(text.exact_text(scratch.table.c.dq_text, NAME), r"a\_1")), ["a_1"]


def _patterns(scratch: Scratch) -> Comparison:
    value = text.exact_text(scratch.table.c.dq_text, NAME)
    expected = {r"^a.\d$": ["a_1", "ab1"], "b": ["ab1"], "^x.y$": ["x\ny"], "^z*$": [""], "(?i)É": [TEXTS[6]]}
    return {form: scratch.texts_where(text.regex_search(value, parse_pattern(form))) for form in expected}, expected


def _replacements(scratch: Scratch) -> Comparison:
    value, swaps = text.exact_text(scratch.table.c.dq_text, NAME), [("(a|ab)(.)", r"\2\\\1"), ("[a1]", "$1")]
    replacements = [parse_replacement(parse_pattern(form), new, all_) for form, new in swaps for all_ in (False, True)]
    found = [scratch.values(regex_replace(value, replacement), value.is_not(None)) for replacement in replacements]
    return found, [[replacement.apply(old) for old in TEXTS if old is not None] for replacement in replacements]


def _quartiles(scratch: Scratch) -> Comparison:
    spec = Profiling(table=str(scratch.name), columns=["dq_id"], exact=True)
    (column,) = describe_columns(scratch.store, ProfiledRows.resolve(spec, scratch.engine), spec)
    return [column[name] for name in STATISTICS], ["0", "1.75", "3.5", "3.5", "5.25", "7"]


def _fingerprints(scratch: Scratch) -> Comparison:
    value = scratch.table.c.dq_text
    return len(set(scratch.values(text.fingerprint(value), value.is_not(None)))), len(TEXTS) - 1


def _null_safe_join(scratch: Scratch) -> Comparison:
    first, second = scratch.table.alias("dq_first"), scratch.table.alias("dq_second")
    pairs = first.join(second, same(*(text.comparable(side.c.dq_text, NAME) for side in (first, second))))
    return scratch.engine.execute(sa.select(count_rows()).select_from(pairs)).rows[0][0], len(TEXTS)


def _joined_update(scratch: Scratch) -> Comparison:
    engine, table = scratch.engine, scratch.table
    with engine.lock(scratch.name, scratch.store.schema):
        plan = engine.plan(scratch.store.schema)
        new = plan.values_table(
            "new", "List the new values", {"dq_key": INTEGER, "dq_new": INTEGER}, [[1, 2**40]], ["dq_key"]
        )
        update = engine.dialect.update_from(table, new, table.c.dq_id == new.c.dq_key, {"dq_number": new.c.dq_new})
        plan.dml("Update one row", update)
        engine.run(plan)
    return scratch.values(table.c.dq_number)[:3], [0, 2**40, 0]


def _rollback(scratch: Scratch) -> Comparison:
    table, plan = scratch.table, scratch.engine.plan(scratch.store.schema)
    plan.dml("Delete a row", sa.delete(table).where(table.c.dq_id == 7))
    plan.dml(
        "Fail on purpose", sa.update(table).where(table.c.dq_id == 0).values(dq_number=cast(table.c.dq_text, INTEGER))
    )
    with suppress(BadSql):
        scratch.engine.run(plan)
    return len(scratch.values(table.c.dq_id)), len(TEXTS)


def _rule_check(scratch: Scratch) -> Comparison:
    rules = [{"id": "some", "column": "dq_text", "check": "not_empty"}, {"id": "low", "violated_when": "dq_id = 5"}]
    spec = RuleCheck(table=str(scratch.name), key=["dq_id"], hold_by=["dq_day"], order_by=["dq_id"], rules=rules)
    summary = dry_run(scratch.store, Run(), spec).summary
    return (summary["rows_failed"], summary["rows_held"]), (3, 1)


PROBES: dict[str, Callable[[Scratch], Comparison]] = {
    "The catalog shows the table and its types": _catalog,
    "The account can create a view in the store": _view,
    "Text literals come back unchanged": _text_literals,
    "Dates from year 1 to 9999 come back as ISO text": _dates,
    "Times convert between zones, whatever the session's": _zones,
    "Case and trailing blanks count in comparisons": _exact_comparison,
    "Backslash escapes in LIKE": _like,
    "Regular expressions match parts, wholes, newlines and empty text": _patterns,
    "Replacements fill in groups, for the first match or for all": _replacements,
    "A profile has R's quartiles": _quartiles,
    "Different values have different fingerprints": _fingerprints,
    "A join can match NULL with NULL": _null_safe_join,
    "A writer can take a lock and update through a join": _joined_update,
    "A failed transaction is undone entirely": _rollback,
    "A dry run of a rule check works, in temporary tables": _rule_check,
}
