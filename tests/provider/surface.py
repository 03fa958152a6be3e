"""What users can rely on, as data. `python -m tests.provider.surface` prints it, to pin a release."""

import inspect
import json
import re
from importlib import import_module

import typer.main

import airflow_dq_provider
from airflow_dq_provider import cli, operators

REQUIRED = "required"
_OPERATOR_MODULES = [
    "approval",
    "backfills",
    "base",
    "catalog",
    "dates",
    "history",
    "profile",
    "project",
    "prune",
    "report",
    "rules",
    "scrub",
    "templating",
]
_PUBLIC_MODULES = ["errors", "report.links", "report.plugin"]
#: What the operators call, under the paths that docs/operators.md lists.
_CALLED = {
    "engines": ["connect"],
    "engines.base": ["Options"],
    "store.base": ["Store"],
    "store.runs": ["Run"],
    "jobs.catalog.job": ["discover", "changes"],
    "jobs.catalog.scope": ["Discovery"],
    "jobs.dates.plan": ["plan_scan"],
    "jobs.dates.scan": ["scan_chunk"],
    "jobs.dates.summary": ["summarize", "describe"],
    "jobs.dates.spec": ["Planning", "PlanSettings", "Scanning", "Summarizing"],
    "jobs.history.job": ["merge_history"],
    "jobs.history.spec": ["HistoryMerge"],
    "jobs.profile.job": ["profile_table"],
    "jobs.profile.spec": ["Profiling"],
    "jobs.profile.tables": ["choose_tables", "TableChoice"],
    "jobs.prune": ["prune", "Pruning"],
    "jobs.rules.job": ["check_rules"],
    "jobs.rules.spec": ["RuleCheck"],
    "jobs.scrub.job": ["scrub"],
    "jobs.scrub.spec": ["Scrub"],
    "report.file": ["write_report"],
}


def operator_classes():
    return {name: getattr(operators, name) for name in operators.__all__ if name.endswith("Operator")}


def parameters(operator):
    """Its own arguments, then those of its bases up to Airflow's."""
    ours = [kind for kind in operator.__mro__ if kind.__module__.startswith("airflow_dq_provider.")]
    return {name: each for kind in ours for name, each in own_parameters(kind).items()}


def own_parameters(operator):
    if "__init__" not in vars(operator):
        return {}
    signature = inspect.signature(operator.__init__)
    return {name: each for name, each in signature.parameters.items() if each.kind is each.KEYWORD_ONLY}


def commands(command=None, path="dq"):
    command = command or typer.main.get_command(cli.app)
    if not hasattr(command, "commands"):
        return {path: command}
    return {
        name: each for word, sub in command.commands.items() for name, each in commands(sub, f"{path} {word}").items()
    }


def _plain(default):
    return REQUIRED if default is inspect.Parameter.empty else json.loads(json.dumps(default, default=str))


def _defined_in(module):
    """Without what it merely imports."""
    source = inspect.getsource(module)
    defined = re.findall(r"^(?:class |def |(?=[A-Z_]{2,} = ))([A-Za-z]\w*)", source, re.MULTILINE)
    return sorted({*defined, *getattr(module, "__all__", ())})


def import_paths():
    below = [f"operators.{name}" for name in _OPERATOR_MODULES]
    modules = {name: import_module(f"airflow_dq_provider.{name}") for name in ["operators", *below, *_PUBLIC_MODULES]}
    return {**{name: _defined_in(module) for name, module in modules.items()}, **_CALLED}


def arguments():
    return {
        name: {argument: _plain(each.default) for argument, each in parameters(operator).items()}
        for name, operator in operator_classes().items()
    }


def flags():
    return {
        name: {
            flag: REQUIRED if each.required else _plain(each.default)
            for each in command.params
            for flag in (*each.opts, *each.secondary_opts, *filter(None, [each.envvar]))
        }
        for name, command in commands().items()
    }


def routes():
    from fastapi.openapi.utils import get_openapi

    from airflow_dq_provider.report.web import app

    paths = get_openapi(title="pages", version="1", routes=app.routes)["paths"]
    return {
        path: {each["name"]: each["required"] for each in methods["get"].get("parameters", ())}
        for path, methods in paths.items()
        if "get" in methods
    }


def configuration():
    sections = airflow_dq_provider.get_provider_info()["config"]
    return {name: {option: each["default"] for option, each in sections[name]["options"].items()} for name in sections}


if __name__ == "__main__":
    parts = (import_paths, arguments, flags, routes, configuration)
    print(json.dumps({part.__name__: part() for part in parts}, indent=1))
