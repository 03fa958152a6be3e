"""Finds the item that makes a batch fail, and names it.

Jobs send many rules or columns in one statement, and the warehouse's error seldom says which of them is at fault.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

from airflow_dq_provider.errors import BadSql, ConfigError, DqError

Item = TypeVar("Item")
Result = TypeVar("Result")

#: The errors that something the user wrote can cause. A lost connection, say, is no item's fault.
MISTAKES = (BadSql, ConfigError)


@dataclass(frozen=True)
class Failure(Generic[Item]):
    """An item that fails on its own."""

    item: Item
    error: DqError


@contextmanager
def blamed_on(culprit: str) -> Iterator[None]:
    """Report a mistake in the block as one in `culprit`, such as "Rule 'a'"."""
    try:
        yield
    except MISTAKES as error:
        raise _cannot_run(culprit, error) from error


def bisect(
    items: Sequence[Item],
    attempt: Callable[[Sequence[Item]], Result],
    errors: tuple[type[DqError], ...] = MISTAKES,
    on_error: Callable[[], object] = lambda: None,
) -> Iterator[Result | Failure[Item]]:
    """Attempt the items together and, after one of `errors`, each half of them in the same way.

    Yields the result of each part that works and a `Failure` for each item that fails alone, in the items' order.
    It is lazy, so a caller that stops at the first failure sends nothing more. `on_error` ends the search by raising,
    where it finds a cause that all the items share.
    """
    if not items:
        return
    try:
        result = attempt(items)
    except errors as error:
        on_error()
        if len(items) == 1:
            yield Failure(items[0], error)
        else:
            middle = len(items) // 2
            yield from bisect(items[:middle], attempt, errors, on_error)
            yield from bisect(items[middle:], attempt, errors, on_error)
    else:
        yield result


def blame_first_failure(
    items: Sequence[Item], attempt: Callable[[Sequence[Item]], object], culprit: Callable[[Item], str]
) -> None:
    """Raise as `blamed_on` does for the first item that fails alone, if there is one."""
    for outcome in bisect(items, attempt):
        if isinstance(outcome, Failure):
            raise _cannot_run(culprit(outcome.item), outcome.error) from outcome.error


def _cannot_run(culprit: str, error: DqError) -> ConfigError:
    return ConfigError(f"{culprit} cannot run: {error}")
