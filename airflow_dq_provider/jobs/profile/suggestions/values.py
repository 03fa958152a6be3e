"""Rules on the values of one column: NULLs, signs, lists and the width of codes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.jobs.profile.readings import LABEL_LENGTH, read_label
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.jobs.profile.suggestions import words
from airflow_dq_provider.jobs.profile.suggestions.fields import Fields, rule_on
from airflow_dq_provider.jobs.profile.suggestions.summary import Summary
from airflow_dq_provider.jobs.profile.suggestions.words import hints
from airflow_dq_provider.sql.expressions import Expr, count_rows, flag
from airflow_dq_provider.sql.functions.text import comparable
from airflow_dq_provider.sql.types import DATED, NUMERIC, Kind

DECLARED_NOT_NULL = "Declared NOT NULL"
#: The rows that make a habit worth a warning, and those that make it an error.
SOME_ROWS, MANY_ROWS = 20, 200
_ROWS_FOR_A_SIGN = 1000
_MOST_LISTED = 20
_ROWS_FOR_A_LIST = 100
_ROWS_PER_LISTED_VALUE = 20
#: A value that is rarer than this suggests others that have not been seen yet.
_RARE = 5
_LONGEST_CODE = 10
_LISTS_PER_QUERY = 50
#: Periods, versions and numbered things keep coming. Templates would be refused or rendered.
_UNLISTABLE = re.compile(r"(?:19|20)\d\d|\d\.\d|\d{4}|\{[{%#]")


def null_rules(summary: Summary, is_key: bool) -> Iterator[Fields]:
    if not summary.column.nullable:
        yield rule_on([summary.name], "not_null", DECLARED_NOT_NULL)
    elif summary.nulls or (summary.kind in DATED and hints(summary.name, words.LATER_STEP)):
        return
    elif is_key:
        yield rule_on([summary.name], "not_null", "Part of the key")
    elif summary.rows >= SOME_ROWS:
        yield rule_on([summary.name], "not_null", f"No NULL in {summary.rows} rows", summary.rows >= MANY_ROWS)


def value_rules(summary: Summary) -> Iterator[Fields]:
    """For a column that is neither a key nor refers to one."""
    if listed := _list_rule(summary):
        yield listed
    elif summary.kind in NUMERIC:
        yield from _sign_rules(summary)
    elif summary.kind is Kind.TEXT and summary.low and summary.high == summary.low <= _LONGEST_CODE:
        is_a_code = 1 < (summary.distinct or 0) <= summary.filled / _RARE and not hints(summary.name, words.OPEN)
        if is_a_code and summary.filled >= MANY_ROWS:
            width = int(summary.low)
            yield rule_on([summary.name], "length", "A code of fixed width", False, min=width, max=width)


def _sign_rules(summary: Summary) -> Iterator[Fields]:
    name = summary.name
    if summary.low is None or summary.low < 0 or not summary.high or summary.has_special_values:
        return
    is_size = hints(name, words.SIZE)
    if words.is_identifier(name) or hints(name, words.SIGNED) or (hints(name, words.CALENDAR) and not is_size):
        return
    some, many = (SOME_ROWS, MANY_ROWS) if is_size else (MANY_ROWS, _ROWS_FOR_A_SIGN)
    if summary.filled >= some:
        yield rule_on([name], "range", f"Never negative in {summary.filled} rows", summary.filled >= many, min=0)


def may_be_listed(summary: Summary) -> bool:
    if summary.is_estimate or not 1 < (distinct := summary.distinct or 0) <= _MOST_LISTED:
        return False
    if summary.filled < max(_ROWS_FOR_A_LIST, _ROWS_PER_LISTED_VALUE * distinct) or hints(summary.name, words.OPEN):
        return False
    if summary.kind is Kind.INTEGER:
        return hints(summary.name, words.CODED)
    return summary.kind is Kind.TEXT and (summary.high or 0) <= LABEL_LENGTH and not hints(summary.name, words.CALENDAR)


def _list_rule(summary: Summary) -> Fields | None:
    counts = summary.values
    if not (counts and may_be_listed(summary)):
        return None
    if any(not value.isprintable() or _UNLISTABLE.search(value) for value in counts):
        return None
    # The share of rows whose value is rare estimates how often the next row brings a new one.
    rare = sum(count for count in counts.values() if count < _RARE)
    if rare > summary.filled / 1000:
        return None
    is_text = summary.kind is Kind.TEXT
    is_sure = is_text and not rare and summary.filled >= MANY_ROWS and not hints(summary.name, words.WIDENING)
    values = sorted(counts) if is_text else sorted(map(int, counts))
    return rule_on([summary.name], "in_list", f"The only values in {summary.filled} rows", is_sure, values=values)


def with_values(
    engine: Engine, source: ProfiledRows, summaries: Sequence[Summary], is_early: Expr | None
) -> list[Summary]:
    """Reads the values of the columns that may be listed. A set that grew after the early rows stays unknown."""
    wanted = list(filter(may_be_listed, summaries))
    found: dict[str, Summary] = {}
    for start in range(0, len(wanted), _LISTS_PER_QUERY):
        batch = wanted[start : start + _LISTS_PER_QUERY]
        keys = [comparable(source.relation[each.column], each.column.type) for each in batch]
        early = sa.literal(1) if is_early is None else flag(is_early)
        rows = source.select(early.label("dq_early"), *(key.label(f"dq_c{i}") for i, key in enumerate(keys)))
        mark, *columns = rows.subquery("dq_source").c
        query = sa.select(count_rows().label("dq_rows"), sa.func.max(mark).label("dq_is_old"), *columns)
        counts: dict[int, dict[str, int]] = defaultdict(dict)
        growing = set()
        for count, is_old, *cells in engine.execute(
            query.group_by(sa.func.grouping_sets(*map(sa.tuple_, columns)))
        ).rows:
            for i, cell in enumerate(cells):
                if cell is not None:
                    counts[i][read_label(cell, engine.dialect) if isinstance(cell, str) else str(cell)] = count
                    # Only recent rows are still in the first stages.
                    if not (is_old or hints(batch[i].name, words.STAGE)):
                        growing.add(i)
        found |= {each.name: replace(each, values=None if i in growing else counts[i]) for i, each in enumerate(batch)}
    return [found.get(each.name, each) for each in summaries]
