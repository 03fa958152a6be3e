"""The contract for several tasks on one table, row by row. Keys are unique here; model.py covers the others."""

from dataclasses import dataclass, field
from datetime import datetime

from tests.rules.model import ERROR, HELD


@dataclass
class Row:
    id: int
    customer: int
    country: str
    booked: object
    amount: int
    status: int = 0


@dataclass(frozen=True)
class Task:
    name: str
    country: str | None
    #: Each rule's id with the (min, max) of a good amount.
    rules: dict

    def covers(self, row):
        return self.country in (None, row.country)


def breaks(row, limits):
    return not limits[0] <= row.amount <= limits[1]


def is_ahead(first, second):
    return first.customer == second.customer and first.booked <= second.booked


def touches(row, start, end, zone):
    """-1, 0 or 1 for a row before, in or after the window. A day lasts from one local midnight to the next."""
    if isinstance(row.booked, datetime):
        return -1 if row.booked < start else int(row.booked >= end)
    first, last = (
        datetime.combine(row.booked, at, zone).timestamp() for at in (datetime.min.time(), datetime.max.time())
    )
    return -1 if last < start.timestamp() else int(first >= end.timestamp())


@dataclass
class Model:
    zone: object
    rows: list = field(default_factory=list)
    #: The task that found each open error, by (row id, rule id, limits).
    open: dict = field(default_factory=dict)
    known: dict = field(default_factory=dict)
    names: dict = field(default_factory=dict)

    def fails(self, row):
        return any(error[0] == row.id for error in self.open)

    def stop_status(self, row):
        if self.fails(row):
            return ERROR
        return HELD if any(self.fails(other) and is_ahead(other, row) for other in self.rows) else None

    def leaving(self):
        return [row for row in self.rows if row.status > 1 and self.stop_status(row) not in (ERROR, row.status)]

    def pending_ahead(self, leaving):
        waiting = (row for row in self.rows if not row.status and not self.fails(row))
        return [row for row in waiting if any(is_ahead(row, other) for other in leaving)]

    def register(self, task):
        names = self.names.setdefault(task.name, {task.name})
        for other in list(self.known.values()):
            if (
                task.name not in self.known
                and other.country == task.country
                and other.rules.items() <= task.rules.items()
            ):
                names |= self.names.pop(other.name)
                del self.known[other.name]
        self.known[task.name] = task

    def check(self, task, rows):
        for row in rows:
            for rule, limits in task.rules.items():
                errors = [error for error in self.open if error[:2] == (row.id, rule)]
                own = [error for error in errors if error[2] == limits or self.open[error] in self.names[task.name]]
                finders = [self.open.pop(error) for error in sorted(own, key=lambda error: error[2] != limits)]
                if breaks(row, limits):
                    self.open[row.id, rule, limits] = next(iter(finders), task.name)

    def run(self, task, start, end):
        was_known = task.name in self.known
        self.register(task)
        others = [other for other in self.known.values() if other is not task]
        is_split = any(other.rules != task.rules for other in others)
        self.open = {error: finder for error, finder in self.open.items() if any(r.id == error[0] for r in self.rows)}
        names = self.names[task.name]
        if is_split and (was_known or len(names) > 1):
            outside = {row.id for row in self.rows if not task.covers(row)}
            self.open = {error: by for error, by in self.open.items() if not (error[0] in outside and by in names)}
        own = list(filter(task.covers, self.rows))
        counted = [row for row in own if touches(row, start, end, self.zone) in ((0,) if row.status else (0, -1))]
        checked = [row for row in own if row in counted or row.status == ERROR or self.fails(row)]
        self.check(task, checked)
        leaving = self.leaving()
        rechecked = [row for row in leaving + self.pending_ahead(leaving) if task.covers(row) or not is_split]
        self.check(task, rechecked)

        leaving, checked = self.leaving(), checked + rechecked
        passing = [row for row in checked if not row.status and not self.stop_status(row)]
        candidates = leaving + passing + self.pending_ahead(leaving)
        breaking = [
            row
            for row in candidates
            if is_split
            and any(other.covers(row) and breaks(row, limits) for other in others for limits in other.rules.values())
        ]
        for row, stop_status in [(row, self.stop_status(row)) for row in self.rows]:
            if stop_status:
                row.status = stop_status
            elif row in leaving and is_split and not any(each.covers(row) for each in self.known.values()):
                row.status = 0
            elif row in leaving + passing and not any(is_ahead(other, row) for other in breaking):
                row.status = 1
        return len(counted)
