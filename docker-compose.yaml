# Airflow with PostgreSQL as its metadata database and as the sample warehouse. For trying things out only.
name: airflow-dq-provider

services:
  postgres:
    image: postgres:16
    environment:
      POSTGRES_USER: dq
      POSTGRES_PASSWORD: dq
      POSTGRES_DB: airflow
    ports:
      - 127.0.0.1:${DQ_POSTGRES_PORT:-5433}:5432
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./docker/warehouse.sql:/docker-entrypoint-initdb.d/warehouse.sql:ro
    healthcheck:
      # Over TCP, because the server that runs the first-start scripts listens on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dq, --dbname, warehouse]
      interval: 5s
      retries: 20

  airflow:
    image: apache/airflow:3.3.2-python3.11
    entrypoint: [/usr/bin/dumb-init, --single-child, --, bash, /opt/project/docker/start.sh]
    command: [--host, 0.0.0.0, --port, "${DQ_PORT:-8080}", --directory, /opt/airflow/dq-up]
    environment:
      DQ_METADATA: postgresql://dq:dq@postgres:5432/airflow
      DQ_WAREHOUSE: postgresql://dq:dq@postgres:5432/warehouse
    ports:
      - 127.0.0.1:${DQ_PORT:-8080}:${DQ_PORT:-8080}
    volumes:
      - .:/opt/project:ro
    depends_on:
      postgres:
        condition: service_healthy
    stop_grace_period: 1m
    healthcheck:
      test: [CMD, curl, --fail, "http://127.0.0.1:${DQ_PORT:-8080}/api/v2/monitor/health"]
      interval: 10s
      start_period: 5m

volumes:
  postgres:
