"""The question whether to apply a previewed cleaning. It is apart, so that other DAG files need not load its base."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException
from airflow.providers.standard.operators.hitl import ApprovalOperator
from airflow.sdk import XComArg

from airflow_dq_provider.errors import ConfigError, DqError
from airflow_dq_provider.jobs.arguments import SessionArguments
from airflow_dq_provider.report.links import store_page_url

if TYPE_CHECKING:
    from airflow_dq_provider.store.base import Store

_SESSION = ("conn_id", "store_schema", "lock_timeout", "hook_params")


class ApproveScrubOperator(ApprovalOperator):
    """Airflow's ``ApprovalOperator`` for a preview: the question links to its page, and the store keeps the answer.

    Import it from ``airflow_dq_provider.operators.approval``. It takes ``ApprovalOperator``'s arguments, and of those
    that the other operators share, only these.

    :param preview: The output of a ``ScrubOperator`` that did not apply.
    :param conn_id: As that task has it.
    :param store_schema: As that task has it.
    :param lock_timeout: Seconds to wait for other writers to the store.
    :param hook_params: Keyword arguments for the connection's hook.
    """

    template_fields = (*ApprovalOperator.template_fields, "preview", *_SESSION)

    def __init__(
        self,
        *,
        preview: XComArg | Mapping[str, Any],
        conn_id: str = "duckdb_default",
        store_schema: str = "dq",
        lock_timeout: float | str = 600,
        hook_params: Mapping[str, Any] | str | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.preview = preview
        self.conn_id = conn_id
        self.store_schema = store_schema
        self.lock_timeout = lock_timeout
        self.hook_params = hook_params

    def execute(self, context: Any) -> Any:
        from airflow_dq_provider.jobs.scrub.decisions import previewed_at, record

        with self._store_of_preview() as (store, preview):  # so that a mistake shows before anyone is asked
            record(store, preview["dq_run_id"], "asked", None)
            at = previewed_at(store, preview["dq_run_id"])
            page = store_page_url(self.conn_id, self.store_schema, "cleaning", run=preview["dq_run_id"])
        counts = f"**{preview['cells_changed']:,}** cells in **{preview['rows_changed']:,}** rows"
        # Airflow keeps the text of a task's first question through every clear.
        question = (
            f"As previewed at {at:%Y-%m-%d %H:%M} UTC, it would change {counts}. [See the preview]({page}), with "
            "samples before and after. If it has run again since, only that page shows what you approve."
        )
        if preview.get("unique_conflicts"):
            question += " **Applying it would fail on a UNIQUE constraint.**"
        self.body = "\n\n".join(filter(None, (self.body, question)))
        return super().execute(context)

    def execute_complete(self, context: Any, event: dict[str, Any]) -> Any:
        from airflow_dq_provider.jobs.scrub.decisions import answer

        # First, because a rejection ends the task with an exception. An event with an error has no answer.
        if chosen := event.get("chosen_options"):
            self.validate_chosen_options(chosen)
            user = (event.get("responded_by_user") or {}).get("name")
            with self._store_of_preview() as (store, preview):
                answer(store, preview["dq_run_id"], chosen[0] == self.APPROVE, user)
        return super().execute_complete(context, event)

    @contextmanager
    def _store_of_preview(self) -> Iterator[tuple[Store, Mapping[str, Any]]]:
        from airflow_dq_provider.engines import connect
        from airflow_dq_provider.engines.base import Options
        from airflow_dq_provider.jobs.scrub.decisions import previewed_at
        from airflow_dq_provider.store.base import Store

        try:
            session = SessionArguments.parse({name: getattr(self, name) for name in _SESSION})
            if not (isinstance(self.preview, Mapping) and "cells_changed" in self.preview):
                raise ConfigError("`preview`: Pass the output of a ScrubOperator.")
            with connect(
                session.conn_id, Options(session.lock_timeout, {"task": self.task_id}, session.hook_params)
            ) as engine:
                store = Store(engine, session.store_schema)
                previewed_at(store, self.preview["dq_run_id"])
                yield store, self.preview
        except DqError as error:
            raise (AirflowException if error.retryable else AirflowFailException)(str(error)) from error
