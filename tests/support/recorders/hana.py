from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.engines.hana import HanaEngine
from tests.support.sessions import HanaSession, Server


def connect(log):
    server = Server(log)
    return HanaEngine(lambda: HanaSession(server), Options(tags={"dag": "quality", "task": "check"}))
