"""The 336,776 flights of nycflights13, on DuckDB or PostgreSQL."""

import tempfile
from pathlib import Path

from airflow_dq_provider.cli.demo.flights import ADD_STATUS, TABLE, extract_csv
from tests.support.postgres import postgres_session


def load_flights(wh, schema=None):
    """Returns the table's name. It has a `status` column of zeros after those of the data."""
    name = f"{schema or wh.data}.flights"
    wh.sql(TABLE.format(name=name))
    with tempfile.TemporaryDirectory() as directory:
        csv = extract_csv(Path(directory))
        if wh.name == "postgres":
            with (
                postgres_session(wh) as session,
                session.cursor().copy(f"COPY {name} FROM STDIN CSV HEADER NULL 'NA'") as copy,
            ):
                copy.write(csv.read_bytes())
        else:
            wh.sql(f"INSERT INTO {name} FROM read_csv('{csv}', nullstr = 'NA', all_varchar = true)")
    wh.sql(ADD_STATUS.format(name=name), f"ANALYZE {name}")
    return name
