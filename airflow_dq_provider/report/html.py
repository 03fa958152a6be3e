"""Renders pages as HTML that loads nothing from outside."""

import base64
import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import jinja2

from airflow_dq_provider.report.blocks import Figure, Link, Page, Share, anchor

#: A link's address, or None where it leads nowhere.
Addresses = Callable[[Link], str | None]


@dataclass(frozen=True)
class Frame:
    """What surrounds the pages."""

    address: Addresses
    #: When and from where the pages were read.
    origin: str = ""
    menu: Sequence[Sequence[Link]] = ()
    #: The texts of the menu's links to highlight.
    current: Sequence[str] = ()
    #: Sent with every search, and with every change.
    search_fields: Mapping[str, str] = field(default_factory=dict)
    form_fields: Mapping[str, str] = field(default_factory=dict)
    #: Seconds after which the browser asks again.
    refresh: int | None = None


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["kind"] = lambda cell: type(cell).__name__
    environment.filters["is_numeric"] = _is_numeric
    environment.filters["anchor"] = anchor
    environment.filters["edges"] = _edges
    return environment


def _edges(value: object) -> tuple[str, str, str]:
    """The leading blanks, the rest, and the trailing blanks."""
    text = str(value)
    rest = text.lstrip()
    return text[: len(text) - len(rest)], rest.rstrip(), rest[len(rest.rstrip()) :]


def _is_numeric(rows: Sequence[Sequence[Any]], position: int) -> bool:
    cells = [row[position] for row in rows if row[position] is not None]
    has_dates = any(isinstance(cell, Figure) and re.search(r"\d-\d\d-\d\d", cell.text) for cell in cells)
    return bool(cells) and not has_dates and all(isinstance(cell, int | float | Share | Figure) for cell in cells)


def _asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def render(pages: Mapping[str, Page], frame: Frame) -> str:
    """`pages` is keyed by anchor."""
    script = _asset("page.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'; form-action 'self'"
    template = _environment().get_template("page.html")
    return template.render(pages=pages, frame=frame, style=_asset("style.css"), script=script, policy=policy)
