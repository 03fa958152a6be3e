import logging

import pytest

from airflow_dq_provider.operators.base import DqOperator


@pytest.fixture
def task_log(caplog, monkeypatch):
    """What the operators and the jobs log. Airflow gives an operator a structlog logger, which caplog misses."""
    monkeypatch.setattr(DqOperator, "log", logging.getLogger("task"))
    caplog.set_level("INFO")
    return caplog
