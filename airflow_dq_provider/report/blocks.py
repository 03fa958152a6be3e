"""What a page is made of. Pages hold plain values, and only the renderers know HTML or text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from airflow_dq_provider.jobs.descriptor import Details, RuleText

Tone = Literal["good", "warn", "bad", "quiet"]


@dataclass(frozen=True)
class Link:
    text: str
    page: str
    parameters: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Badge:
    text: str
    tone: Tone


@dataclass(frozen=True)
class Code:
    text: str
    can_copy: bool = False


@dataclass(frozen=True)
class Figure:
    """A number or a moment, as text. It lines up with its column, and breaks only between a day and its time."""

    text: str


@dataclass(frozen=True)
class Share:
    value: float

    @property
    def text(self) -> str:
        # One failure among a million rows must not read as 100%.
        return f"{min(self.value, 0.999):.1%}" if self.value < 1 else "100%"


@dataclass(frozen=True)
class Trend:
    """Shares from 0 to 1, oldest first."""

    values: Sequence[float]

    @property
    def points(self) -> list[tuple[float, float]]:
        """In a box of 100 by 20, whose top is 100% and whose bottom is the worst value, or 99%."""
        depth = max(1 - min(self.values), 0.01)
        step = 100 / max(len(self.values) - 1, 1)
        return [(round(n * step, 1), round((1 - value) / depth * 20, 1)) for n, value in enumerate(self.values)]


@dataclass(frozen=True)
class Bars:
    """A label and a count for each bar."""

    bars: Sequence[tuple[str, int]]


@dataclass(frozen=True)
class Section:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Any]]
    #: Shown in place of the table when it has no rows.
    empty: str = ""
    note: str = ""
    links: Sequence[Link] = ()


def section(details: Details) -> Section:
    rows = [[Code(str(cell)) if isinstance(cell, RuleText) else cell for cell in row] for row in details.rows]
    return Section(details.title, details.headings, rows, details.empty)


@dataclass(frozen=True)
class Page:
    title: str
    sections: Sequence[Section]
    #: The headline numbers.
    facts: Mapping[str, Any] = field(default_factory=dict)
    #: Where the search box leads, with the current search as its text.
    search: Link | None = None
