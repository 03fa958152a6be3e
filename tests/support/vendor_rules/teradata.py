"""Teradata's rules. Each reason ends with the topic in its manuals."""

import re

from tests.support.vendor_rules.tokens import Brackets, dotted, split, words
from tests.support.vendor_rules.walker import Walker

_LONGEST_UNICODE, _MOST_GROUPED = 32_000, 64
_NULL_SAFE = re.compile(r'((?:"\w+" \. )+"\w+") = ((?:"\w+" \. )+"\w+") OR \1 IS NULL AND \2 IS NULL')
_UNTRANSLATED = "untranslated LATIN", "the byte 0x1A raises 6706 on its way to UNICODE (Error characters)"


def _conjuncts(condition):
    for part in [condition] if "OR" in condition else split(condition, "AND"):
        yield from _conjuncts(part[0]) if len(part) == 1 and isinstance(part[0], Brackets) else [part]


class TeradataRules(Walker):
    def on_table(self, definitions, columns, tokens):
        index = tokens[tokens.index("INDEX") + 1 :][:1]
        for name in (
            (dotted(each)[0][0] for each in split(index[0], ",")) if index and isinstance(index[0], Brackets) else ()
        ):
            is_lost = columns[name].kind == "text" and "CASESPECIFIC" not in definitions[name]
            self.forbid(is_lost, "lost case rule", f"{name} gets the mode's default (CREATE TABLE AS)")

    def on_select(self, clauses, is_nested):
        is_sorted = is_nested and "ORDER" in clauses and clauses[None][0] != "TOP"
        self.forbid(is_sorted, "nested query", "it has ORDER BY without TOP (Derived tables)")
        width = len(split(clauses.get("GROUP", []), ","))
        self.forbid(width > _MOST_GROUPED, "wide GROUP BY", f"it has {width} columns (GROUP BY)")

    def on_derived_table(self, names):
        self.forbid(None in names, "nested query", "a column has no name (Derived tables)")

    def on_join(self, condition):
        parts = list(_conjuncts(condition))
        is_hashed = any("=" in part and "OR" not in part for part in parts)
        has_or = any(_NULL_SAFE.fullmatch(words(part)) for part in parts)
        self.forbid(has_or and not is_hashed, "join on OR", "it has no equality to hash (Product joins)")

    def on_column(self, parts, table):
        is_bare = len(parts) == 2 and table and len(table) == 2 and not table[1].startswith("DQ_WORK_")
        self.forbid(is_bare, "bare table name", f"{parts[0]} may be in two databases (Unqualified object names)")
        self.forbid(len(parts) == 3 and not table, "table outside FROM", f"that of {parts} is joined in (FROM clause)")

    def on_call(self, name, arguments, tokens):
        first, *others = arguments
        if name in ("OREPLACE", "REGEXP_INSTR", "REGEXP_REPLACE") and first.is_latin:
            is_foreign = any(not (each.literal or "").isascii() for each in others)
            self.forbid(is_foreign, "LATIN argument", f"{name} works in the character set of its first (OREPLACE)")
        if name == "TRANSLATE" and "LATIN_TO_UNICODE" in tokens:
            self.forbid(first.is_unicode, "translated twice", "UNICODE is first made LATIN, and may fail (TRANSLATE)")
            self.forbid("ERROR" not in tokens, *_UNTRANSLATED)
            self.forbid(first.size > _LONGEST_UNICODE, "too wide", "the result exceeds VARCHAR (TRANSLATE)")
        is_start = name == "CHARACTER_LENGTH" and first.is_cut and "TRIM (CAST" in words(tokens)
        self.forbid(is_start, "cut length", "it measures the trimmed start of a large object (CHARACTER_LENGTH)")
        self.forbid(name in ("MIN", "MAX", "COALESCE") and first.is_large, "large object in CASE", f"{name} takes none")

    def on_cast(self, value, to, tokens):
        if value.kind == "json" and to.kind in ("text", "clob"):
            # The dictionary's type does not tell the character set, so only a cast to JSON makes it known.
            self.forbid(to.kind == "text", "JSON as VARCHAR", "a longer document is an error (Casting JSON data)")
        elif to.kind in ("text", "clob") and value.kind:
            self.forbid(value.is_latin and not to.is_latin and "UNICODE" in tokens, *_UNTRANSLATED)
            self.forbid(value.kind == "opaque", "no text", "the type has no cast to text (Data type conversions)")
            is_cut = to.kind == "text" and value.kind in ("text", "clob") and value.longest > to.size
            self.forbid(is_cut, "cutting cast", "it is an error in ANSI mode (Character truncation)")
            self.forbid(value.kind in ("date", "time"), "default format", "a site can change it (Data type formats)")
        elif to.kind in ("date", "time") and value.kind == "text":
            self.forbid("FORMAT" not in tokens, "default format", "a site can change it (Character-to-DATE conversion)")
        elif to.kind == value.kind == "time":
            self.forbid(to.size < value.size, "narrowing cast", "it is an error (TIMESTAMP-to-TIMESTAMP conversion)")

    def on_concat(self, parts):
        self.forbid(any(part.is_latin for part in parts) and any(part.is_unicode for part in parts), *_UNTRANSLATED)
        is_too_wide = not any(part.is_large for part in parts) and sum(part.size for part in parts) > _LONGEST_UNICODE
        self.forbid(is_too_wide, "too wide", "the result exceeds VARCHAR (Concatenation operator)")

    def on_case(self, results):
        self.forbid(
            any(each.is_large for each in results), "large object in CASE", "it must be cast (CASE expressions)"
        )
        is_unicode = any(each.is_unicode and each.literal is None for each in results)
        self.forbid(is_unicode and any(each.is_latin for each in results), *_UNTRANSLATED)
