"""Tries the privileges and the engine behaviour that the jobs rely on, and then the jobs themselves."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from typing import Any

from airflow_dq_provider.errors import Cancelled
from airflow_dq_provider.jobs.doctor.probes import PROBES, Comparison
from airflow_dq_provider.jobs.doctor.scratch import Scratch
from airflow_dq_provider.jobs.doctor.site import Site
from airflow_dq_provider.jobs.doctor.trials import TRIALS, settle
from airflow_dq_provider.store.base import Store


@dataclass(frozen=True)
class Finding:
    assumption: str
    #: None if it was not tried.
    holds: bool | None
    #: Made of the doctor's own words and rows.
    detail: str | None = None
    #: The warehouse's words, which can name hosts, accounts and schemas.
    message: str | None = None

    @property
    def shareable(self) -> dict[str, Any]:
        return {"assumption": self.assumption, "holds": self.holds, "detail": self.detail}


def examine(store: Store, scratch_schema: str | None = None) -> list[Finding]:
    """One failure hides no other, except that nothing can be tried on a table that could not be made."""
    site, scratch = Site(store.engine, store.schema, scratch_schema), Scratch(store)
    versions = f"{store.engine.dialect.name}, airflow-dq-provider {version('airflow-dq-provider')}"
    findings = [
        Finding("The connection opens", True, versions),
        _try("The account can create and fill a table in the store", scratch.create),
    ]
    if findings[-1].holds:
        try:
            findings += [_try(assumption, partial(probe, scratch)) for assumption, probe in PROBES.items()]
        finally:
            findings.append(_try("The account can drop a table in the store", scratch.drop))
        findings += _try_jobs(site)
    return findings


def _try_jobs(site: Site) -> list[Finding]:
    made = _try("Every job works on an awkward table", site.create_schema)
    if not made.holds:
        advice = "The account cannot create a schema. Name an empty one with --scratch-schema."
        return [Finding(made.assumption, None, advice, made.message)]
    try:
        findings = list(_trials(site))
    finally:
        cleared = _try("The scratch schema can be cleared", site.clear)
    return [*findings, cleared]


def _trials(site: Site) -> Iterator[Finding]:
    yield (filled := _try("An awkward table can be created and filled", site.fill))
    if filled.holds:
        yield from (_try(doubt.assumption, partial(settle, doubt, site)) for doubt in site.awkward.doubts)
        yield from (_try(assumption, partial(trial, site)) for assumption, trial in TRIALS.items())


def _try(assumption: str, probe: Callable[[], Comparison | None]) -> Finding:
    try:
        actual, expected = probe() or (None, None)
    except Cancelled:
        raise
    except Exception as error:  # an answer of the wrong shape can break our own code
        return failure(assumption, error)
    if actual != expected:
        return Finding(assumption, False, f"Expected {expected!r}, got {actual!r}.")
    return Finding(assumption, True)


def failure(assumption: str, error: Exception) -> Finding:
    return Finding(assumption, False, _classes_and_code(error), str(error))


def _classes_and_code(error: BaseException) -> str:
    """The error's class, those of its causes, and the vendor's number for it."""
    chain: list[BaseException] = [error]
    while chain[-1].__cause__:
        chain.append(chain[-1].__cause__)
    in_text = re.search(r"\[Error (\d{1,5})\]", str(chain[-1]))
    codes = (getattr(chain[-1], name, None) for name in ("errorcode", "sqlstate", "pgcode"))
    code = next(filter(None, [*codes, in_text and in_text[1]]), None)
    return " from ".join(dict.fromkeys(type(each).__name__ for each in chain)) + (f", code {code}." if code else ".")
