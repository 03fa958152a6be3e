"""Data quality inside the warehouse, as an Apache Airflow provider."""

from typing import Any


def get_provider_info() -> dict[str, Any]:
    return {
        "package-name": "airflow-dq-provider",
        "name": "Data quality",
        "description": "Finds, holds back and repairs bad data inside the warehouse.",
        "operators": [{"integration-name": "Data quality", "python-modules": ["airflow_dq_provider.operators"]}],
    }
