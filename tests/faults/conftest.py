from contextlib import ExitStack
from unittest.mock import patch

import pytest

from airflow_dq_provider.engines.base import Engine
from tests.support.warehouse import Warehouse


@pytest.fixture
def clean(wh, kind):
    """The job after one undisturbed run, in schemas of its own."""
    with ExitStack() as keeper:
        job = kind(Warehouse(wh.name, wh.conn_id, keeper))
        job.before = job.users_rows()
        with patch.object(Engine, "_wait_for", autospec=True, side_effect=Engine._wait_for) as sent:
            job.result = job.run()
        job.after, job.statements = job.users_rows(), sent.call_count
    return job
