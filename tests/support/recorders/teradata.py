from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.engines.teradata import TeradataEngine
from tests.support.sessions import Server, TeradataSession


def connect(log):
    server = Server(log)
    return TeradataEngine(lambda: TeradataSession(server), Options(tags={"dag": "quality", "task": "check"}))
