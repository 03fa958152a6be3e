"""Fills several work tables with one statement: they share a temporary table, in which each has columns of its own."""

from dataclasses import dataclass, field

from sqlalchemy.sql.util import find_tables

from airflow_dq_provider.engines.bigquery.dialect import BigQueryDialect
from airflow_dq_provider.sql.expressions import Query, Table
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.plan import CreateFromQuery, ValuesTable


@dataclass
class Part:
    step: CreateFromQuery | ValuesTable
    #: The queries whose rows later steps add.
    more: list[Query] = field(default_factory=list)

    @property
    def table(self) -> Table:
        return self.step.table

    @property
    def queries(self) -> list[Query]:
        return [self.step.query, *self.more] if isinstance(self.step, CreateFromQuery) else self.more


@dataclass
class Bundle:
    dialect: BigQueryDialect
    parts: list[Part] = field(default_factory=list)

    def add_rows(self, table: Table, query: Query) -> bool:
        """False unless the table is the last part, so that no other has read it, and the query reads only others."""
        if not self.parts or self.parts[-1].table is not table or table in find_tables(query, check_columns=True):
            return False
        self.parts[-1].more.append(query)
        return True

    def creation(self) -> str:
        if len(self.parts) == 1:
            (part,) = self.parts
            name = self.dialect.table_name(part.table.full_name)
            return f"-- {part.step.title}\nCREATE TEMP TABLE {name} AS\n{self._rows(part)}"
        tables = ",\n".join(
            f"-- {part.step.title}\n{self.dialect.table_name(part.table.full_name)} AS ({self._rows(part)})"
            for part in self.parts
        )
        selects = "\nUNION ALL ".join(self._widened(number) for number in range(len(self.parts)))
        return f"CREATE TEMP TABLE {self._shared} AS WITH\n{tables}\n{selects}"

    def sources(self) -> dict[TableName, str]:
        """How later statements read each part."""

        def source(number: int, table: Table) -> str:
            pairs = zip(self._columns(number), table.c, strict=True)
            columns = ", ".join(f"{stored} AS {self.dialect.quote(own.name)}" for stored, own in pairs)
            rows = f"SELECT {columns} FROM {self._shared} WHERE dq_part = {number}"
            return f"({rows}) AS {self.dialect.quote(table.name)}"

        shared = self.parts if len(self.parts) > 1 else []
        return {part.table.full_name: source(number, part.table) for number, part in enumerate(shared)}

    def insertion(self, table: Table, query: Query) -> str:
        number, rows = self._number(table), self.dialect.render(query)
        columns = ", ".join(self._columns(number))
        return f"INSERT INTO {self._shared} (dq_part, {columns})\nSELECT {number}, * FROM ({rows})"

    def clearing(self, table: Table) -> str:
        return f"DELETE FROM {self._shared} WHERE dq_part = {self._number(table)}"

    @property
    def _shared(self) -> str:
        return self.dialect.quote(f"{self.parts[-1].table.name}_etc")

    def _number(self, table: Table) -> int:
        return [part.table for part in self.parts].index(table)

    def _columns(self, number: int) -> list[str]:
        return [f"p{number}_{position}" for position in range(len(self.parts[number].table.c))]

    def _widened(self, number: int) -> str:
        """The part's rows, with NULL in the columns of the others. NULLs are not billed."""
        table, values = self.parts[number].table, [str(number)]
        for other in self.parts:
            values += (self.dialect.quote(column.name) if other.table is table else "NULL" for column in other.table.c)
        if number == 0:
            names = ["dq_part", *(name for each in range(len(self.parts)) for name in self._columns(each))]
            values = [f"{value} AS {name}" for value, name in zip(values, names, strict=True)]
        return f"SELECT {', '.join(values)} FROM {self.dialect.table_name(table.full_name)}"

    def _rows(self, part: Part) -> str:
        dialect, step = self.dialect, part.step
        queries = [dialect.render(query) for query in part.queries]
        if isinstance(step, ValuesTable):
            rows = ",\n".join(f"STRUCT({', '.join(map(dialect.literal, row))})" for row in step.rows)
            queries.insert(0, dialect.unnested(f"{dialect.rows_type(step.columns)}[{rows}]", step.columns))
        return queries[0] if len(queries) == 1 else "\nUNION ALL\n".join(f"({query})" for query in queries)
