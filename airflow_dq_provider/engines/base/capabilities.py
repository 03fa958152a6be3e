"""What a warehouse can do, and its limits, as data that jobs plan by."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from airflow_dq_provider.sql.functions.statistics import SpecialValue
from airflow_dq_provider.sql.types import Kind


@dataclass(frozen=True)
class Capabilities:
    """The defaults claim nothing. To inherit a record, `dataclasses.replace` it."""

    # Limits
    #: In bytes.
    name_length: int = 63
    select_items: int = 1600
    #: Where a query that no table stores may have more.
    subquery_items: int | None = None
    group_by_items: int = sys.maxsize
    rules_per_scan: int = 500
    rows_per_insert: int = 1000
    statement_bytes: int = 100_000_000
    #: How many regular expressions one statement keeps compiled.
    patterns_per_statement: int = sys.maxsize
    #: Where each group costs time for every column beside its own: the quickest number of sets for one GROUP BY.
    grouping_sets: int | None = None

    # Statements
    #: UPDATE with a FROM clause. Without it, a joined update is a MERGE.
    has_update_from: bool = False
    #: UPDATE leaves a value as it is if the new one is equal, even where it looks different.
    skips_equal_updates: bool = False
    has_triggers: bool = False
    #: One request can hold several statements, DDL too. It ends at the first error, and gives the last one's reply.
    takes_batches: bool = False
    #: Each statement is a job, billed by the columns and partitions that it names. A plan is then a `ScriptPlan`.
    bills_statements: bool = False
    #: Each aggregate costs time on every row, so it is quicker to keep the bad rows and to count all in a second pass.
    counts_apart: bool = False
    #: Whether the planner can turn EXISTS over any query into a join. If not, IN takes its place.
    decorrelates_any_query: bool = True

    # Values
    #: What a column of each kind can hold besides NULL and ordinary values.
    special_values: Mapping[Kind, Sequence[SpecialValue]] = field(default_factory=dict)
    #: Whether NaN equals itself and sorts above every number, as opposed to not existing or comparing as false.
    nan_is_ordered: bool = False
    #: To how many decimal places the function `epoch` counts seconds.
    tick_digits: int = 6
    #: Whether the function `to_text` has room for a whole array, document or large object.
    renders_documents: bool = False

    # Profiles
    can_estimate: bool = False
    estimates_by_default: bool = False
    #: Whether reading columns one at a time costs no more than reading them together.
    is_columnar: bool = False
    #: Whether the function `table_sample` draws single rows of a work table, for less than a scan costs.
    samples_work_tables: bool = False
    #: The integer types to suggest, by their bits, narrowest first.
    integer_types: Mapping[int, str] = field(default_factory=lambda: {16: "SMALLINT", 32: "INTEGER", 64: "BIGINT"})
    #: For text and bytes: the type to suggest, with {} for its length, and the longest that it can be.
    varying_types: Mapping[Kind, tuple[str, int]] = field(default_factory=dict)
