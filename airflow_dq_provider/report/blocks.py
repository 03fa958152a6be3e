"""What a page is made of. Pages hold plain values, and only the renderers know HTML or text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from airflow_dq_provider.jobs.descriptor import Details, RuleText

Tone = Literal["good", "warn", "bad", "quiet"]


@dataclass(frozen=True)
class Link:
    text: str
    #: The name of one of our pages, or with a leading slash a path in Airflow's UI.
    page: str
    parameters: Mapping[str, Any] = field(default_factory=dict)
    #: The title of the section to scroll to.
    section: str = ""

    @property
    def leads_to_airflow(self) -> bool:
        return self.page.startswith("/")

    def but(self, text: str, section: str = "", **parameters: Any) -> Self:
        """To the same page, with some parameters changed."""
        return replace(self, text=text, section=section, parameters={**self.parameters, **parameters})


@dataclass(frozen=True)
class Badge:
    text: str
    tone: Tone


@dataclass(frozen=True)
class Notice:
    """A sentence above a page's figures."""

    text: str
    tone: Tone
    #: What follows it on the same line.
    cells: Sequence[Any] = ()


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
class Bars:
    """A label and a count for each bar."""

    bars: Sequence[tuple[str, int]]


@dataclass(frozen=True)
class Lines:
    """Cells one below the other. Their text is prose, which is never folded away."""

    cells: Sequence[Any]


@dataclass(frozen=True)
class Pick:
    """A box that adds its row to what the section's form sends, as the field `pick`."""

    value: str
    label: str


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    value: str = ""
    kind: Literal["text", "lines", "choice", "tick"] = "text"
    options: Sequence[str] = ()
    hint: str = ""
    is_required: bool = False


@dataclass(frozen=True)
class Form:
    """It is sent as a POST to `action`, whose parameters become hidden fields."""

    action: Link
    #: Each button's text, by the value that it sends as the field `do`. Enter presses the first.
    buttons: Mapping[str, str]
    fields: Sequence[Field] = ()


@dataclass(frozen=True)
class Section:
    title: str
    headings: Sequence[str]
    #: A cell is a plain value, a block, a `Trend`, or a list of these.
    rows: Sequence[Sequence[Any]]
    #: Shown in place of the table when it has no rows.
    empty: str = ""
    note: str = ""
    links: Sequence[Link] = ()
    form: Form | None = None


def anchor(title: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", title.lower())


def section(details: Details, shows_values: bool = False) -> Section:
    rows = [[Code(c.shown(shows_values)) if isinstance(c, RuleText) else c for c in row] for row in details.rows]
    return Section(details.title, details.headings, rows, details.empty)


@dataclass(frozen=True)
class Search:
    #: Where the box leads, with the current search as its text.
    link: Link
    hint: str


@dataclass(frozen=True)
class Page:
    title: str
    sections: Sequence[Section]
    #: The headline numbers.
    facts: Mapping[str, Any] = field(default_factory=dict)
    #: What those count, and as of when.
    about: str = ""
    links: Sequence[Link] = ()
    notices: Sequence[Notice] = ()
    search: Search | None = None
