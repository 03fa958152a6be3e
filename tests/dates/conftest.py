from contextlib import ExitStack

import pytest

from airflow_dq_provider.engines.base import Engine


@pytest.fixture(autouse=True)
def kept_open(request):
    """A scan is four tasks, and opening and closing a DuckDB file for each takes half its time."""
    with ExitStack() as stack:
        if "wh" in request.fixturenames and (wh := request.getfixturevalue("wh")).connection["conn_type"] == "duckdb":
            stack.enter_context(wh.engine())
        yield stack


@pytest.fixture
def watch(monkeypatch):
    """Has a function called with the engine and the SQL of each statement, just before it is sent."""
    execute = Engine.execute

    def arrange(watcher):
        def watched(engine, statement):
            sql = engine.dialect.render(statement)
            watcher(engine, sql)
            return execute(engine, sql)

        monkeypatch.setattr(Engine, "execute", watched)

    return arrange
