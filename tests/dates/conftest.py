import pytest

from airflow_dq_provider.engines.base import Engine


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
