from functools import partialmethod

import pytest

from airflow_dq_provider.engines.base import Engine


@pytest.fixture
def before_statement(monkeypatch):
    """Arranges for an action to be taken once, just before the first statement that has some words."""
    senders = {"execute": Engine.execute, "queue": Engine.queue}

    def arrange(words, action):
        def watched(engine, statement, name):
            sql = engine.dialect.render(statement)
            if words in sql:
                for each, send in senders.items():
                    monkeypatch.setattr(Engine, each, send)
                engine.flush()
                action()
            return senders[name](engine, sql)

        for name in senders:
            monkeypatch.setattr(Engine, name, partialmethod(watched, name=name))

    return arrange
