"""Tries, on a scratch table in the store, the privileges and the engine behaviour that the jobs rely on."""

from collections.abc import Callable
from dataclasses import dataclass

from airflow_dq_provider.errors import Cancelled, DqError
from airflow_dq_provider.jobs.doctor.probes import PROBES, Comparison
from airflow_dq_provider.jobs.doctor.scratch import Scratch
from airflow_dq_provider.store.base import Store


@dataclass(frozen=True)
class Finding:
    assumption: str
    holds: bool
    detail: str | None = None


def examine(store: Store) -> list[Finding]:
    """One failure hides no other, except that nothing can be tried without the scratch table."""
    scratch = Scratch(store)
    findings = [_try("The account can create and fill a table in the store", Scratch.create, scratch)]
    if findings[0].holds:
        try:
            findings += [_try(assumption, probe, scratch) for assumption, probe in PROBES.items()]
        finally:
            findings.append(_try("The account can drop a table in the store", Scratch.drop, scratch))
    return findings


def _try(assumption: str, probe: Callable[[Scratch], Comparison | None], scratch: Scratch) -> Finding:
    try:
        actual, expected = probe(scratch) or (None, None)
    except Cancelled:
        raise
    except DqError as error:
        return Finding(assumption, False, str(error))
    if actual != expected:
        return Finding(assumption, False, f"Expected {expected!r}, got {actual!r}.")
    return Finding(assumption, True)
