import pytest


@pytest.fixture
def tables(wh):
    from tests.history.tables import Tables

    return Tables(wh)
