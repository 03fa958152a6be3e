"""An argument is written down in an operator, its docstring, its spec and a command. They must agree."""

import re

import pytest
from pydantic import TypeAdapter

from airflow_dq_provider import operators
from airflow_dq_provider.engines.base import Options
from airflow_dq_provider.operators.base import DqOperator, SessionArguments
from tests.provider.surface import commands, operator_classes, own_parameters

OPERATORS = pytest.mark.parametrize("operator", [DqOperator, *operator_classes().values()], ids=lambda o: o.__name__)
#: Airflow's own arguments, to which an operator gives another default.
AIRFLOWS = {"trigger_rule"}
#: Required, though the spec takes None: that is what Airflow gives for scans that were skipped.
REQUIRED_BUT_MAY_BE_NONE = {"scans"}

#: Each command's operators, their arguments that it lacks, and its options that they lack.
COMMANDS = {
    "dq check": (["RuleCheckOperator"], {"rules"}, {"dry_run"}),
    "dq catalog": (["DiscoverCatalogOperator"], set(), {"limit"}),
    "dq dates scan": (
        ["DiscoverCatalogOperator", "PlanDateScanOperator", "ScanDatesOperator", "SummarizeDateScanOperator"],
        {"catalog", "chunks", "chunk", "scans"},
        set(),
    ),
    "dq profile": (["ProfileTableOperator"], set(), set()),
    "dq scrub": (["ScrubOperator"], {"cleaning", "log_values"}, {"show_sql"}),
    "dq merge": (["HistoryMergeOperator"], set(), {"dry_run"}),
    "dq prune": (["PruneStoreOperator"], set(), {"dry_run"}),
    "dq report": (["ReportOperator"], set(), set()),
}
#: Released defaults that differ from the operator's. None stands for the setting of the table's last check.
OWN_DEFAULTS = {
    "dq check": {
        **dict.fromkeys(["passed_status", "error_status", "held_status", "store_values"]),
        "max_failed_rate": 0,
    },
    "dq report": {"path": "dq-report.html"},
}
CONNECTING = {"conn", "store_schema", "lock_timeout", "timezone", "session_timezone", "as_json"}


def spec_of(operator):
    return SessionArguments if operator is DqOperator else operator._spec


def meaning(spec, name, default):
    """What a job gets when this is given for the field."""
    if default is None:
        return spec.model_fields[name].get_default(call_default_factory=True)
    return TypeAdapter(spec.model_fields[name].rebuild_annotation()).validate_python(default)


@OPERATORS
def test_an_operator_has_the_arguments_and_defaults_of_its_spec(operator):
    spec, parameters = spec_of(operator), own_parameters(operator)
    assert parameters.keys() - AIRFLOWS == spec.model_fields.keys()
    assert set(operator.template_fields) == {*SessionArguments.model_fields, *spec.model_fields}
    for name, field in spec.model_fields.items():
        default = parameters[name].default
        if default is parameters[name].empty:
            assert field.is_required() or name in REQUIRED_BUT_MAY_BE_NONE, name
        elif name != "conn_id":  # a blank one is refused, and does not fall back
            assert not field.is_required(), name
            assert meaning(spec, name, default) == meaning(spec, name, None), name


def test_an_engine_waits_as_long_as_an_operator():
    assert own_parameters(DqOperator)["lock_timeout"].default == Options().lock_timeout


@OPERATORS
def test_every_argument_is_described_in_order(operator):
    assert re.findall(r":param (\w+):", operator.__doc__) == list(own_parameters(operator))


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_has_the_arguments_and_defaults_of_its_operators(name):
    kinds, lacks, adds = COMMANDS[name]
    specs = {field: spec for kind in kinds for spec in [getattr(operators, kind)._spec] for field in spec.model_fields}
    options = {option.name: option for option in commands()[name].params if option.name not in CONNECTING}
    assert (specs.keys() - options.keys(), options.keys() - specs.keys()) == (lacks, adds)

    differing = {}
    for field in specs.keys() & options.keys():
        spec, option = specs[field], options[field]
        if option.required or spec.model_fields[field].is_required():
            agrees = option.required == spec.model_fields[field].is_required()
        else:
            is_remembered = (
                name == "dq check" and option.default is None and meaning(spec, field, None) not in (None, [])
            )
            agrees = not is_remembered and meaning(spec, field, option.default) == meaning(spec, field, None)
        if not agrees:
            differing[field] = str(option.default) if field == "path" else option.default
    assert differing == OWN_DEFAULTS.get(name, {})
