"""PostgreSQL, through psycopg 3."""

from airflow_dq_provider.engines.postgres.engine import PostgresEngine

__all__ = ["PostgresEngine"]
