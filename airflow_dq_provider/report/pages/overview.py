"""Every checked table's state now, and what needs attention first."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from airflow_dq_provider.jobs.index import descriptor_of
from airflow_dq_provider.jobs.rules.labels import tags_of
from airflow_dq_provider.report import windows
from airflow_dq_provider.report.blocks import Badge, Lines, Link, Page, Search, Section
from airflow_dq_provider.report.health import Finding, Health, checked_tables, failure, healths
from airflow_dq_provider.report.pages import dates, profiles
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.reader import Reader, moment
from airflow_dq_provider.report.runs import Place, place_of
from airflow_dq_provider.report.standing import Standing, standings
from airflow_dq_provider.store.measurements import MEASUREMENT_LOG
from airflow_dq_provider.store.rules import RESULT_LOG
from airflow_dq_provider.store.schema import table_label

#: A label's kind, `owner` or `tag`, and its text.
Label = tuple[str, str]

_IDS_PER_QUERY = 2000
_ABOUT = (
    "Errors and warnings are those open now, one for each key and rule, whichever run found them. "
    "Held rows are keys, as of each table's last run."
)
_NO_TABLE = (
    "No table has been checked into {} yet. Add a RuleCheckOperator to a DAG, or try the example DAG dq_rule_check."
)


def overview_page(reader: Reader, owner: str = "", tag: str = "", search: str = "", **numbers: int) -> Page:
    chosen = {"owner": owner, "tag": tag}
    here, tasks = Link("", "overview", {**chosen, "search": search, **numbers}), standings(reader)
    every = sorted(healths(reader, tasks, checked_tables(reader)), key=_worst_first)
    labels, wanted = _labels(reader, every), {label for label in chosen.items() if label[1]}
    tables = [each for each in every if wanted <= labels[each.name] and search.casefold() in each.label.casefold()]
    is_narrowed = bool(wanted or search)
    attention = paged(reader, "Needs attention", here, _attention(reader, tables, tasks, is_narrowed), "attention_page")
    calm = "Nothing needs attention." if tables else "Nothing is known to need attention, since no table is listed."
    empty = "No checked table matches." if is_narrowed else _NO_TABLE.format(reader.store.schema)
    tallies = [each.tally for each in tables if each.tally]
    return Page(
        " ".join(["Data quality", *(f"of the {kind} {text}" for kind, text in sorted(wanted))]),
        [
            attention.section(["kind", "where", "what"], attention.rows, calm),
            _tables(reader, here, tables, empty),
            *_by_label(reader, here, tables, labels),
        ],
        facts={
            "checked tables": len(tables),
            "tables needing attention": sum(each.state.needs_attention for each in tables),
            "open errors": sum(tally.errors for tally in tallies),
            "open warnings": sum(tally.warnings for tally in tallies),
            "held rows": sum(tally.held for tally in tallies),
        },
        about=_ABOUT + " A table belongs to the owners and tags of all its rules, with all its errors." * bool(wanted),
        links=[Link("All tables", "overview")] * is_narrowed,
        search=Search(Link(search, "overview", chosen), "Table"),
    )


def _worst_first(table: Health) -> tuple[object, ...]:
    return table.state.rank, -(table.tally.held + table.tally.errors if table.tally else 0), table.label


def _attention(
    reader: Reader, tables: Sequence[Health], tasks: Sequence[Standing], is_narrowed: bool
) -> list[list[object]]:
    found: list[tuple[Finding, object]] = [
        (finding, table.link) for table in tables for finding in table.findings if finding.needs_attention
    ]
    if not is_narrowed:
        found += _failed_tasks(reader, tasks)
    lines: list[list[object]] = [
        [
            Badge("task failed", "bad") if isinstance(where, str) else finding.badge,
            where,
            Lines([finding.text, *finding.cells]),
        ]
        for finding, where in sorted(found, key=lambda pair: pair[0].rank)
    ]
    return lines if is_narrowed else [*lines, *profiles.attention(reader), *dates.attention(reader)]


def _failed_tasks(reader: Reader, tasks: Sequence[Standing]) -> Iterator[tuple[Finding, str]]:
    """Those of DAGs that no checked table stands for."""
    for task in tasks:
        run = task.current if task.has_failed else task.last
        is_unlisted = run["dag_id"] and not (task.is_check and run["table_name"])
        if (task.has_failed or task.has_failed_for_the_past) and is_unlisted and reader.scheduler.shows(run["dag_id"]):
            subject = f" of {table_label(run)}" if run["table_name"] else ""
            yield failure(reader, "check failed", run), descriptor_of(run).title + subject


def _tables(reader: Reader, here: Link, tables: Sequence[Health], empty: str) -> Section:
    shown = paged(reader, "Checked tables", here, tables)
    runs = windows.recent_runs(reader, [table.place for table in shown.rows])

    def line(table: Health) -> list[object]:
        tally = table.tally if table.tally and not table.tally.problem else None
        figures = (
            [tally.errors, tally.warnings, tally.held, tally.waivers - tally.waivers_ended] if tally else [None] * 4
        )
        return [
            table.link,
            table.state.badge,
            *figures,
            windows.pass_rates(runs[table.place]),
            moment(table.checked_at),
        ]

    headings = ["table", "state", "open errors", "open warnings", "held rows", "waivers"]
    note = "A trend has the share of each window's rows, held or not, that had no error when it was last checked."
    return shown.section(
        [*headings, "without an error, by window", "last checked (UTC)"], list(map(line, shown.rows)), empty, note
    )


def _labels(reader: Reader, tables: Sequence[Health]) -> dict[str, set[Label]]:
    """Those of the rules that each table's tasks had last, by the name of the table's page."""
    places = {task.judged["dq_run_id"]: place_of(task.judged) for each in tables for task in each.tasks if task.judged}
    ids = sorted(places)
    found: dict[Place, set[Label]] = defaultdict(set)
    for log in (RESULT_LOG, MEASUREMENT_LOG):
        rules = reader.store.table(log)
        for start in range(0, len(ids) if "owner" in rules.c else 0, _IDS_PER_QUERY):
            has_labels = sa.or_(rules.c.owner.is_not(None), rules.c.tags.is_not(None))
            query = sa.select(*rules.c["dq_run_id", "owner", "tags"]).distinct().where(has_labels)
            for row in reader.rows(log, query.where(rules.c.dq_run_id.in_(ids[start : start + _IDS_PER_QUERY]))):
                own = [("owner", row["owner"]), *(("tag", tag) for tag in tags_of(row["tags"]))]
                found[places[row["dq_run_id"]]].update(label for label in own if label[1])
    return {table.name: found[table.place] for table in tables}


def _by_label(reader: Reader, here: Link, tables: Sequence[Health], labels: dict[str, set[Label]]) -> list[Section]:
    counts = Counter(label for table in tables for label in labels[table.name])
    urgent = Counter(label for table in tables if table.state.needs_attention for label in labels[table.name])
    shown = paged(
        reader,
        "By owner and tag",
        here,
        sorted(counts, key=lambda label: (label[0], -urgent[label], label)),
        "labels_page",
    )
    kept = {name: value for name, value in here.parameters.items() if name in ("owner", "tag") and value}
    lines = [
        [Link(text, "overview", {**kept, kind: text}), kind, counts[kind, text], urgent[kind, text]]
        for kind, text in shown.rows
    ]
    return [shown.section(["name", "kind", "tables", "need attention"], lines)] if lines else []
