from airflow_dq_provider.cli import app

app(prog_name="dq")
