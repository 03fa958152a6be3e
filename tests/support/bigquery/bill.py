"""A model of what BigQuery bills for a statement: the cells of a partitioned table that its SQL cannot rule out.

It follows the manual's rules. A column counts if the statement uses it. A day counts unless a WHERE beside the table
excludes it by comparing the partition column, or its date, with constants. An UPDATE pays for whole rows as well.
"""

from sqlglot import exp, parse_one
from sqlglot.optimizer.pushdown_projections import pushdown_projections
from sqlglot.optimizer.qualify import qualify
from sqlglot.optimizer.scope import traverse_scope

_COMPARISONS = (exp.EQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.In, exp.Is, exp.Between)


def reads(sql, table, columns, partition_column):
    """For each time that the statement names the table: the columns that it uses, and a condition that keeps its days.

    Variables count as constants.
    """
    tree = parse_one(sql, dialect="bigquery")
    if isinstance(tree, exp.Update):
        if tree.this.name == table:
            yield set(columns), _pruning(tree.args["where"].this, table, partition_column)
        tree = tree.args.get("from_") or tree
    for query in _outermost(tree):
        yield from _reads_of_query(query, table, columns, partition_column)


def _outermost(tree):
    is_query = lambda node: isinstance(node, exp.Select | exp.SetOperation)  # noqa: E731
    return [node.copy() for node in tree.walk(prune=is_query) if is_query(node)]


def _reads_of_query(query, table, columns, partition_column):
    found = next((each for each in query.find_all(exp.Table) if each.name == table and each.db), None)
    if not found:
        return
    for other in list(query.find_all(exp.Table)):  # parts of temporary tables, whose columns are not known here
        if other.name.endswith("_etc"):
            other.parent_select.set("where", None)
            other.parent_select.set("expressions", [exp.null().as_(c.alias) for c in other.parent_select.expressions])
    schema = {found.catalog: {found.db: {table: dict.fromkeys(columns, "STRING")}}}
    query = pushdown_projections(qualify(query, dialect="bigquery", schema=schema, validate_qualify_columns=False))
    for scope in traverse_scope(query):
        if any(isinstance(source, exp.Table) and source.name == table for source in scope.sources.values()):
            select = scope.expression
            used = {column.name for column in select.find_all(exp.Column) if column.table in (table, "")}
            where = select.args.get("where")
            yield used & set(columns), _pruning(where.this if where else exp.true(), table, partition_column)


def _pruning(condition, table, partition_column, is_negated=False):
    """The condition, weakened to its tests of the partition column."""
    condition = condition.unnest()
    if isinstance(condition, exp.Not):
        return _pruning(condition.this, table, partition_column, not is_negated)
    if isinstance(condition, exp.And | exp.Or):
        sides = [_pruning(side, table, partition_column, is_negated) for side in (condition.left, condition.right)]
        return f"({(' AND ' if isinstance(condition, exp.And) != is_negated else ' OR ').join(sides)})"
    if not _prunes(condition, table, partition_column):
        return "TRUE"
    return f"({'NOT ' * is_negated}({condition.sql('bigquery')}))"


def _prunes(test, table, partition_column):
    if not isinstance(test, _COMPARISONS) or test.find(exp.Select):
        return False
    value = test.this.unnest()
    value = value.this if isinstance(value, exp.Date | exp.Cast) else value
    named = [column for column in test.find_all(exp.Column) if not column.name.startswith("dq_var_")]
    return len(named) == 1 and named[0] is value and (value.table, value.name) == (table, partition_column)
