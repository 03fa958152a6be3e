"""Times to and from text. Each cast states its format, because a site can change the default ones."""

from airflow_dq_provider.sql.types import Kind

_TYPES = {Kind.TIME: "TIME({})", Kind.TIMESTAMP: "TIMESTAMP({})", Kind.TIMESTAMPTZ: "TIMESTAMP({}) WITH TIME ZONE"}


def parsed(text: str, kind: Kind, digits: int = 6) -> str:
    """An ISO text as a date or time, with this many digits of a second."""
    if kind is Kind.DATE:
        return f"CAST({text} AS DATE FORMAT 'YYYY-MM-DD')"
    form = "YYYY-MM-DDB" * (kind is not Kind.TIME) + "HH:MI:SS" + f".S({digits})" * bool(digits)
    return f"CAST({text} AS {_TYPES[kind].format(digits)} FORMAT '{form}{'Z' * (kind is Kind.TIMESTAMPTZ)}')"


def clock_text(value: str, kind: Kind = Kind.TIMESTAMP, digits: int = 6) -> str:
    """What the value's own clock reads, cut to this many digits of a second."""
    form = "YYYY-MM-DD " * (kind is not Kind.TIME) + "HH24:MI:SS"
    if not digits:
        return f"TO_CHAR({value}, '{form}')"
    whole = f"TO_CHAR({value}, '{form}.FF6')"
    return whole if digits == 6 else f"SUBSTR({whole}, 1, {len(form.replace('24', '')) + 1 + digits})"


def narrowed(value: str, kind: Kind, digits: int, found: Kind | None = None) -> str:
    """With fewer digits of a second. By way of text, because CAST refuses that even where they are zeros."""
    if kind is found is Kind.TIMESTAMPTZ:
        return parsed(f"{clock_text(f'{value} AT TIME ZONE 0', kind, digits)} || '+00:00'", kind, digits)
    return parsed(clock_text(value, kind, digits), kind, digits)
