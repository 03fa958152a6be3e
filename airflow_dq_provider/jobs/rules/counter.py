"""The aggregates of a counted check: the rows that break each rule, their samples, and the failed rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from operator import add

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.measures.scan import Scans, in_turn
from airflow_dq_provider.jobs.rules.request import BoundRule, Request
from airflow_dq_provider.jobs.rules.scanner import BITS_PER_WORD, value_text
from airflow_dq_provider.jobs.rules.shared_scan import SharedScan, Slot
from airflow_dq_provider.sql.expressions import Expr, cast, flag
from airflow_dq_provider.sql.functions.comparisons import bit_and
from airflow_dq_provider.sql.functions.text import as_text, left
from airflow_dq_provider.sql.names import exact
from airflow_dq_provider.sql.types import DATE, INTEGER, NAME


@dataclass(frozen=True)
class Count:
    """Of the rows that meet a condition: over the run, and for each day where limits need that."""

    whole: Slot
    daily: Slot | None

    @property
    def rows(self) -> int:
        return int(self.whole.whole[0])

    @property
    def days(self) -> dict[str, int]:
        return {day: found[0] for (day,), found in self.daily.found.items() if day} if self.daily else {}


@dataclass
class RuleCounter:
    """Adds the counts of the row rules to the scans."""

    scans: Scans
    request: Request
    #: The window, where the scans read beyond it.
    inside: Expr | None
    with_samples: bool
    counts: dict[tuple[str, str], Count] = field(default_factory=dict)
    #: They add up to the failed rows: each has those that no earlier one has.
    failed: list[Count] = field(default_factory=list)
    _failing: list[BoundRule] = field(default_factory=list)

    def add_rules(self, groups: Sequence[Sequence[BoundRule]], counts_apart: bool) -> Count:
        """Those that read the row alone. Returns the count of all rows, which is in the first group's statement."""
        filters = [self._bad_rows(group) for group in groups]
        if counts_apart and groups and filters[0] is not None:
            checked = Count(self.scans.scan(filters[0]).add_total(self._all_rows), None)
        else:
            scan, filters[:1] = self.scans.scan(), [None]
            checked = self._add(scan, None if self.inside is None else scan.marks(self.inside))
        for group, narrowed in zip(groups, filters, strict=False):
            self._add_group(group, narrowed)
        return checked

    @property
    def _all_rows(self) -> Expr:
        return sa.and_(self.request.filter, self.request.window.contains())

    def _bad_rows(self, group: Sequence[BoundRule]) -> Expr | None:
        """None where no CASE can keep a rule from other rows: those that a view or a filter's subquery leaves out."""
        where = self.request.where
        if self.request.window.columns.relation.is_view or (where and where.has_subquery):
            return None
        return in_turn(self._all_rows, _any_broken(group))

    def _add_group(self, batch: Sequence[BoundRule], narrowed: Expr | None) -> None:
        """A good row costs one OR, and a bad one gets a bit for each broken rule."""
        scan, sees_good_rows = self.scans.scan(narrowed), narrowed is None
        words = [batch[start : start + BITS_PER_WORD] for start in range(0, len(batch), BITS_PER_WORD)]

        @cache
        def mask(scan: SharedScan, word: int) -> Expr:
            bits = (sa.case((bound.violated, 1 << bit), else_=0) for bit, bound in enumerate(words[word]))
            value = cast(reduce(add, bits), INTEGER)
            return scan.column(sa.case((self._within(_any_broken(words[word])), value)) if sees_good_rows else value)

        for number, bound in enumerate(batch):
            scan = self.scans.scan(narrowed) if scan.is_full else scan
            word, bit = divmod(number, BITS_PER_WORD)
            own = mask(scan, word)
            hint = own.is_not(None) if sees_good_rows else None
            self.counts[bound.identity] = self._add(scan, bit_and(own, 1 << bit) != 0, bound, hint)
        failing = [sum(1 << bit for bit, bound in enumerate(word) if _fails_rows(bound)) for word in words]
        if any(failing):
            fails = sa.or_(*(bit_and(mask(scan, word), bits) != 0 for word, bits in enumerate(failing) if bits))
            self.failed.append(self._add(scan, sa.and_(fails, *map(scan.marks, self._has_not_failed()))))
        self._failing += filter(_fails_rows, batch)

    def add_subqueries(self, rules: Sequence[BoundRule], shares_scan: bool) -> None:
        def count(condition: Expr, bound: BoundRule | None = None) -> Count:
            if shares_scan:
                scan = self.scans.scan()
                return self._add(scan, scan.marks(self._within(condition)), bound)
            rows = condition if self.inside is None else sa.and_(self.inside, condition)
            return self._add(self.scans.scan(rows), None, bound)

        self.counts |= {bound.identity: count(bound.violated, bound) for bound in rules}
        if failing := [*filter(_fails_rows, rules)]:
            self.failed.append(count(sa.and_(_any_broken(failing), *self._has_not_failed())))

    def _has_not_failed(self) -> list[Expr]:
        return [flag(_any_broken(self._failing)) == 0] if self._failing else []

    def _within(self, condition: Expr) -> Expr:
        return condition if self.inside is None else in_turn(self.inside, condition)

    def _add(
        self, scan: SharedScan, among: Expr | None, bound: BoundRule | None = None, hint: Expr | None = None
    ) -> Count:
        """A rule's count has its samples: the least and the greatest, which every engine finds without sorting."""
        window, samples = self.request.window, []
        if bound and bound.value_columns and self.with_samples:
            text = value_text({column: sa.column(exact(column.name)) for column in bound.value_columns})
            sample = cast(left(text, NAME.length), NAME)
            sample = sample if among is None else sa.case((among, sample))
            samples = [sa.func.min(sample), sa.func.max(sample)]
        daily = None
        if window.columns.time and window.splits_days and (bound is None or bound.has_limit):
            daily = scan.add(among, by=[as_text(window.columns.relation[window.columns.time], DATE)], hint=hint)
        return Count(scan.add(among, samples, hint=hint), daily)


def _any_broken(rules: Sequence[BoundRule]) -> Expr:
    return sa.or_(*(bound.violated for bound in rules))


def _fails_rows(bound: BoundRule) -> bool:
    return bound.rule.severity == "error"
