"""Renders a column's numbers as values of its own type, the same way on every engine."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Context, Decimal
from fractions import Fraction
from typing import Self

from airflow_dq_provider.engines.base import Dialect
from airflow_dq_provider.jobs.profile.readings import TEMPORAL
from airflow_dq_provider.sql.functions.dates import NANOSECOND_DIGITS, has_nanoseconds
from airflow_dq_provider.sql.types import ColumnType, Kind

#: The digits that any float holds without loss.
FLOAT_DIGITS = 15
_DAYS_IN_400_YEARS = 146_097
_SECONDS_IN_A_DAY = 86_400


@dataclass(frozen=True)
class Scale:
    kind: Kind
    #: The decimal places of a second that one tick stands for.
    digits: int
    bools_as_bools: bool = False

    @classmethod
    def of(cls, column_type: ColumnType, dialect: Dialect, bools_as_bools: bool) -> Self:
        has_seconds = column_type.kind in TEMPORAL - {Kind.DATE}
        digits = NANOSECOND_DIGITS if has_nanoseconds(dialect, column_type) else dialect.capabilities.tick_digits
        return cls(column_type.kind, digits if has_seconds else 0, bools_as_bools)

    def render(self, number: Fraction) -> str:
        """Without loss, if the number is a value of the column or a quartile between two numbers."""
        if self.kind is Kind.FLOAT:
            return repr(float(number)).removesuffix(".0")
        if self.kind is Kind.BOOLEAN and self.bools_as_bools:
            return "true" if _nearest(number) else "false"
        if self.kind in TEMPORAL:
            return self._moment(_nearest(number))
        # A denominator made of twos and fives needs no more decimal places than it has bits.
        return _decimal(number, number.numerator.bit_length() + number.denominator.bit_length())

    def render_rounded(self, number: Fraction, low: Fraction, high: Fraction) -> str:
        """For the result of a division: to 15 digits, or more where those would not tell `low` from `high`."""
        if self.kind in TEMPORAL or number in (low, high):
            return self.render(number)
        shared_digits = (abs(number) // (high - low)).bit_length() // 3
        return self.render(Fraction(Decimal(_decimal(number, max(FLOAT_DIGITS, shared_digits + 6)))))

    def magnitude(self, number: Fraction) -> float:
        """Days for dates, seconds for times, and otherwise the number itself, as near as a float comes."""
        return float(max(-(10**308), min(10**308, number / 10**self.digits)))

    def _moment(self, ticks: int) -> str:
        if self.kind is Kind.DATE:
            return "".join(_day(ticks))
        seconds, part = divmod(ticks, 10**self.digits)
        days, seconds = (0, seconds) if self.kind is Kind.TIME else divmod(seconds, _SECONDS_IN_A_DAY)
        clock = f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        clock += f".{part:0{self.digits}}".rstrip("0") if part else ""
        if self.kind is Kind.TIME:
            return clock
        day, era = _day(days)
        return f"{day} {clock}{'+00' if self.kind is Kind.TIMESTAMPTZ else ''}{era}"


def _nearest(number: Fraction) -> int:
    """Halves go up."""
    return (2 * number.numerator + number.denominator) // (2 * number.denominator)


def _decimal(number: Fraction, digits: int) -> str:
    context = Context(prec=digits)
    return format(context.divide(number.numerator, number.denominator).normalize(context), "f")


def _day(days_since_1970: int) -> tuple[str, str]:
    """The ISO day and its era. The calendar repeats every 400 years, which takes it past the years Python knows."""
    cycles, days = divmod(days_since_1970, _DAYS_IN_400_YEARS)
    day = date(1970, 1, 1) + timedelta(days)
    year = day.year + 400 * cycles
    return f"{year if year > 0 else 1 - year:04}-{day:%m-%d}", "" if year > 0 else " BC"
