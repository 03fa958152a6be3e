"""Keeps `render_template_as_native_obj` from rewriting text: Jinja would read +4930 as 4930, and 1,5 as a pair."""

import ast
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from airflow.sdk import BaseOperator
from jinja2 import Environment, Undefined
from jinja2.nativetypes import NativeEnvironment

#: A template that quotes its result, so that Jinja's reading gives the text.
_QUOTES_ITSELF = re.compile(r"""(?s)(['"]).*\{[{%].*\1|.*\|\s*(tojson|pprint)\b.*""")


class KeepsText(BaseOperator):
    """A template that gives an object still gives it. One that gives text gives that text, as without the setting."""

    def _do_render_template_fields(
        self, parent: Any, template_fields: Iterable[str], context: Any, jinja_env: Environment, seen_oids: set[int]
    ) -> None:
        # Our arguments are parsed from text. A hook's parameters, and a subclass's own fields, are not.
        ours = (cls for cls in type(self).__mro__ if cls.__module__.startswith(f"{__package__}."))
        parsed = {name for cls in ours for name in vars(cls).get("template_fields", ())} - {"hook_params"}
        for name in template_fields:
            environment: Any = jinja_env
            if isinstance(jinja_env, NativeEnvironment) and parent is self and name in parsed:
                environment = jinja_env.overlay()
                environment.dq_keeps_text = True
            super()._do_render_template_fields(parent, [name], context, environment, seen_oids)

    def render_template(
        self, content: Any, context: Any, jinja_env: Environment | None = None, seen_oids: set[int] | None = None
    ) -> Any:
        is_template = isinstance(content, str) and id(content) not in (seen_oids or ())
        if is_template and jinja_env and hasattr(jinja_env, "dq_keeps_text"):
            is_file = content.endswith(tuple(self.template_ext))
            if not (is_file or _QUOTES_ITSELF.fullmatch(content)):
                return _joined(list(jinja_env.from_string(content).generate(context)))
        return super().render_template(content, context, jinja_env, seen_oids)


def _joined(parts: list[Any]) -> Any:
    if not parts:
        return None
    if len(parts) == 1 and not isinstance(parts[0], str | Undefined):
        return parts[0]
    text = "".join(map(str, parts))
    if text.startswith("("):  # the one form of a list that arguments do not read from text
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            if isinstance(items := ast.literal_eval(text), tuple):
                return items
    return text
