from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from airflow_dq_provider.jobs.arguments import Arguments
from airflow_dq_provider.operators.base import DqOperator

if TYPE_CHECKING:
    from airflow_dq_provider.store.base import Store
    from airflow_dq_provider.store.runs import Run


class _Report(Arguments):
    path: Path
    show_values: bool = True


class ReportOperator(DqOperator):
    """Write the data quality pages as one self-contained HTML file. It only reads the store.

    Returns ``dq_run_id``, ``path``, ``pages`` and ``bytes``.

    :param path: The file to write, on the worker. One that exists is replaced.
    :param show_values: False leaves out keys and values, for a report that is passed on.
    """

    _spec = _Report
    template_fields: Sequence[str] = (*DqOperator.template_fields, *_Report.model_fields)

    def __init__(self, *, path: PathLike[str] | str, show_values: bool | str = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.path = path
        self.show_values = show_values

    def perform(self, store: Store, run: Run) -> dict[str, Any]:
        from airflow_dq_provider.report.file import write_report

        spec = self.arguments(_Report)
        sizes = write_report(store, spec.path, spec.show_values)
        self.log.info("Wrote %s", spec.path)
        return {"dq_run_id": run.id, "path": str(spec.path), **sizes}
