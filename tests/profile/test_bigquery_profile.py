"""BigQuery's own types, and what a profile is billed for."""

import pytest

from airflow_dq_provider.engines.base import Engine
from tests.profile.support import counts, profile

pytestmark = pytest.mark.engines("bigquery")


def test_the_default_estimates_every_type_from_one_scan(wh, monkeypatch):
    wh.sql(
        """CREATE TABLE {data}.typed (
            ratio FLOAT64, vast BIGNUMERIC, price NUMERIC(9, 2), raw BYTES, items ARRAY<INT64>, pair STRUCT<x INT64>,
            document JSON, word STRING(20), seen TIMESTAMP, clock TIME, flag BOOL)""",
        """INSERT INTO {data}.typed VALUES
            (CAST('NaN' AS FLOAT64), 1, 1.5, b'ab', [1, 2], STRUCT(1), JSON '[]', 'abc', '2024-01-01', '10:00:00',
             TRUE),
            (0.25, 3, NULL, NULL, [], NULL, NULL, NULL, NULL, NULL, NULL)""",
    )
    sent, send = [], Engine._wait_for
    monkeypatch.setattr(Engine, "_wait_for", lambda engine, sql: sent.append(sql) or send(engine, sql))
    found = profile(wh, f"{wh.data}.typed")

    assert "".join(sent).count(f"`{wh.data}`.`typed`") == 1
    assert {(row["is_approximate"], row["problem"]) for row in found.values()} == {(True, None)}
    assert [(row["max_val"], row["suggested_type"]) for row in found.values()] == [
        ("0.25", "FLOAT64"),
        ("3", "INT64"),
        ("1.5", "NUMERIC(2,1)"),
        ("2", "BYTES(2)"),
        ("2", "ARRAY<INT64>"),
        (None, found["pair"]["data_type"]),
        (None, "JSON"),
        ("3", "STRING(3)"),
        ("2024-01-01 00:00:00+00", "TIMESTAMP"),
        ("10:00:00", "TIME"),
        ("1", "BOOL"),
    ]
    assert (found["ratio"]["nan_vals"], counts(found["document"])) == (1, (2, 1, 1))
    assert found["word"]["top_values"] == [{"value": "abc", "count": 1}]


@pytest.mark.parametrize("name", ["t", "v"])
def test_tables_and_views_can_be_sampled(wh, name):
    table = wh.create("t", "n int", [(1,), (2,)])
    wh.sql(f"CREATE VIEW {{data}}.v AS SELECT * FROM {table}")
    found = profile(wh, f"{wh.data}.{name}", sample_percent=99, where=f"{name}.n > 1")["n"]
    assert (found["total_count"], found["max_val"], found["problem"]) in [(1, "2", None), (0, None, None)]
