"""What the pages' forms do. An action gives the page to go to, or one to show in its place when it was refused."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from airflow_dq_provider.report.blocks import Link, Page
from airflow_dq_provider.report.reader import Reader


@dataclass(frozen=True)
class Posted:
    """A form as it was sent, by someone who may change the store."""

    fields: Mapping[str, Sequence[str]]
    user: str
    #: Whether they may edit another connection, on which a rule would run.
    may_edit: Callable[[str], bool]
    #: How long a rule may be tried.
    seconds: float

    def get(self, name: str) -> str:
        return next(iter(self.fields.get(name, ())), "")


@dataclass(frozen=True)
class Done:
    """A change was made."""

    message: str
    link: Link


Action = Callable[[Reader, Posted], Done | Page]
