import pytest

from airflow_dq_provider.engines.base import Engine


@pytest.fixture
def before_statement(monkeypatch):
    """Arranges for an action to be taken once, just before the first statement that has some words."""
    execute = Engine.execute

    def arrange(words, action):
        def watched(engine, statement):
            sql = engine.dialect.render(statement)
            if words in sql:
                monkeypatch.setattr(Engine, "execute", execute)
                action()
            return execute(engine, sql)

        monkeypatch.setattr(Engine, "execute", watched)

    return arrange
