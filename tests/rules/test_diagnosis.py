"""The search for the item that makes a batch fail."""

import pytest

from airflow_dq_provider.errors import BadSql, ConfigError, LockTimeout, TooComplex
from airflow_dq_provider.jobs.diagnosis import Failure, bisect, blame_first_failure


def failing_on(bad, error=BadSql):
    def attempt(items):
        attempt.seen.append(items)
        if set(bad) & set(items):
            raise error("No good.")
        return items

    attempt.seen = []
    return attempt


def test_good_parts_and_failing_items_come_in_order():
    outcomes = bisect("abcdefgh", failing_on("cd"))
    assert [f"!{each.item}" if isinstance(each, Failure) else each for each in outcomes] == ["ab", "!c", "!d", "efgh"]


def test_a_batch_that_is_only_too_large_has_no_failure():
    def attempt(items):
        if len(items) > 2:
            raise TooComplex("Too large.")
        return items

    assert list(bisect("abcde", attempt)) == ["ab", "c", "de"]


def test_nothing_is_attempted_without_items_or_after_the_first_failure():
    attempt = failing_on("bd")
    blame_first_failure("", attempt, str.upper)
    with pytest.raises(ConfigError, match=r"^B cannot run: No good\.$"):
        blame_first_failure("abcd", attempt, str.upper)
    assert attempt.seen == ["abcd", "ab", "a", "b"]


def test_another_error_is_blamed_on_no_item():
    with pytest.raises(LockTimeout):
        blame_first_failure("ab", failing_on("a", LockTimeout), str.upper)
