"""Renders pages as HTML that loads nothing from outside."""

import base64
import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import parse_qsl

import jinja2

from airflow_dq_provider.report.blocks import Figure, Link, Page, Share

#: A link's address, or None where it leads nowhere.
Addresses = Callable[[Link], str | None]


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["kind"] = lambda cell: type(cell).__name__
    environment.filters["is_numeric"] = _is_numeric
    environment.filters["form_fields"] = parse_qsl
    environment.filters["edges"] = _edges
    return environment


def _edges(value: object) -> tuple[str, str, str]:
    """The leading blanks, the rest, and the trailing blanks."""
    text = str(value)
    rest = text.lstrip()
    return text[: len(text) - len(rest)], rest.rstrip(), rest[len(rest.rstrip()) :]


def _is_numeric(rows: Sequence[Sequence[Any]], position: int) -> bool:
    cells = [row[position] for row in rows if row[position] is not None]
    return bool(cells) and all(isinstance(cell, int | float | Share | Figure) for cell in cells)


def _asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def render(
    pages: Mapping[str, Page], address: Addresses, menu: Sequence[Sequence[Link]], current: Sequence[str] = ()
) -> str:
    """`pages` is keyed by anchor. `current` has the texts of the menu's links to highlight."""
    script = _asset("copy.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'; form-action 'self'"
    template = _environment().get_template("page.html")
    return template.render(
        pages=pages,
        address=address,
        menu=menu,
        current=current,
        style=_asset("style.css"),
        script=script,
        policy=policy,
    )
