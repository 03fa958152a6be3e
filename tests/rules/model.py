"""The contract of rule checks, row by row and with no regard for speed."""

from dataclasses import dataclass, field

ERROR, HELD = 6, 7


@dataclass
class Row:
    serial: int
    shop: str | None
    no: int
    customer: int | None
    day: int | None
    seq: int | None
    amount: int | None
    note: str | None
    status: int | None

    @property
    def key(self):
        return self.shop, self.no


RULES = [
    {"id": "amount", "column": "amount", "check": "range", "min": 0},
    {"id": "huge", "violated_when": "amount > 100"},
    {"id": "note", "column": "note", "check": "not_null", "severity": "warn"},
]
_BREAKS = {
    "amount": lambda row: row.amount is not None and row.amount < 0,
    "huge": lambda row: row.amount is not None and row.amount > 100,
    "note": lambda row: row.note is None,
    "dq_key": lambda row: row.shop is None,
}


def not_later(first, second):
    for a, b in ((first.day, second.day), (first.seq, second.seq)):
        if a is None or b is None or a != b:
            return a is None or b is None or a < b
    return True


def is_ahead(first, second):
    return first.customer is not None and first.customer == second.customer and not_later(first, second)


@dataclass
class Model:
    passed: int
    rows: list[Row] = field(default_factory=list)
    open: set = field(default_factory=set)

    @property
    def managed(self):
        return [row for row in self.rows if row.status in (None, 0, ERROR, HELD, self.passed)]

    def fails(self, row):
        return any((row.key, rule) in self.open for rule in _BREAKS if rule != "note")

    def stop_status(self, row):
        if self.fails(row):
            return ERROR
        return HELD if any(self.fails(other) and is_ahead(other, row) for other in self.managed) else None

    def check(self, keys, rules, resolvable):
        for key in keys:
            for rule in rules:
                if any(_BREAKS[rule](row) for row in self.managed if row.key == key):
                    self.open.add((key, rule))
                elif rule in resolvable:
                    self.open.discard((key, rule))

    def run(self, start=None, end=None, reprocess=True, rule_ids=None, only_customer=None):
        managed, selected = self.managed, [*rule_ids, "dq_key"] if rule_ids else list(_BREAKS)
        allowed = [row for row in managed if only_customer in (None, row.customer)]

        def is_counted(row):
            if row.day is None or (start or 0) <= row.day < (end or 99):
                return True
            return self.passed != 0 and not row.status and row.day < (start or 0)

        counted = list(filter(is_counted, allowed))
        checked = {row.key for row in counted}
        if reprocess:
            checked |= {
                row.key for row in allowed if row.status == ERROR or any(key == row.key for key, _ in self.open)
            }
        present = {row.key for row in managed}
        self.open = {(key, rule) for key, rule in self.open if key in present or rule not in selected}
        self.check(checked, selected, selected)

        leaving = [
            row for row in managed if row.status in (ERROR, HELD) and self.stop_status(row) not in (ERROR, row.status)
        ]
        ahead = [
            row for row in managed if not row.status and not self.fails(row) and any(is_ahead(row, r) for r in leaving)
        ]
        rechecked = {row.key for row in leaving + ahead}
        self.check(rechecked, _BREAKS, selected)

        released = 0
        for row, stop_status in [(row, self.stop_status(row)) for row in managed]:
            released += row.status == HELD and not stop_status
            if stop_status or row.status in (ERROR, HELD) or (not rule_ids and row.key in checked | rechecked):
                row.status = stop_status or self.passed
        rules = [rule for key, rule in self.open if any(row.key == key for row in counted)]
        return {
            "rows_checked": len(counted),
            "rows_failed": sum(row.status == ERROR for row in counted),
            "rows_held": sum(row.status == HELD for row in counted),
            "rows_released": released,
            "errors": len(rules) - rules.count("note"),
            "warnings": rules.count("note"),
        }
