"""Long lists, a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from airflow_dq_provider.report.blocks import Form, Link, Section
from airflow_dq_provider.report.reader import Reader

T = TypeVar("T")

#: Teradata has no OFFSET, so a page costs all the rows before it.
MOST_PAGES = 200


@dataclass(frozen=True)
class Paged(Generic[T]):
    """One page of a list."""

    title: str
    rows: Sequence[T]
    note: str
    links: Sequence[Link]

    def section(
        self,
        headings: Sequence[str],
        lines: Sequence[Sequence[Any]],
        empty: str = "",
        note: str = "",
        links: Sequence[Link] = (),
        form: Form | None = None,
    ) -> Section:
        notes = f"{self.note} {note}".strip() if self.rows else ""
        return Section(self.title, headings, lines, empty, notes, [*self.links, *links], form)


def paged(
    reader: Reader,
    title: str,
    here: Link,
    rows: Sequence[T] | Callable[[int], Sequence[T]],
    parameter: str = "page",
    total: int | None = None,
) -> Paged[T]:
    """The page that `here` has as its `parameter`, or the last. `rows` is the list, or fetches so many of its first."""
    size, number = reader.page_size, min(max(here.parameters.get(parameter) or 1, 1), MOST_PAGES)
    first = rows(number * size + 1) if callable(rows) else rows
    number = min(number, max(-(-len(first) // size), 1))
    start, end = (number - 1) * size, min(number * size, len(first))
    has_more = len(first) > end
    total = total if has_more and callable(rows) else len(first)
    note = ""
    if start or has_more:
        note = f"Rows {start + 1:,} to {end:,}" + (f" of {total:,}." if total else ", and there are more.")
    steps = {"Previous": number - 1} if number > 1 else {}
    steps |= {"Next": number + 1} if has_more and number < MOST_PAGES else {}
    note += " Paging ends here." * (has_more and number == MOST_PAGES)
    links = [here.but(text, title, **{parameter: page}) for text, page in steps.items()]
    return Paged(title, first[start:end], note, links)
