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
                    },
                    "allow_changes": {
                        "description": "The stores, written as in `connections`, in which the pages may waive errors "
                        "and edit rules. A user also needs permission to edit the connection.",
                        "version_added": "0.2.0",
                        "type": "string",
                        "example": "dwh",
                        "default": "",
                    },
                    "allow_sql": {
                        "description": "Those of `allow_changes` whose rules may be given SQL in the editor, or the "
                        "name of another table or connection. That SQL runs with the connection's rights.",
                        "version_added": "0.2.0",
                        "type": "string",
                        "example": "dwh",
                        "default": "",
                    },
                    "try_seconds": {
                        "description": "How long the editor may try a rule before its query is stopped.",
                        "version_added": "0.2.0",
                        "type": "float",
                        "example": None,
                        "default": "30",
                    },
                },
            }
        },
    }
