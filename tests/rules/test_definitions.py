"""Each check is defined in one place, which DAG files can afford to import."""

import subprocess
import sys

import pytest

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.definitions import CHECKS, CheckFields, Condition, Definition
from airflow_dq_provider.jobs.checks.model import Rule
from airflow_dq_provider.store.rules import RULES
from tests.rules.orders import Orders


def test_a_definition_is_all_that_a_new_check_needs(wh, monkeypatch):
    def multiple_of(check, value, context):
        return Condition(value.sql % check.value == 0, value.sql % check.value != 0)

    monkeypatch.setitem(CHECKS, "multiple_of", Definition(multiple_of, needs=[["value"]]))
    orders, rule = Orders(wh, (1, "a", 1, 10), (2, "b", 1, 11)), {"id": 1, "column": "amount", "check": "multiple_of"}
    with pytest.raises(ConfigError, match="multiple_of needs `value`"):
        Rule.parse(rule)
    orders.check(rules=[{**rule, "value": 5}])
    assert orders.statuses() == [1, 6]


def test_every_field_belongs_to_a_check_and_can_be_stored():
    used = {"check"}.union(*(definition.fields for definition in CHECKS.values()))
    assert used == CheckFields.model_fields.keys() <= RULES.columns.keys()


def test_the_models_load_no_engine_or_large_library():
    script = (
        "import sys, airflow_dq_provider.jobs.checks.model, airflow_dq_provider.jobs.rules.spec; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pycountry", "dateutil", "bs4", "airflow_dq_provider.engines"}.intersection(loaded)
