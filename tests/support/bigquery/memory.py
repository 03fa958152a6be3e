"""Tests send the same statements over and over, under new random names. Each is analysed and translated once."""

import re

# The suffixes of scratch schemas and work tables, run ids, and readings of the clock.
_RANDOM = re.compile(
    r"(?:(?<=[`_'\"][ds])|(?<=_))[0-9a-f]{8,16}(?![0-9a-z])|\b[0-9a-f]{32}\b|20\d\d-\d\d-\d\d \d\d:\d\d:\d\d\.\d{6}"
)
_known = {}


def recall(sql, question, work_out):
    """The answer for a statement that differs in its random parts only. In a text, these are brought up to date."""
    parts = {}
    pattern = _RANDOM.sub(lambda found: f"\0{parts.setdefault(found[0], len(parts))}\0", sql)
    if (pattern, question) not in _known:
        _known[pattern, question] = work_out(), list(parts)
    answer, old_parts = _known[pattern, question]
    if not (isinstance(answer, str) and parts):
        return answer
    current = dict(zip(old_parts, parts, strict=True))
    return re.sub("|".join(map(re.escape, old_parts)), lambda found: current[found[0]], answer)
