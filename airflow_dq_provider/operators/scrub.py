from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.arguments import SessionArguments
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.operators.base import DqOperator
from airflow_dq_provider.operators.mistakes import Unrendered
from airflow_dq_provider.operators.paths import beside_dag
from airflow_dq_provider.operators.sql_files import WhereOperator
from airflow_dq_provider.operators.templating import protected
from airflow_dq_provider.report.links import store_page_url

if TYPE_CHECKING:
    from airflow_dq_provider.jobs.scrub.job import Outcome
    from airflow_dq_provider.store.base import Store
    from airflow_dq_provider.store.runs import Run


class ScrubOperator(WhereOperator):
    """Clean a table's cells with ordered rules. By default it only previews; what it applies can be undone.

    Returns ``dq_run_id``, ``rows_changed``, ``cells_changed`` and ``applied``, and with ``preview_run_id`` or
    ``undo_run_id`` also ``cells_skipped``. A preview that would break a UNIQUE constraint adds ``unique_conflicts``.

    :param table: ``schema.table``.
    :param key: The columns that identify a row. With the id of a preview or a run to undo, they are that run's.
    :param cleaning: A list of cleaning rules. Or give ``rules_file``.
    :param rules_file: A YAML file with a ``cleaning`` section, or a CSV file. It may be beside the DAG's.
    :param rule_ids: Run only these rules. An empty list is refused.
    :param where: SQL, or a ``.sql`` file, that narrows the rows.
    :param apply: Write the changes. Otherwise they are only counted and sampled.
    :param preview_run_id: The ``dq_run_id`` of a preview. Only its cells are changed, where they still hold the
        previewed value. Rules may be left out, and must otherwise be the preview's. A blank id is refused.
    :param undo_run_id: The ``dq_run_id`` of a run to undo, in place of running rules. It too needs ``apply``.
    :param force: Undo by key and value alone, even in rows that are not recognised as the cleaned ones.
    :param max_changed_rate: Refuse the run if it would change a larger share of the rows.
    :param samples: How many cells to store, for the run's page, with their values before and after.
    :param vars: The values of ``${name}`` in the rules and in these arguments. They win over a file's own.
    :param log_values: Also write the samples, and the keys in a refusal, to the task's log. Anyone who may read the
        DAG's logs then sees them.
    """

    _spec = Scrub
    template_fields: Sequence[str] = (*DqOperator.template_fields, *Scrub.model_fields)
    template_fields_renderers = {"cleaning": "json", "where": "sql"}  # noqa: RUF012

    def __init__(
        self,
        *,
        table: str,
        key: Sequence[str] | str | None = None,
        cleaning: Sequence[Mapping[str, Any]] | str | None = None,
        rules_file: PathLike[str] | str | None = None,
        rule_ids: Sequence[str | int] | str | None = None,
        where: str | None = None,
        apply: bool | str = False,
        preview_run_id: str | None = None,
        undo_run_id: str | None = None,
        force: bool | str = False,
        max_changed_rate: float | str | None = None,
        samples: int | str = 20,
        vars: Mapping[str, Any] | str | None = None,
        log_values: bool | str = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.table = table
        self.key = key
        self.cleaning = protected(cleaning)
        self.rules_file = rules_file
        self.rule_ids = rule_ids
        self.where = where
        self.apply = apply
        self.preview_run_id = preview_run_id
        self._needs_preview = preview_run_id is not None
        self.undo_run_id = undo_run_id
        self.force = force
        self.max_changed_rate = max_changed_rate
        self.samples = samples
        self.vars = vars
        self.log_values = log_values

    @classmethod
    def _mistakes(cls, arguments: Unrendered) -> Iterator[str]:
        yield from super()._mistakes(arguments)
        if arguments.has("cleaning"):
            from airflow_dq_provider.jobs.scrub.rule import CleaningRule

            yield from arguments.entry_mistakes("cleaning", CleaningRule, _is_surely_active)

    def perform(self, store: Store, run: Run) -> dict[str, Any]:
        from airflow_dq_provider.jobs.scrub.job import scrub
        from airflow_dq_provider.jobs.scrub.result import Unsafe

        if self._needs_preview and self.preview_run_id is None:  # what an absent XCom renders to
            self.preview_run_id = ""
        spec = self.arguments(Scrub)
        if spec.rules_file and not spec.undo_run_id:
            spec = spec.model_copy(update={"rules_file": beside_dag(spec.rules_file, self.get_dag())})
        session = self.arguments(SessionArguments)
        page = store_page_url(session.conn_id, session.store_schema, "cleaning", run=run.id)
        self.log.info("This run's page, with samples of the values before and after: %s", page)
        try:
            outcome = scrub(store, run, spec)
        except Unsafe as refusal:
            if spec.log_values:
                raise
            raise ConfigError(f"{refusal.without_keys} Sample keys are in dq_runs.message, and at {page}") from None
        self._describe(outcome, spec.log_values)
        return outcome.summary

    def _describe(self, outcome: Outcome, with_values: bool) -> None:
        from airflow_dq_provider.jobs.scrub.result import SkipReason

        self.log.info("::group::The SQL that applies the changes")
        self.log.info("%s", outcome.sql)
        self.log.info("::endgroup::")
        for sample in outcome.samples if with_values else ():
            line = "{row_key!r}, {column_name}: {old_value!r} -> {new_value!r} ({rule_ids}, {outcome})"
            if reason := sample["skip_reason"]:
                line += ": {skip_reason}" + ", now {present_value!r}" * (reason != SkipReason.GONE)
            self.log.info("%s", line.format_map(sample))
        if outcome.summary["applied"]:
            self.log.info("Each change is in %s.", outcome.change_table)
        else:
            self.log.info("This was a preview, and nothing was changed. To write the changes, set apply=True.")
        if skipped := outcome.summary.get("cells_skipped"):
            self.log.warning("Cells that were skipped, and stay as they are: %d", skipped)


def _is_surely_active(rule: Any) -> bool:
    """A cleaning rule that is not active is not read, so that it can be a draft."""
    fields = rule.items() if isinstance(rule, Mapping) else ()
    return all(value is True for name, value in fields if str(name).strip().lower() == "active")
