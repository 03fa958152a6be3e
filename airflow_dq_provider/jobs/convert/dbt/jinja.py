"""Resolves the Jinja whose value is known without dbt. Nothing in it is run."""

import re
from typing import Any

from jinja2 import Environment, TemplateError, nodes

from airflow_dq_provider.jobs.convert.conversion import Fields, Unconvertible
from airflow_dq_provider.jobs.convert.dbt.model import Node, Project

_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|\{[{%]", re.DOTALL)
_CONFIG = re.compile(r"\{\{-?\s*config\s*\(.*?\)\s*-?\}\}", re.DOTALL)
_REFERENCE = re.compile(r"\{\{-?\s*(?:ref|source)\s*\(.*?\}\}", re.DOTALL)
#: dbt reads an argument that looks like one of these calls as Jinja.
_BARE_CALL = re.compile(r"\s*(?:env_var|ref|var|source|doc)\s*\(.+\)\s*", re.DOTALL)
_CASTS = ("as_bool", "as_number", "as_text", "as_native")


def resolved(value: Any, project: Project, this: Node | None = None) -> Any:
    if isinstance(value, dict):
        return {name: resolved(item, project, this) for name, item in value.items()}
    if isinstance(value, list):
        return [resolved(item, project, this) for item in value]
    if not isinstance(value, str):
        return value

    def replace(text: str) -> Any:
        found = "" if text.startswith("{#") else _value(_parsed(text), project, this, text)
        if isinstance(found, Node):
            return readable(found)
        if _JINJA.search(str(found)):
            raise _unresolved(text)
        return found

    text = f"{{{{ {value} }}}}" if _BARE_CALL.fullmatch(value) else value
    if _JINJA.findall(text) == [text.strip()]:
        return replace(text.strip())
    return _JINJA.sub(lambda match: str(replace(match[0])), text)


def readable(node: Node) -> str:
    if node.obstacle:
        raise Unconvertible(node.obstacle)
    return node.table.name


def references(text: str, project: Project) -> list[Node]:
    """The known nodes that the text's ref() and source() name."""
    found = []
    for call in _REFERENCE.findall(f"{{{{ {text} }}}}" if _BARE_CALL.fullmatch(text) else text):
        try:
            found.append(_value(_parsed(call), project, None, call))
        except Unconvertible:
            continue  # listed when the text is resolved
    return [node for node in found if isinstance(node, Node)]


def split_config(code: str) -> tuple[Fields, str]:
    """The arguments of a file's config(), and the rest of it. One that is no constant is given as Jinja."""
    config: Fields = {}
    code = re.sub(r"(?s)\{#.*?#\}", "", code)
    for text in _CONFIG.findall(code):
        call = _parsed(text)
        if not isinstance(call, nodes.Call) or call.args or call.dyn_kwargs:
            raise _unresolved(text)
        for keyword in call.kwargs:
            try:
                config[keyword.key] = keyword.value.as_const()
            except nodes.Impossible:
                config[keyword.key] = f"{{{{ the {keyword.key} in config() }}}}"
    return config, _CONFIG.sub("", code)


def _unresolved(text: str, advice: str = "") -> Unconvertible:
    return Unconvertible(f"The Jinja {' '.join(text.split()):.120} cannot be resolved.{advice and ' ' + advice}")


def _parsed(text: str) -> nodes.Node:
    try:
        tree = Environment().parse(text)
    except (TemplateError, RecursionError):
        raise _unresolved(text) from None
    match tree.body:
        case [nodes.Output(nodes=[expression])]:
            return expression
    raise _unresolved(text)


def _value(node: nodes.Node, project: Project, this: Node | None, text: str) -> Any:
    match node:
        case nodes.Const(value=value):
            return value
        case nodes.List(items=items):
            return [_value(item, project, this, text) for item in items]
        case nodes.Filter(name=name, node=inner) if name in _CASTS and inner:
            return _value(inner, project, this, text)
        case nodes.Name(name="this") if this:
            return this
        case nodes.Getattr(node=nodes.Name(name="target"), attr="schema") if project.target_schema:
            return project.target_schema
        case nodes.Call(node=nodes.Name(name=name)):
            given = [_value(argument, project, this, text) for argument in node.args]
            named = {keyword.key: _value(keyword.value, project, this, text) for keyword in node.kwargs}
            if given:
                return _called(name, given, named, project, text)
    raise _unresolved(text)


def _called(function: str, given: list[Any], named: Fields, project: Project, text: str) -> Any:
    first, last = str(given[0]), str(given[-1])
    if function in ("ref", "source"):
        version = str(named.get("version", named.get("v", "")))
        node = project.models.get((last, version)) if function == "ref" else project.sources.get((first, last))
        if node is None:
            raise _unresolved(text, "It is not among the files that were read.")
        return node
    if function not in ("var", "env_var"):
        raise _unresolved(text)
    if first in project.variables:
        return project.variables[first]
    if function == "var" and project.knows_variables and (defaults := [*given[1:], *named.values()]):
        return defaults[0]
    raise _unresolved(text, f"Give --var {first}=VALUE.")
