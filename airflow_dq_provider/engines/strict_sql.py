"""What the Teradata and HANA dialects share: SQL in which a predicate is never a value and floats are finite."""

import math
from decimal import Decimal
from typing import Any

from sqlalchemy.engine.default import DefaultDialect

from airflow_dq_provider.engines import patterns
from airflow_dq_provider.engines.dialect import Dialect
from airflow_dq_provider.errors import ConfigError


class PredicateCompiler:
    """SQLAlchemy would compare a predicate with 1 or TRUE where a dialect has no boolean values."""

    process: Any

    def visit_is_true_unary_operator(self, element: Any, operator: Any, **options: Any) -> str:
        return str(self.process(element.element, **options))

    def visit_is_false_unary_operator(self, element: Any, operator: Any, **options: Any) -> str:
        return f"NOT {self.process(element.element, **options)}"

    def visit_ne_binary(self, binary: Any, operator: Any, **options: Any) -> str:
        return self.spell_binary("{0} <> {1}", binary, **options)

    def spell_binary(self, template: str, binary: Any, **options: Any) -> str:
        return template.format(self.process(binary.left, **options), self.process(binary.right, **options))


class StrictDialect(Dialect):
    # The vendors' own compilers add only a few methods, and most of those would have to be replaced.
    vendor = DefaultDialect
    regex = patterns.PCRE

    def literal(self, value: Any) -> str:
        if isinstance(value, float | Decimal) and not math.isfinite(value):
            raise ConfigError(f"This warehouse has no number {value}.")
        return super().literal(value)
