"""The abstract functions that jobs call, by topic. Each dialect has its own templates for them."""

from airflow_dq_provider.sql.expressions import Function
from airflow_dq_provider.sql.functions import comparisons, conversions, dates, statistics, text

FUNCTIONS = frozenset(
    member
    for topic in (comparisons, conversions, dates, statistics, text)
    for member in vars(topic).values()
    if isinstance(member, Function)
)
