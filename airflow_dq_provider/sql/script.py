"""A plan for a warehouse that bills each statement by what it names: few statements, bounded by variables.

Its directives change no result. Run as a plain `Plan`, it does the same work as long as its premises hold.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto

import sqlalchemy as sa

from airflow_dq_provider.errors import WarehouseError
from airflow_dq_provider.sql.expressions import Expr, Query, Select, Table
from airflow_dq_provider.sql.plan import Plan
from airflow_dq_provider.sql.types import BOOLEAN, ColumnType


class PremiseFailed(WarehouseError):
    """The plan was made for other data, and changed nothing."""

    def __init__(self, name: str) -> None:
        super().__init__(f"The run was planned without {name}.")
        self.name = name


class Shape(Enum):
    """What a variable keeps of a query."""

    VALUE = auto()
    #: The values of its one column, none of which may be NULL.
    LIST = auto()
    ROWS = auto()
    #: Whether it has a row.
    FLAG = auto()


@dataclass(frozen=True)
class Variable:
    """A constant to each statement that reads it. Unlike a subquery, it prunes partitions."""

    name: str
    shape: Shape
    type: ColumnType | Mapping[str, ColumnType]

    @property
    def sql(self) -> Expr:
        return sa.literal_column(self.name)


@dataclass(frozen=True)
class Assignment:
    variable: Variable
    query: Query
    #: Where the query must have no row: what the plan would have to allow for.
    premise: str | None = None


@dataclass(frozen=True)
class Branch:
    """The steps up to its `END_BRANCH` change nothing unless the flag is set, or the query has a row."""

    condition: Variable | Select


class Mark(Enum):
    SETTLE = auto()
    END_BRANCH = auto()


Directive = Assignment | Branch | Mark


class ScriptPlan(Plan):
    """The work tables between two calls of `settle` are filled by one statement, and their variables by another.

    All variables are set, and each write's `only_if` is asked, before the first write.
    """

    def __init__(self, shares_statements: bool = True) -> None:
        super().__init__(None)
        #: By the position of the step that they precede.
        self.directives: dict[int, list[Directive]] = defaultdict(list)
        #: False gives each work table a statement of its own, for a planner that finds the others too complex.
        self.shares_statements = shares_statements
        #: The work table that is only the result, and the variable that takes its place.
        self.kept: tuple[Table, Variable] | None = None

    def variable(self, name: str, shape: Shape, type_: ColumnType | Mapping[str, ColumnType] = BOOLEAN) -> Variable:
        return Variable(f"dq_var_{name}", shape, type_)

    def assign(self, variable: Variable, query: Query) -> Variable:
        """It takes effect at the next `settle`, or else before the first write."""
        self._direct(Assignment(variable, query))
        return variable

    def flag(self, name: str, title: str, query: Select, premise: str | None = None) -> Variable:
        """Whether the query has a row. With a `premise`, one ends the plan with `PremiseFailed`."""
        variable = self.variable(name, Shape.FLAG)
        self._direct(Assignment(variable, sa.select(self.create_from_query(name, title, query)), premise))
        return variable

    def keep(self, name: str, title: str, query: Query, columns: Mapping[str, ColumnType]) -> Query:
        table = self.create_from_query(name, title, query)
        self.kept = table, self.variable(name, Shape.ROWS, columns)
        return sa.select(table)

    def settle(self) -> None:
        self._direct(Mark.SETTLE)

    @contextmanager
    def branch(self, condition: Variable | Select) -> Iterator[None]:
        self._direct(Branch(condition))
        yield
        self._direct(Mark.END_BRANCH)

    def _direct(self, directive: Directive) -> None:
        self.directives[len(self.steps)].append(directive)
