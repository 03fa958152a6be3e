"""Which engines the behavioural tests run on, and which tests run on each.

DQ_TEST_ENGINES=duckdb,bigquery   these throwaway engines
DQ_TEST_CONN=dwh                  instead, the warehouse behind one of your Airflow connections
DQ_TEST_UNSAMPLED=1               every case on the BigQuery emulator too
--one-engine                      each case on only one of its engines, as in `make test`
"""

import json
import os
import subprocess
import sys
import zlib
from collections import defaultdict

import pytest

from airflow_dq_provider import engines
from tests.support.postgres import find_binaries

DEFAULT_ENGINES = ["duckdb", "postgres", "teradata_plan", "hana_plan"]

_PRINT_CONNECTION = "import sys, airflow.sdk as a; print('\\n' + a.BaseHook.get_connection(sys.argv[1]).as_json())"


def own_connection():
    """Its fields. Another process reads them from your Airflow, whose settings the tests themselves never see."""
    conn_id = os.environ.get("DQ_TEST_CONN")
    if not conn_id:
        return None
    command, outside_a_task = [sys.executable, "-c", _PRINT_CONNECTION, conn_id], {"_AIRFLOW_PROCESS_CONTEXT": "server"}
    found = subprocess.run(command, env=os.environ | outside_a_task, capture_output=True, text=True)
    if found.returncode:
        raise pytest.UsageError(f"DQ_TEST_CONN: {found.stderr.strip().splitlines()[-1]}")
    fields = os.environ[f"AIRFLOW_CONN_{conn_id.upper()}"] = found.stdout.splitlines()[-1]  # for xdist's workers
    return json.loads(fields)


def engine_names(connection):
    if connection is None:
        return os.environ.get("DQ_TEST_ENGINES", "").replace(",", " ").split() or DEFAULT_ENGINES
    if connection.get("conn_type") not in engines.registered():
        raise pytest.UsageError(f"DQ_TEST_CONN has none of the supported types: {', '.join(engines.registered())}.")
    return [engines.registered()[connection["conn_type"]].module.rpartition(".")[2]]


def select(items, is_own_server, on_one_engine):
    items = [item for item in items if _runs_on_its_engine(item, is_own_server)]
    items = _shared_between_the_plans(items)
    if on_one_engine:
        items = _on_engines_in_turn(items)
    on_bigquery = [item for item in items if _engine(item) == "bigquery" or item.path.name.startswith("test_bigquery")]
    for item in on_bigquery:
        item.add_marker("bigquery")
    if is_own_server:
        return items
    for item in on_bigquery:
        if gap := item.get_closest_marker("emulator_gap"):
            item.add_marker(pytest.mark.xfail(reason=f"emulator: {gap.args[0]}", strict=True))
    left_out = set() if os.environ.get("DQ_TEST_UNSAMPLED") else set(_beyond_the_sample(on_bigquery))
    return [item for item in items if item not in left_out]


def _shared_between_the_plans(items):
    """Teradata's and HANA's plans differ little, so they take seeds in turn, and the tests marked `either_plan`."""
    skips = {"teradata_plan": 0, "hana_plan": 1}

    def turn(item):
        if isinstance(seed := item.callspec.params.get("seed"), int):
            return seed // 2 % 2
        return zlib.crc32(item.originalname.encode()) % 2 if item.get_closest_marker("either_plan") else None

    return [item for item in items if _engine(item) not in skips or turn(item) != skips[_engine(item)]]


def _on_engines_in_turn(items):
    """Each case keeps one of its engines, or those that `always_on` names. A test's cases take them in turn."""
    tests = defaultdict(lambda: defaultdict(list))
    for item in items:
        if _engine(item):
            case = "".join(item.callspec.id.split(_engine(item), 1))
            tests[item.path, item.originalname][case].append(item)
    absent, left_out = None if find_binaries() else "postgres", set()
    for (_, name), cases in tests.items():
        for turn, case in enumerate(cases.values(), zlib.crc32(name.encode())):
            able = [item for item in case if _engine(item) != absent] or case
            always = case[0].get_closest_marker("always_on")
            named = {item for item in able if always and _engine(item) in always.args}
            left_out |= set(case) - (named or {able[turn % len(able)]})
    return [item for item in items if item not in left_out]


def _engine(item):
    return item.callspec.params.get("wh") if hasattr(item, "callspec") else None


def _runs_on_its_engine(item, is_own_server):
    only = item.get_closest_marker("engines")
    if is_own_server and ((only and only.args == ("postgres",)) or "bigquery_connection" in item.fixturenames):
        return False  # these need the throwaway server: they create roles, or read its activity
    return not (only and _engine(item)) or _engine(item) in only.args


def _beyond_the_sample(items):
    cases = defaultdict(list)
    for item in items:
        cases[item.path, item.originalname].append(item)
    for group in cases.values():
        if sampled := group[0].get_closest_marker("sampled"):
            (size,) = sampled.args
            spread = {position * len(group) // size for position in range(size)}
            yield from (item for position, item in enumerate(group) if position not in spread)
