"""A peer's process: it reads a task on each line, and answers with the number of errors that it found."""

import json
import os
import sys
from collections.abc import Callable
from typing import Any

Task = dict[str, Any]


def serve(prepare: Callable[[Task], Callable[[], int]]) -> None:
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # for the tool's own log
    run = None
    for line in sys.stdin:
        run = run or prepare(json.loads(line))
        print(run(), file=answers, flush=True)
