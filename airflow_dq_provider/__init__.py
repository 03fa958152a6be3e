"""Data quality inside the warehouse, as an Apache Airflow provider."""

from typing import Any


def get_provider_info() -> dict[str, Any]:
    return {
        "package-name": "airflow-dq-provider",
        "name": "Data quality",
        "description": "Finds, holds back and repairs bad data inside the warehouse.",
        "operators": [{"integration-name": "Data quality", "python-modules": ["airflow_dq_provider.operators"]}],
        "extra-links": ["airflow_dq_provider.report.links.ResultLink"],
        "config": {
            "data_quality": {
                "description": "The data quality pages in Airflow's UI.",
                "options": {
                    "connections": {
                        "description": "The stores that the pages read, with commas between them. Each is a "
                        "connection id, followed by a colon and the schema if that is not dq.",
                        "version_added": "0.1.0",
                        "type": "string",
                        "example": "dwh, lake:quality",
                        "default": "",
                    }
                },
            }
        },
    }
