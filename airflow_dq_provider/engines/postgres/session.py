"""A session with PostgreSQL."""

import re
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.rows import tuple_row

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base import Session
from airflow_dq_provider.engines.base.session import Options, Reply
from airflow_dq_provider.engines.postgres.dialect import PostgresDialect
from airflow_dq_provider.engines.postgres.errors import classify_error
from airflow_dq_provider.engines.postgres.timestamps import AbbreviatedZoneLoader

_UTC = re.compile(r"(?i)(Etc/)?(UTC|UCT|GMT[+-]?0?|Universal|Zulu|Greenwich)")
_SESSION = {
    "standard_conforming_strings": "on",
    "extra_float_digits": "1",
    # Compiling hundreds of rule expressions takes longer than it saves.
    "jit": "off",
    # Work tables are analysed as they are filled, and a small sample is enough.
    "default_statistics_target": "10",
}


class PostgresSession(Session):
    dialect_class = PostgresDialect
    classify_error = staticmethod(classify_error)

    def __init__(self, connection: psycopg.Connection[Any], options: Options) -> None:
        super().__init__(options)
        self._connection = connection
        connection.autocommit = True
        connection.prepare_threshold = None
        settings = {
            **_SESSION,
            **({"TimeZone": options.forced_zone} if options.forced_zone else {}),
            **({"default_transaction_read_only": "on"} if options.is_read_only else {}),
            "lock_timeout": str(max(1, round(options.lock_timeout * 1000))),
            "application_name": " ".join(["airflow-dq", *options.tags.values()]),
        }
        self.execute("SELECT " + ", ".join(self._set(name, value) for name, value in settings.items()))
        # Stops the query of a killed worker. Servers before 14, and those on Windows, lack the setting.
        with suppress(errors.BadSql):
            self.execute("SET client_connection_check_interval = 1000")

    def use_utc(self) -> str | None:
        zone, style = self._reported("TimeZone"), self._reported("DateStyle")
        self.execute(f"SELECT {self._set('TimeZone', 'UTC')}, {self._set('DateStyle', 'ISO, YMD')}")
        return None if _UTC.fullmatch(zone) and style in ("ISO, YMD", "ISO, MDY") else f"{zone} with dates as {style}"

    def _reported(self, setting: str) -> str:
        return self._connection.info.parameter_status(setting) or ""

    def _set(self, name: str, value: str) -> str:
        return f"set_config({self.dialect.literal(name)}, {self.dialect.literal(value)}, false)"

    def _send(self, sql: str) -> Reply:
        with self._connection.cursor(row_factory=tuple_row) as cursor:
            if not self._reported("DateStyle").startswith("ISO"):
                cursor.adapters.register_loader("timestamptz", AbbreviatedZoneLoader)
            cursor.execute(sql.encode(self._connection.info.encoding))
            while cursor.nextset():
                pass
            if cursor.description is None:
                return Reply([], [], cursor.rowcount)
            type_codes = [column.type_code for column in cursor.description]
            return Reply([column.name for column in cursor.description], cursor.fetchall(), type_codes=type_codes)

    def _interrupt(self) -> None:
        self._connection.cancel_safe(timeout=5)

    def _disconnect(self) -> None:
        self._connection.close()
