"""Cuts the columns' chains into pieces that a planner can take.

Each step of a chain names the value before it several times, so a planner that inlines nested selects makes
exponentially many copies of it. Writing the rows to a work table every few steps keeps the whole linear.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from airflow_dq_provider.jobs.scrub.bound import BoundCleaning
from airflow_dq_provider.jobs.scrub.target import Lane

_MOST_COPIES = 250
_MOST_RULES_PER_STEP = 100


@dataclass(frozen=True)
class Step:
    """Rules that all see the same value, because only the last can fire without ending the chain."""

    lane: Lane
    rules: Sequence[BoundCleaning]

    @property
    def patterns(self) -> set[object]:
        return {pattern for bound in self.rules for pattern in bound.patterns}

    @property
    def needs_subquery(self) -> bool:
        return self.rules[0].needs_subquery

    @property
    def copies(self) -> int:
        """How often the step names the value before it, on the engine that needs the most."""
        return 5 * len(self.rules) + 1


#: At most one step for each column, taken side by side.
Layer = list[Step]


def stages(chains: Mapping[Lane, Sequence[BoundCleaning]], most_patterns: int) -> Iterator[list[Layer]]:
    """The layers of each statement. A step that needs a subquery is in a statement's first."""
    waiting = [deque(_steps(lane, chain, most_patterns)) for lane, chain in chains.items()]
    while any(waiting):
        yield list(_layers(waiting, most_patterns))


def _steps(lane: Lane, chain: Sequence[BoundCleaning], most_patterns: int) -> Iterator[Step]:
    rules = [chain[0]]
    for bound in chain[1:]:
        is_full = len(rules) == _MOST_RULES_PER_STEP or len(Step(lane, [*rules, bound]).patterns) > most_patterns
        if is_full or not rules[-1].rule.terminate or rules[-1].needs_subquery or bound.needs_subquery:
            yield Step(lane, rules)
            rules = []
        rules.append(bound)
    yield Step(lane, rules)


def _layers(waiting: Sequence[deque[Step]], most_patterns: int) -> Iterator[Layer]:
    """Takes from `waiting` what fits in one statement."""
    patterns: set[object] = set()
    copies: dict[Lane, int] = {}
    is_first = True
    while True:
        layer = []
        for steps in filter(None, waiting):
            step = steps[0]
            product = copies.get(step.lane, 1) * step.copies
            fits = is_first or (product <= _MOST_COPIES and not step.needs_subquery)
            if fits and len(patterns | step.patterns) <= most_patterns:
                patterns |= step.patterns
                copies[step.lane] = product
                layer.append(steps.popleft())
        if not layer:
            return
        yield layer
        is_first = False
