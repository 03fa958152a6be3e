"""All the suggestions for one table. It sends only SELECTs, and their number does not grow with the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.unrendered import refuse_templates
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.jobs.profile.spec import Profiling
from airflow_dq_provider.jobs.profile.suggestions.arrivals import Arrivals, find_arrivals
from airflow_dq_provider.jobs.profile.suggestions.fields import Fields, identifier, rule
from airflow_dq_provider.jobs.profile.suggestions.keys import Key, composite_key, declared_keys, single_key
from airflow_dq_provider.jobs.profile.suggestions.references import Neighbours, Reference, find_references
from airflow_dq_provider.jobs.profile.suggestions.summary import Summary
from airflow_dq_provider.jobs.profile.suggestions.values import SOME_ROWS, null_rules, value_rules, with_values
from airflow_dq_provider.sql.expressions import Expr
from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import Kind

_ROWS_OF_A_LASTING_VIEW = 1000


@dataclass(frozen=True)
class Suggestions:
    #: As plain JSON.
    rules: list[Fields]
    time_column: str | None
    #: A declared key that can stand in for a primary key that is missing.
    key: list[str]


def suggest(
    engine: Engine,
    source: ProfiledRows,
    summaries: Sequence[Summary],
    spec: Profiling,
    neighbours: Neighbours | None,
    now: datetime | None = None,
) -> Suggestions:
    """Without `neighbours` no row is read, and the rules follow from the summaries and the catalog."""
    relation, now = source.relation, now or datetime.now(UTC)
    known = {each.name.casefold() for each in summaries}

    def is_known(names: Iterable[str]) -> bool:
        return known.issuperset(name.casefold() for name in names)

    declared = declared_keys(engine.catalog, relation)
    keys = [key for key in declared if is_known(key.columns)]
    foreign = [] if relation.is_view else engine.catalog.foreign_keys(relation.name)
    foreign = [key for key in dict.fromkeys(foreign) if is_known(key.columns)]
    references = (
        find_references(engine, source, summaries, foreign, neighbours) if neighbours else [*map(Reference, foreign)]
    )
    referring = {name for each in references for name in each.key.columns}
    arrivals = find_arrivals(engine, source, summaries, now) if neighbours else None

    keys += _evident_keys(relation, summaries, declared, referring)
    if neighbours and not (declared or any(key.is_primary for key in keys)):
        telling = referring | ({arrivals.column.name} if arrivals else set())
        keys += filter(None, [composite_key(engine, source, summaries, telling)])
    identifying = referring | {key.columns[0] for key in keys if len(key.columns) == 1}
    free = [each for each in summaries if each.name not in identifying]
    if neighbours and spec.store_values:
        free = with_values(engine, source, free, _is_early(relation, summaries, keys, arrivals))
    if arrivals and arrivals.is_static(now):
        arrivals = None

    primary = {name for key in keys if key.is_primary and key.is_sure for name in key.columns}
    rules = [] if spec.columns else list(_table_rules(relation, summaries, arrivals, now))
    rules += [each.rule for each in keys] + [each.rule for each in references]
    rules += [fields for each in summaries for fields in null_rules(each, each.name in primary)]
    rules += [fields for each in free for fields in value_rules(each)]
    time_column = identifier(arrivals.column.name) if arrivals and arrivals.is_daily else None
    return Suggestions(_finished(rules, spec), time_column, _stand_in(relation, declared))


def rules_by_column(
    engine: Engine, source: ProfiledRows, summaries: Sequence[Summary], spec: Profiling
) -> dict[str, list[Fields]]:
    """The row rules that need no further scan. One on several columns goes with the first."""
    found: dict[str, list[Fields]] = {each.name: [] for each in summaries}
    for fields in suggest(engine, source, summaries, spec, None).rules:
        if fields["check"] not in ("schema", "row_count"):
            found[source.relation.column(fields.get("column") or fields["columns"][0]).name].append(fields)
    return found


def _evident_keys(
    relation: Relation, summaries: Sequence[Summary], declared: Sequence[Key], referring: set[str]
) -> Iterator[Key]:
    """Part of a declared key, or a reference, differs in each row only until a second child comes."""
    taken = referring | {name for key in declared for name in key.columns}
    has_primary = any(key.is_primary for key in declared)
    for each in summaries:
        if each.name not in taken and (key := single_key(relation, each)):
            yield Key(key.columns, key.why, is_sure=False) if has_primary else key


def _stand_in(relation: Relation, declared: Sequence[Key]) -> list[str]:
    required = {column.name for column in relation.columns if not column.nullable}
    fit = [key.columns for key in declared if required.issuperset(key.columns)]
    if not fit or any(key.is_primary for key in declared):
        return []
    return [identifier(name) for name in min(fit, key=len)]


def _is_early(
    relation: Relation, summaries: Sequence[Summary], keys: Sequence[Key], arrivals: Arrivals | None
) -> Expr | None:
    """Whether a row is in the older half, by its time or else by its serial number."""
    if arrivals:
        return arrivals.is_early(relation)
    serial = [key.columns for key in keys if key.is_primary]
    for each in summaries:
        if (each.name,) in serial and each.kind is Kind.INTEGER and each.low is not None and each.high is not None:
            return relation[each.column] <= int((each.low + each.high) / 2)
    return None


def _table_rules(
    relation: Relation, summaries: Sequence[Summary], arrivals: Arrivals | None, now: datetime
) -> Iterator[Fields]:
    if not summaries:
        return
    yield rule("columns", "schema", "The columns it had", columns=[identifier(each.name) for each in summaries])
    if arrivals:
        yield from arrivals.rules(now)
    if (rows := summaries[0].rows) and not (arrivals and arrivals.is_daily):
        # A queue or a list of exceptions may be empty on a good day.
        is_sure = rows >= (_ROWS_OF_A_LASTING_VIEW if relation.is_view else SOME_ROWS)
        yield rule("has_rows", "row_count", f"It had {rows} row{'s' * (rows > 1)}", is_sure, min=1)


def _finished(rules: Iterable[Fields], spec: Profiling) -> list[Fields]:
    finished, ids = [], Counter[str]()
    for fields in rules:
        try:
            refuse_templates(fields["id"], fields, "rules")
        except ConfigError:  # a name that looks like a template
            continue
        folded = fields["id"].casefold()
        ids[folded] += 1
        if ids[folded] > 1:
            fields["id"] += f"_{ids[folded]}"
        if fields["check"] != "schema":
            fields |= {"where": spec.where} if spec.where else {}
            fields |= {"severity": "warn"} if spec.sample else {}  # the rows outside the sample may break it
        first = {name: fields[name] for name in ("id", "column", "check") if name in fields}
        finished.append(first | fields)
    return finished
