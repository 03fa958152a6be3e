"""Runs local-bigquery on 127.0.0.1, with ZetaSQL in front of every statement. Usage: server.py PORT DIRECTORY"""

import functools
import gc
import json
import re
import sys
from importlib.resources import files
from pathlib import Path

import bill
import duckdb
import storage
import uvicorn
from analyzer import Analyzer, Rejected, field_type
from local_bigquery import app
from local_bigquery.catalog import metadata, tables
from local_bigquery.engine import database
from local_bigquery.errors import BigQueryError
from local_bigquery.jobs import query
from local_bigquery.models import TableFieldSchema
from local_bigquery.settings import settings
from local_bigquery.sql import script
from local_bigquery.sql.rules import ddl, information_schema
from local_bigquery.sql.translate import parse, translate
from memory import recall
from sqlglot import exp

LONGEST_QUERY = 1024 * 1024
TEMPORARY = re.compile(r"(?i)CREATE\s+(?:OR\s+REPLACE\s+)?TEMP(?:ORARY)?\s+TABLE\s+`?(\w+)")
PSEUDO_COLUMNS = [
    TableFieldSchema(name="_PARTITIONTIME", type="TIMESTAMP"),
    TableFieldSchema(name="_PARTITIONDATE", type="DATE"),
]

#: A partitioned table of this name is billed. GET /bill takes what has been run on such tables since the last time.
BILLED = "billed"

analyzer = Analyzer()
statements = []


