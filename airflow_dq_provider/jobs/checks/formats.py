"""The patterns behind the `format` check and the lists behind `library`."""

from collections.abc import Callable

_LABEL = r"[A-Za-z0-9](?:[A-Za-z0-9-]*[A-Za-z0-9])?"
_MAILBOX = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_OCTET = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
_HEX = "[0-9A-Fa-f]"
_YEAR = r"(?:[1-9]\d{3}|0[1-9]\d\d|00[1-9]\d|000[1-9])"
_FOURTH = r"(?:0[48]|[2468][048]|[13579][26])"
_MONTH_AND_DAY = r"(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)"

FORMATS = {
    "email": rf"{_MAILBOX}(?:\.{_MAILBOX})*@(?:{_LABEL}\.)+[A-Za-z][A-Za-z0-9-]*[A-Za-z0-9]",
    "url": rf"(?i:https?|ftp)://(?:[^\s/@]+@)?(?:{_LABEL}(?:\.{_LABEL})*|\[[0-9A-Fa-f:.]+\])(?::\d{{1,5}})?(?:[/?#]\S*)?",
    "phone": r"(?:\+|\(\+?)?\d(?:[ ./()-]{0,3}\d){6,14}",
    "uuid": rf"{_HEX}{{8}}(?:-{_HEX}{{4}}){{3}}-{_HEX}{{12}}",
    "ipv4": rf"{_OCTET}(?:\.{_OCTET}){{3}}",
    "iso_date": rf"{_YEAR}-{_MONTH_AND_DAY}|(?:\d\d{_FOURTH}|{_FOURTH}00)-02-29",
    "number": r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?",
}


def _iso(register: str, *fields: str) -> list[str]:
    import pycountry  # late, because DAG files import this module

    return sorted({value for record in getattr(pycountry, register) for field, value in record if field in fields})


# Month and day names are written out, because the calendar module's follow the worker's locale.
_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"

LIBRARIES: dict[str, Callable[[], list[str]]] = {
    "country_code": lambda: _iso("countries", "alpha_2"),
    "country_code3": lambda: _iso("countries", "alpha_3"),
    "country_name": lambda: _iso("countries", "name", "common_name", "official_name"),
    "currency_code": lambda: _iso("currencies", "alpha_3"),
    "language_code": lambda: _iso("languages", "alpha_2"),
    "month_name": _MONTHS.split,
    "weekday_name": _WEEKDAYS.split,
}
