import pytest


@pytest.fixture
def wh(wh):
    """With one session left open, DuckDB does not read and checkpoint its file at every other connection."""
    with wh.engine():
        yield wh


@pytest.fixture
def tables(wh):
    from tests.history.tables import Tables

    return Tables(wh)
