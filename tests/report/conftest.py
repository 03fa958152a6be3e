from datetime import timedelta

import pytest
from fastapi.testclient import TestClient

from airflow_dq_provider.store.base import now
from tests.report.visitor import Visitor


@pytest.fixture(scope="session")
def server(airflow_db):
    from airflow.api_fastapi.app import create_app

    return create_app(apps="core")


@pytest.fixture
def visitor(server, wh, monkeypatch):
    """Makes a visitor of one of Airflow's roles, or with None one who has not logged in."""
    from airflow.api_fastapi.app import get_auth_manager
    from airflow.api_fastapi.auth.managers.simple.user import SimpleAuthManagerUser

    monkeypatch.setenv("AIRFLOW__DATA_QUALITY__CONNECTIONS", f"{wh.conn_id}:{wh.store}")

    def visitor(role="admin", name=None):
        token = role and get_auth_manager().generate_jwt(SimpleAuthManagerUser(username=name or role, role=role))
        return Visitor(TestClient(server, headers={"Authorization": f"Bearer {token}"} if role else {}))

    return visitor


@pytest.fixture
def admin(visitor):
    return visitor("admin")


@pytest.fixture
def steward(visitor, wh, monkeypatch):
    """Ann, who may change the store."""
    monkeypatch.setenv("AIRFLOW__DATA_QUALITY__ALLOW_CHANGES", f"{wh.conn_id}:{wh.store}")
    return visitor("op", "ann")


@pytest.fixture
def permit(server, monkeypatch):
    """Narrows every role's permissions, as an auth manager with grants on single DAGs and connections would."""
    from airflow.api_fastapi.app import get_auth_manager

    def permit(kind, decides):
        def is_authorized(*, method, details=None, **_):
            return decides(method, details and (details.id if kind == "dag" else details.conn_id))

        monkeypatch.setattr(get_auth_manager(), f"is_authorized_{kind}", is_authorized)

    return permit


@pytest.fixture
def later(monkeypatch):
    """Sets the pages' clock forward."""

    def later(**span):
        for module in ("standing", "rhythms", "scheduler"):
            monkeypatch.setattr(f"airflow_dq_provider.report.{module}.now", lambda: now() + timedelta(**span))

    return later
