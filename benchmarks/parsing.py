"""What a DAG file pays for the operators, beside common.sql's. Each round is a new process with Airflow loaded."""

import statistics
import subprocess
import sys

ROUNDS = 9
TASKS, RULES = 100, 10

_PROGRAM = """
import sys, time
from airflow.sdk import DAG, BaseOperator

with DAG("warm"):
    BaseOperator(task_id="first")
start = time.process_time()
from {module} import {operator}
imported = time.process_time()
with DAG("timed") as dag:
    for n in range({tasks}):
        {operator}(task_id=f"check_{{n}}", conn_id="dwh", table=f"sales.t{{n}}", {arguments})
built = time.process_time()
assert len(dag.tasks) == {tasks}
print(imported - start, built - start)
"""
_OURS = ("airflow_dq_provider.operators", "RuleCheckOperator")
_CONTENDERS = {
    "common.sql's SQLColumnCheckOperator": (
        "airflow.providers.common.sql.operators.sql",
        "SQLColumnCheckOperator",
        f'column_mapping={{f"c{{i}}": {{"min": {{"geq_to": n}}}} for i in range({RULES})}}',
    ),
    "RuleCheckOperator, rules in a file": (*_OURS, 'key="id", rules_file="rules.yaml"'),
    "RuleCheckOperator, rules in the DAG": (
        *_OURS,
        f'key="id", rules=[dict(id=f"r{{i}}", column=f"c{{i}}", check="range", min=n) for i in range({RULES})]',
    ),
}


def seconds(module: str, operator: str, arguments: str) -> list[float]:
    program = _PROGRAM.format(module=module, operator=operator, arguments=arguments, tasks=TASKS)
    output = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    return list(map(float, output.splitlines()[-1].split()))


def main() -> None:
    rounds = [[seconds(*contender) for contender in _CONTENDERS.values()] for _ in range(ROUNDS)]
    for step, title in enumerate(["Importing", f"Importing, and building {TASKS} tasks of {RULES} rules"]):
        print(f"{title} (CPU time)")
        medians = [statistics.median(each[step] for each in times) for times in zip(*rounds, strict=True)]
        for name, median in zip(_CONTENDERS, medians, strict=True):
            print(f"{name:<60}{median:8.3f} s{median / medians[0]:8.2f} x")
