"""Keeps the emulator's data and bookkeeping in memory. Its files and catalog scans take most of its time otherwise."""

import functools
import hashlib
import threading
from collections import defaultdict

from local_bigquery.catalog import metadata, tabledata, tables
from local_bigquery.engine import database, results, types
from local_bigquery.jobs import query, store
from local_bigquery.sql.rules import partitions, row_access
from local_bigquery.sql.translate import STATEMENT_RULES
from sqlglot import exp

_jobs, _results = {}, {}
# By kind of resource, then by project and dataset.
_resources = defaultdict(lambda: defaultdict(dict))
_shapes = {}
_ddl_lock = threading.RLock()


def replaces(module, name=None):
    """The decorated function takes the place of the module's own, which it gets as its first argument."""

    def install(function):
        original = getattr(module, name or function.__name__)
        setattr(module, name or function.__name__, lambda *a, **k: function(original, *a, **k))
        return function

    return install


@replaces(database)
def _attach(_, connection, project):
    connection.execute(f"SET threads = 1; ATTACH IF NOT EXISTS ':memory:' AS {database.quote(project)}")
    database._attached.add(project)


database.projects = lambda: sorted(database._attached)
store.load = lambda project, job_id: _jobs.get(job_id)
STATEMENT_RULES.remove(row_access.row_access_policies)


@replaces(store, "save")
def _save_job(_, job):
    if not job.statistics.parentJobId:
        _jobs[job.jobReference.jobId] = job
    return job


@replaces(metadata)
def list_(_, model, *keys):
    datasets = [_resources[model][keys[:2]]] if len(keys) > 1 else list(_resources[model].values())
    return [item for dataset in datasets for key, item in list(dataset.items()) if key[: len(keys)] == keys]


@replaces(metadata)
def save(_, resource, *keys):
    resource = resource.replace(etag=hashlib.md5(repr(resource.dump()).encode()).hexdigest())
    _resources[type(resource)][keys[:2]][keys] = resource
    return resource


@replaces(metadata)
def delete(_, model, *keys):
    dataset = _resources[model][keys[:2]]
    for key in [key for key in dataset if key[: len(keys)] == keys]:
        del dataset[key]


@replaces(query)
def _write(original, cursor, sql, bound, destination, *rest):
    if destination.datasetId != tables.RESULTS:
        return original(cursor, sql, bound, destination, *rest)
    shape = cursor.sql(sql, params=bound)
    positions = [f"c{position}" for position in range(len(shape.columns))]
    cells = ", ".join(f"{types.cast(name, t)} AS {name}" for name, t in zip(positions, shape.types, strict=True))
    typed = cursor.sql(f"SELECT {cells} FROM ({sql}) AS q({', '.join(positions)})", params=bound)
    rows = typed.project(types.row(list(zip(positions, typed.types, strict=True)))).fetchall()
    fields = list(map(types.field, results.unique(shape.columns), typed.types))
    _results[destination.tableId] = [row for (row,) in rows], fields
    return None


@replaces(tabledata)
def list_rows(original, project, dataset, table, max_results, start, *rest):
    if dataset != tables.RESULTS:
        return original(project, dataset, table, max_results, start, *rest)
    rows, fields = _results[table]
    end = len(rows) if max_results is None else min(len(rows), start + max_results)
    return results.Page(rows[start:end], len(rows), str(end) if end < len(rows) else None), fields


def _remembered(original, *key):
    """Until the next DDL on that table. Threads wait for the DDL, so that none remembers what it is changing."""
    with _ddl_lock:
        known = _shapes.setdefault(key[2].casefold(), {})
        if (original, key) not in known:
            known[original, key] = original(*key)
        return known[original, key]


replaces(tables, "columns")(_remembered)
replaces(database, "objects")(lambda original, *key: _remembered(original, *key) if key[2:] else original(*key))


@replaces(partitions)
def _hidden(_, table):
    return is_ingestion_partitioned(table.catalog, table.db, table.name)


def is_ingestion_partitioned(*reference):
    stored = metadata.load(tables.Table, *reference)
    return bool(stored and stored.timePartitioning and not stored.timePartitioning.field)


def needs_filter(*reference):
    stored = metadata.load(tables.Table, *reference)
    return bool(stored and stored.requirePartitionFilter)


def _changing(name, action):
    with _ddl_lock:
        forget = functools.partial(_shapes.pop, name.casefold(), None) if name else _shapes.clear
        try:
            return action()
        finally:
            forget()


@replaces(query)
def _run(original, cursor, tree, *rest):
    if not isinstance(tree, query.DDL) or tree.find(exp.TemporaryProperty):
        return original(cursor, tree, *rest)
    is_new = isinstance(tree, exp.Create) and not tree.args.get("replace")
    return _changing(tree.find(exp.Table).name if is_new else None, lambda: original(cursor, tree, *rest))


@replaces(database)
def execute(original, sql, *rest):
    """The REST API's DDL."""
    with _ddl_lock:
        original(sql, *rest)
        for name in [name for name in _shapes if name in sql.casefold()]:
            del _shapes[name]


@replaces(tables)
def create(original, *arguments):
    with _ddl_lock:  # it looks first and creates then
        return original(*arguments)


def count_rows_afresh(project, dataset):
    with _ddl_lock:
        for row in database.objects(project, dataset):
            for known in _shapes.get(row[0].casefold(), {}).values():
                if known and isinstance(known[0], tuple):
                    known[0] = row
