"""What the name of a column hints at. Only English names are understood; others are judged by their values."""

import re


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


IDENTIFIER = _set("id key code no nr num number uuid guid sku pk sk ref line seq")
CALENDAR = _set("year quarter month week day hour minute second weekday")
#: Numbers that are seldom negative, and those that may well be.
SIZE = _set(
    "amount price cost fee total subtotal qty quantity count distance duration length weight height width size age "
    "salary freight unit seat speed byte"
)
SIGNED = _set(
    "balance change delta diff difference variance profit margin net gain growth adjustment offset delay temp "
    "temperature lat latitude lon lng longitude alt altitude elevation score stock"
)
#: Sets of values: closed by design, closed but for an occasional addition, and open.
STAGE = _set("status stage")
CODED = STAGE | _set("type kind priority rating level tier flag")
WIDENING = _set("country state region currency language locale category brand department")
OPEN = _set(
    "name firstname lastname title description comment note text message city address street zip postal postalcode "
    "postcode email phone url path file version batch release period campaign user by id key sku model"
)
#: Times that say nothing of when a row came.
NOT_ARRIVAL = _set(
    "birth birthday birthdate born dob death due expiry expire expiration expired required expected planned promised "
    "deadline until to end hire hired founded release released"
)
#: Steps that a new row has yet to take.
LATER_STEP = _set(
    "ship shipped delivered delivery returned return closed completed finished cancelled canceled resolved ended "
    "deleted approved paid"
)
LOADED = _set("load loaded ingested ingestion inserted insert etl imported synced")
CREATED = _set("created create creation added")
CHANGED = _set("updated update modified changed last")


def words(name: str) -> list[str]:
    """In lower case and the singular: OrderDetails and order_details both give order, detail."""
    return [_singular(word.lower()) for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|\d+", name)]


def _singular(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "tuses", "ches")) else re.sub(r"(?<=..[^su])s$", "", word)


def hints(name: str, vocabulary: frozenset[str]) -> bool:
    return not vocabulary.isdisjoint(words(name))


def is_identifier(name: str) -> bool:
    return not IDENTIFIER.isdisjoint(words(name)[-1:])


def stem(column: str) -> str:
    """What it identifies: customer for customer_id, CustomerID and customerid, and nothing for id."""
    parts = words(column)
    return "".join(parts[:-1]) if is_identifier(column) else "".join(parts).removesuffix("id")


def is_named_for(column: str, table: str) -> bool:
    """As customer_id is for customers and dim_customer."""
    parts = words(table)
    return any(stem(column) == "".join(parts[start:]) for start in range(len(parts)))
