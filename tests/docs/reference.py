"""Writes docs/reference.md from the operators' signatures and docstrings. Run it with `make reference`."""

import inspect
import re
from enum import Enum
from pathlib import Path

from airflow_dq_provider import operators
from airflow_dq_provider.operators.approval import ApproveScrubOperator
from airflow_dq_provider.operators.base import DqOperator
from tests.provider.surface import operator_classes, own_parameters

PAGE = Path(__file__).parents[2] / "docs" / "reference.md"
_HEAD = """\
<!-- Generated from the operators' docstrings by `make reference`. Edit those. -->

# Operator reference

Unless it says otherwise, import each from `airflow_dq_provider.operators`. A templated argument also takes an XComArg,
and [its rendered text is parsed](operators.md#what-every-operator-shares).
"""


def markdown(text):
    return " ".join(text.replace("``", "`").split())


def row(*cells):
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def default(parameter):
    if parameter.default is parameter.empty:
        return "required"
    value = parameter.default
    return f"`{value.value if isinstance(value, Enum) else value!r}`".replace("'", '"')


def described(documented):
    """A docstring's paragraphs, and what it says of each argument."""
    prose, *parameters = re.split(r"^:param (\w+):", inspect.getdoc(documented), flags=re.MULTILINE)
    paragraphs = [markdown(paragraph) for paragraph in prose.strip().split("\n\n")]
    return paragraphs, dict(zip(parameters[::2], map(markdown, parameters[1::2]), strict=True))


def table(documented, parameters):
    meanings, templated = described(documented)[1], getattr(documented, "template_fields", ())
    rows = (
        row(f"`{name}`", f"`{each.annotation}`", default(each), "yes" if name in templated else "no", meanings[name])
        for name, each in parameters.items()
    )
    return "\n".join([row("Argument", "Type", "Default", "Templated", "Meaning"), "|---|---|---|---|---|", *rows])


def section(documented, parameters):
    return "\n\n".join([f"## {documented.__name__}", *described(documented)[0], table(documented, parameters)])


def page():
    sections = {each: own_parameters(each) for each in (*operator_classes().values(), ApproveScrubOperator)}
    for group in (operators.check_group, operators.date_scan_group):
        sections[group] = {
            name: each for name, each in inspect.signature(group).parameters.items() if name != "arguments"
        }
    contents = (row(f"[`{each.__name__}`](#{each.__name__.lower()})", described(each)[0][0]) for each in sections)
    parts = [
        _HEAD.rstrip(),
        "\n".join([row("Name", "Does"), "|---|---|", *contents]),
        "## Arguments of every operator",
        "These come on top of Airflow's own, such as `task_id` and `retries`.",
        table(DqOperator, own_parameters(DqOperator)),
        *(section(*each) for each in sections.items()),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
