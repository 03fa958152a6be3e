"""A `where` that is kept in a `.sql` file."""

from collections.abc import Iterable, Sequence
from typing import Any

from jinja2 import DictLoader, Environment, TemplateNotFound

from airflow_dq_provider.operators.base import DqOperator


class WhereOperator(DqOperator):
    """The base of the operators whose `where` may name a file on the DAG's template search path.

    Airflow would take every text that ends in `.sql` for such a file, and so also a table `etl.sql` or a rule's value.
    A subclass that sets its own `template_ext` gets Airflow's way.
    """

    template_ext: Sequence[str] = (".sql",)
    where: str | None

    @property
    def _reads_only_where(self) -> bool:
        return self.template_ext is WhereOperator.template_ext

    def resolve_template_files(self) -> None:
        if not self._reads_only_where:
            return super().resolve_template_files()
        self._read_where()
        return self.prepare_template()

    def _do_render_template_fields(
        self, parent: Any, template_fields: Iterable[str], context: Any, jinja_env: Environment, seen_oids: set[int]
    ) -> None:
        # A mapped task is built only now. What it got from an XCom is among the seen, and is never a template.
        if parent is self and self._reads_only_where and id(self.where) not in seen_oids:
            self._read_where(jinja_env)
        super()._do_render_template_fields(parent, template_fields, context, jinja_env, seen_oids)

    def render_template(
        self, content: Any, context: Any, jinja_env: Environment | None = None, seen_oids: set[int] | None = None
    ) -> Any:
        if self._reads_only_where and self._ends_like_a_file(content) and id(content) not in (seen_oids or ()):
            jinja_env = jinja_env or self.get_template_env()
            content += f"{jinja_env.comment_start_string} no file {jinja_env.comment_end_string}"
        return super().render_template(content, context, jinja_env, seen_oids)

    def _ends_like_a_file(self, value: Any) -> bool:
        return isinstance(value, str) and value.endswith(tuple(self.template_ext))

    def _read_where(self, jinja_env: Environment | None = None) -> None:
        """Without such a file it stays SQL, as in `kind = jobs.sql`."""
        if not (isinstance(self.where, str) and self._ends_like_a_file(self.where)):
            return
        jinja_env = jinja_env or self.get_template_env()
        try:
            self.where = (jinja_env.loader or DictLoader({})).get_source(jinja_env, self.where)[0]
        except TemplateNotFound:
            if " " not in self.where:
                self.log.warning("`where`: no file %s is on the template search path, so it is run as SQL.", self.where)
