"""The columns that users had added to `dq_rules` under names that later became a rule's fields."""

from airflow_dq_provider.sql.relation import Relation
from airflow_dq_provider.sql.types import NAME, TIMESTAMP
from airflow_dq_provider.store.rules import LATER_FIELDS
from airflow_dq_provider.store.schema import StoreSchema, StoreTable

#: Only a store that had such columns has this table.
USER_COLUMNS = StoreTable("dq_user_columns", {"column_name": NAME, "logged_at": TIMESTAMP})


def present(rules: Relation) -> set[str]:
    return {column.name.casefold() for column in rules.columns} & LATER_FIELDS.keys()


def recorded(store: StoreSchema) -> set[str]:
    return {row["column_name"] for row in store.read_all(USER_COLUMNS, "column_name")}
