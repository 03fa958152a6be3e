import os
import tempfile

# Before anything imports Airflow.
_HOME = tempfile.TemporaryDirectory(prefix="dq-bench-")
os.environ.update(AIRFLOW_HOME=_HOME.name, AIRFLOW__LOGGING__LOGGING_LEVEL="CRITICAL")