class CheckedInterpreter(script.Interpreter):
    """Analyses each statement before it runs, and those in branches that are not taken as well."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._temporary = {}
        self._variables = {}
        self._in_transaction = False

    def sql(self, statement):
        text = statement.text
        word, temporary = re.match(r"\W*(\w*)", text)[1].upper(), TEMPORARY.match(text)
        self._in_transaction = word == "BEGIN" or (self._in_transaction and word not in ("COMMIT", "ROLLBACK"))
        if self._in_transaction and word in ("CREATE", "ALTER") and not temporary:
            raise BigQueryError("invalidQuery", "DDL statements are not supported in a transaction")
        shape, created = self._check(text)
        if word not in ("BEGIN", "COMMIT"):
            self._bill(text)
        if temporary:
            self._temporary[temporary[1]] = created
            self.context.temporary.add(temporary[1].casefold())
        if word == "SELECT":
            stand_in = exp.Select()
            stand_in.meta["duckdb"] = self._translate(text, shape)
            self.run_sql(stand_in)
        elif temporary or word in ("INSERT", "UPDATE", "DELETE", "MERGE"):
            self.cursor.execute(self._translate(text, shape))
        elif word == "CREATE":
            (tree,) = parse(text)
            if tree.args.get("kind") in ("TABLE", "VIEW") and len(ddl.split(ddl.normalise(tree.copy()))) == 1:
                tree.meta["duckdb"] = self._translate(text, shape)
            self.run_sql(tree)
        else:
            super().sql(statement)

    def declare(self, statement):
        _, name, type_ = statement.text.split(maxsplit=2)
        ((_, self._variables[name]),) = self._check(f"CREATE TEMP TABLE t ({name} {type_})")[1]
        self._declared = name
        super().declare(statement)

    def set(self, statement):
        """All values are worked out before any is assigned."""
        names, query = self._assignment(statement)
        self._bill(query)
        self.cursor.execute(f"CREATE OR REPLACE TEMP TABLE __set AS {self._translate(query, self._check(query)[0])}")
        for position, name in enumerate(names, 1):
            self.cursor.execute(f"UPDATE {self.variable(name)} SET __value = (SELECT #{position} FROM __set)")

    def _assignment(self, statement):
        names, values = re.fullmatch(r"(?s)SET \(?([\w, ]+)\)? = (.*)", statement.text).groups()
        names = names.split(", ")
        return names, f"SELECT {values[1:-1] if names[1:] else values}"

    def store(self, value):
        """Under a name that stays the same, so that translations can be remembered."""
        table = f'temp.main."__variable_{self._declared}"'
        query, bound = translate(script._select(value), self.context)
        self.cursor.execute(f"CREATE OR REPLACE TEMP TABLE {table} AS {query}", bound)
        return table

    def branch(self, statement):
        self._check_all(statement)
        super().branch(statement)

    def _check_all(self, statement):
        if statement.kind == "SQL":
            self._check(statement.text)
        elif statement.kind == "SET":
            self._check(self._assignment(statement)[1])
        for _, body in statement.branches:
            for inner in body:
                self._check_all(inner)

    def test(self, condition):
        sql = f"SELECT {condition}"
        if not condition.isidentifier():  # a test of a variable is no statement
            self._bill(sql)
        return self.cursor.execute(self._translate(sql, self._check(sql)[0])).fetchone()[0]

    def _bill(self, sql):
        if not (job := self.context.system["current_job_id"]):  # a dry run
            return
        cells = {}
        if found := re.search(rf"`(\w+)`\.`(\w+)`\.`({BILLED})`", sql):
            table = metadata.load(tables.Table, *found.groups())
            time, columns = table.timePartitioning.field, [field.name for field in tables.columns(*found.groups())]
            for used, condition in bill.reads(sql, BILLED, columns, time):
                query = (
                    f"SELECT CAST(DATE({time}) AS STRING), COUNT(*) FROM {found[0]} AS {BILLED} "
                    f"GROUP BY 1 HAVING LOGICAL_OR({condition})"
                )
                days = self.cursor.execute(translate(parse(query)[0], self.context)[0]).fetchall()
                cells |= {(column, day): rows for column in used for day, rows in days}
        statements.append({"job": job, "sql": sql[:200], "cells": [[*cell, rows] for cell, rows in cells.items()]})

    def _translate(self, sql, shape):
        def translated():
            return translate(ddl.normalise(parse(sql)[0]), self.context)[0]

        # The emulator writes the catalog's rows into such a query.
        return translated() if re.search("(?i)INFORMATION_SCHEMA|__TABLES__", sql) else recall(sql, shape, translated)

    def _check(self, sql):
        """Returns all that the verdict depends on besides the SQL, and the columns of a table that it creates."""
        try:
            names = recall(sql, "tables", lambda: json.dumps(analyzer.tables(sql)))
            paths = {tuple(path): ".".join(path).split(".") for path in json.loads(names)}
            columns = {path: self._columns(parts) for path, parts in paths.items()}
            needs_filter = [storage.needs_filter(*[self.context.project_id, *p][-3:]) for p in paths.values() if p[1:]]
            variables = tuple(pair for pair in self._variables.items() if pair[0] in sql)
            shape = (*map(tuple, columns.values()), *needs_filter, variables)
            return shape, recall(sql, ("verdict", shape), lambda: analyzer.check(sql, columns, variables))
        except Rejected as rejection:
            raise BigQueryError("invalidQuery", f"{rejection} (ZetaSQL)") from None

    def _columns(self, path):
        if len(path) == 1:
            if path[0] not in self._temporary:
                raise Rejected(f'Table "{path[0]}" must be qualified with a dataset (e.g. dataset.table).')
            return self._temporary[path[0]]
        reference = [self.context.project_id, *(part for part in path if part.upper() != "INFORMATION_SCHEMA")][-3:]
        if path[-1] == "__TABLES__":
            storage.count_rows_afresh(*reference[:2])
        elif path[-2].upper() != "INFORMATION_SCHEMA":
            hidden = PSEUDO_COLUMNS if storage.is_ingestion_partitioned(*reference) else []
            return [(field.name, field_type(field)) for field in [*tables.columns(*reference), *hidden]]
        return _system_columns(path[-1].upper())


def take_bill():
    taken, statements[:] = list(statements), []
    return taken


@functools.cache
def _system_columns(view):
    names, _ = information_schema.VIEWS[view](settings.default_project_id, settings.default_dataset_id)
    fields = (TableFieldSchema(name=name, type=kind or "STRING") for name, _, kind in (n.partition(" ") for n in names))
    return [(field.name, field_type(field)) for field in fields]


@storage.replaces(query)
def execute(original, cursor, project, job_id, config, *rest, **options):
    if len(config.query) > LONGEST_QUERY:
        raise BigQueryError("invalid", "The query is too large. The maximum standard SQL query length is 1024.00K.")
    if config.useLegacySql is not False:
        raise BigQueryError("invalidQuery", "The job asks for legacy SQL.")
    return original(cursor, project, job_id, config, *rest, **options)


@storage.replaces(query, "translate")
def _translate_once(original, tree, context):
    return (tree.meta["duckdb"], {}) if "duckdb" in tree.meta else original(tree, context)


@storage.replaces(duckdb)
def connect(original, config):
    # DuckDB would download the extensions.
    directory = {"extension_directory": str(settings.data_dir)}
    with original(config=directory) as installer:
        for name in ("ducklake", "icu", "spatial"):
            home = files(f"duckdb_extension_{name}") / "extensions" / f"v{duckdb.__version__}"
            installer.install_extension(str(home / f"{name}.duckdb_extension"))
    connection = original(config={**directory, "autoinstall_known_extensions": False})
    connection.execute(f"LOAD ducklake; LOAD icu; SET GLOBAL TimeZone = '{config['TimeZone']}'")
    return connection


if __name__ == "__main__":
    settings.data_dir = Path(sys.argv[2])
    script.Interpreter = CheckedInterpreter
    database.connection()
    # For speed: no callers to identify, no search for pandas at each query, and rare garbage collections.
    app.user_middleware.clear()
    app.add_api_route("/bill", take_bill)
    app.router.routes.insert(0, app.router.routes.pop())
    sys.modules["pandas"] = None
    gc.freeze()
    gc.set_threshold(100_000)
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), log_level="warning", timeout_keep_alive=600)
