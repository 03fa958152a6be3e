"""Writes project files that are short enough to review: a line for each rule."""

from collections.abc import Mapping, Sequence
from datetime import date, time
from decimal import Decimal
from typing import Any

import yaml

from airflow_dq_provider.jobs.checks.values import render_value


class _OneLine(dict[str, Any]):
    pass


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _list(dumper: _Dumper, items: Sequence[Any]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, not any(isinstance(i, Mapping) for i in items))


def _number(dumper: _Dumper, number: Decimal | float) -> yaml.Node:
    text = format(Decimal(str(number)), "f")
    tag = dumper.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return dumper.represent_scalar(tag, text)


_Dumper.add_representer(_OneLine, lambda dumper, rule: dumper.represent_mapping("tag:yaml.org,2002:map", rule, True))
_Dumper.add_multi_representer(dict, _Dumper.represent_dict)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(tuple, _list)
_Dumper.add_representer(Decimal, _number)
_Dumper.add_representer(float, _number)
for _type in (date, time):
    _Dumper.add_multi_representer(_type, lambda dumper, value: dumper.represent_str(render_value(value)))
_Dumper.yaml_representers = {t: f for t, f in _Dumper.yaml_representers.items() if not t or not issubclass(t, date)}


def project_yaml(
    tables: Sequence[Mapping[str, Any]], variables: Mapping[str, Any] | None = None, note: str = ""
) -> str:
    """`note` becomes the comment at the top. Text is written as it is, so write a literal `${` as `$${`."""
    entries = [
        {name: list(map(_OneLine, value)) if name == "rules" else value for name, value in table.items()}
        for table in tables
    ]
    document = {"vars": dict(variables)} if variables else {}
    text = yaml.dump({**document, "tables": entries}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10**6)
    return "".join(f"# {line}".rstrip() + "\n" for line in note.splitlines()) + text
