"""A contract's tables and columns, and the references to them."""

from dataclasses import dataclass
from typing import Any

from airflow_dq_provider.jobs.convert.conversion import Fields, Table, Unconvertible
from airflow_dq_provider.jobs.convert.sql_text import identifier


@dataclass(frozen=True)
class Element:
    """An entry of `schema`."""

    entry: Fields
    properties: list[Fields]
    table: Table
    quote_mark: str

    def column(self, entry: Fields) -> str:
        return identifier(str(entry.get("physicalName") or entry["name"]), mark=self.quote_mark)

    def named(self, name: Any) -> str:
        """The column of the property with that name, id or physical name."""
        for key in ("name", "id", "physicalName"):
            for entry in self.properties:
                if entry.get(key) == name:
                    return self.column(entry)
        raise Unconvertible(f"{self.entry['name']} has no property {name!r}.")


def referred(reference: Any, elements: list[Element]) -> tuple[Element, str]:
    """Reads `orders.id` and `schema/orders/properties/id`."""
    text = str(reference).strip()
    if "#" in text.lstrip("#"):
        raise Unconvertible(f"{text} is in another contract.")
    match text.lstrip("#/").split("/") if "/" in text else text.split("."):
        case ["schema", table, "properties", column] | [table, column]:
            for key in ("name", "id", "physicalName"):
                for element in elements:
                    if element.entry.get(key) == table:
                        return element, element.named(column)
        case [column] if len(elements) == 1:
            return elements[0], elements[0].named(column)
    raise Unconvertible(f"{text} is not a column of one of the contract's tables.")
