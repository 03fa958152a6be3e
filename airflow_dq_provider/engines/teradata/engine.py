"""A session with Teradata, in either transaction mode."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Self

import sqlalchemy as sa

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base.dbapi import LOCK_NAME, DbApiEngine
from airflow_dq_provider.engines.base.session import Options, Reply
from airflow_dq_provider.engines.teradata.catalog import TeradataCatalog
from airflow_dq_provider.engines.teradata.dialect import TeradataDialect
from airflow_dq_provider.engines.teradata.errors import classify_error, error_number
from airflow_dq_provider.engines.teradata.zones import displacement
from airflow_dq_provider.sql.expressions import Rendered, Table
from airflow_dq_provider.sql.names import SchemaName, TableName
from airflow_dq_provider.sql.plan import CreateFromQuery, ValuesTable
from airflow_dq_provider.sql.types import NAME

# The rollback of a transaction that an error has ended already, as errors do in TERA mode.
_ALREADY_UNDONE = (3510, 3514)

# Driver settings that the provider's hook drops. It keeps the last two only for an sslmode in lower case.
_LOGON_EXTRAS = (
    "logmech",
    "logdata",
    "account",
    "encryptdata",
    "logon_timeout",
    "request_timeout",
    "sslca",
    "sslcapath",
)
_SESSION = (
    "SET SESSION COLLATION ASCII",
    "SET SESSION CHARACTER SET UNICODE PASS THROUGH ON",
)


class TeradataEngine(DbApiEngine):
    """A plan's read locks last until it commits, which keeps its tables from changing between its statements."""

    dialect_class = TeradataDialect
    catalog_class = TeradataCatalog
    dialect: TeradataDialect
    catalog: TeradataCatalog
    classify_error = staticmethod(classify_error)
    default_port = 1025

    @classmethod
    def from_airflow(cls, conn_id: str, options: Options) -> Self:
        import teradatasql
        from airflow.providers.teradata.hooks.teradata import TeradataHook

        hook = TeradataHook(teradata_conn_id=conn_id, **options.hook_params)
        connection, settings = hook.get_connection(conn_id), hook._get_conn_config_teradatasql()
        if not connection.host:
            raise errors.ConfigError(f"The Teradata connection {conn_id!r} has no host.")
        extras = connection.extra_dejson
        settings |= {name: extras[name] for name in _LOGON_EXTRAS if name in extras}
        # The hook puts its own defaults in place of an empty login and password. Kerberos needs them to stay empty.
        settings |= {"user": connection.login, "password": connection.password}
        own_band = dict(pair.partition("=")[::2] for pair in settings.pop("query_band", "").split(";") if "=" in pair)
        tags = {"ApplicationName": "airflow-dq", **options.tags, **own_band}
        given = {name: value for name, value in settings.items() if value not in (None, "")}
        engine = cls(partial(teradatasql.connect, **given), replace(options, tags=tags))
        engine.hook = hook
        return engine

    def use_utc(self) -> str | None:
        parts = (f"EXTRACT(TIMEZONE_{part} FROM CURRENT_TIMESTAMP)" for part in ("HOUR", "MINUTE"))
        hours, minutes = next(iter(self.execute(f"SELECT {', '.join(parts)}").rows), (0, 0))
        self.execute(f"SET TIME ZONE {displacement('UTC')}")
        return f"UTC{hours:+03}:{abs(minutes):02}" if hours or minutes else None

    def _set_up_session(self) -> None:
        if zone := self.options.forced_zone:
            self.execute(f"SET TIME ZONE {displacement(zone)}")
        for statement in _SESSION:
            self.execute(statement)
        if self.options.tags:
            self.execute(f"SET QUERY_BAND = {self.dialect.literal(_query_band(self.options.tags))} FOR SESSION")

    def _set_autocommit(self, on: bool) -> None:
        self._connection.autocommit = on

    def _roll_back(self) -> None:
        try:
            self._connection.rollback()
        except Exception as error:
            if error_number(error) not in _ALREADY_UNDONE:
                raise

    def _rows(self, cursor: Any) -> list[tuple[Any, ...]]:
        # A CHAR(n) arrives filled up to the bytes that n characters could take.
        padded = [name == "CHAR" for name in cursor.columntypename]
        return [
            tuple(cell.rstrip(" ") if is_padded and cell else cell for cell, is_padded in zip(row, padded, strict=True))
            for row in cursor.fetchall()
        ]

    def execute(self, statement: sa.ClauseElement | str) -> Reply:
        """Counts and statistics neither wait for a load nor hold one up. Stored rows are read only once committed."""
        if _is_summary(statement) and not (self._in_transaction or self._held_lock):
            statement = f"LOCKING ROW FOR ACCESS {self.dialect.render(statement)}"
        return super().execute(statement)

    def _create_lock_table(self, name: TableName) -> str:
        create = self.dialect.create_table(name, {LOCK_NAME: NAME}, [LOCK_NAME])
        return " UNIQUE PRIMARY INDEX ".join(create.rsplit(" PRIMARY INDEX ", 1))

    def _locking(self, query: str) -> str:
        return f"LOCKING ROW FOR WRITE NOWAIT {query}"

    def _old_tables(self, schema: SchemaName, days: int) -> Sequence[str]:
        return self.catalog.old_tables(schema, days)

    # Work tables

    @cached_property
    def _work_case_rules(self) -> dict[TableName, dict[str, str | None]]:
        return {}

    def _empty_work_table(self, step: CreateFromQuery | ValuesTable) -> str:
        dialect, name = self.dialect, step.table.full_name
        if isinstance(step, ValuesTable):
            return dialect.create_table(name, step.columns, step.index)
        # A query passes on its types but not its attributes. By the mode's default, 'a' and 'A' might become one key.
        sources = zip(step.table.c, step.query.selected_columns, strict=True)
        rules = self._work_case_rules[name] = {column.name: self._case_rule(source) for column, source in sources}
        columns = ", ".join(f"{dialect.quote(column)} {rule or ''}".rstrip() for column, rule in rules.items())
        return dialect.create(name, f"({columns}) AS (\n{dialect.render(step.query)}\n) WITH NO DATA", step.index)

    def _case_rule(self, value: Any) -> str | None:
        """That of the casts or stored columns from which the value comes. CASESPECIFIC wins, as in a comparison."""
        rules = set()
        for source in value.base_columns:
            if isinstance(source, Rendered):
                rules.add(self.dialect.case_rule(source.compares_as) if source.compares_as else None)
            elif isinstance(source, sa.Function) and source.name.lower() in ("coalesce", "min", "max"):
                rules |= set(map(self._case_rule, source.clauses))
            elif isinstance(table := getattr(source, "table", None), Table):
                if relation := self.catalog.described.get(table.full_name):
                    rules.add(self.dialect.case_rule(relation.column(source.name).type))
                elif source.name in table.types:
                    rules.add(self.dialect.case_rule(table.types[source.name]))
                else:
                    rules.add(self._work_case_rules.get(table.full_name, {}).get(source.name))
        return min(filter(None, rules), default=None)


def _is_summary(statement: Any) -> bool:
    """Whether it is a query that calculates, as opposed to one that lists stored columns."""
    columns = statement.selected_columns if isinstance(statement, sa.SelectBase) else ()
    return any(not isinstance(base, sa.ColumnClause) for column in columns for base in column.base_columns)


def _query_band(tags: Mapping[str, str]) -> str:
    # Names are unique whatever their case, and nothing can escape a semicolon.
    pairs = {name.strip().casefold(): (name.strip(), value.replace(";", "_")[:256]) for name, value in tags.items()}
    return "".join(f"{name}={value};" for name, value in pairs.values())
