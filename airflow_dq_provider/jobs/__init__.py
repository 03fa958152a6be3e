"""The jobs. Each has one SQL plan for every engine, and knows nothing of Airflow."""
