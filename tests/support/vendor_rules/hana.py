"""SAP HANA's rules. Each reason ends with the topic in its SQL reference."""

from tests.support.vendor_rules.walker import Walker


class HanaRules(Walker):
    def on_insert(self, columns, rows):
        for column, (_, value) in (pair for row in rows for pair in zip(columns, row, strict=False)):
            units = len((value.literal or "").encode("utf-16-le")) // 2
            is_long = column.kind == value.kind == "text" and units > column.size
            self.forbid(is_long, "too long", "an emoji counts as two, and error 274 follows (LENGTH function)")

    def on_union(self, rows):
        for column in zip(*rows, strict=False):
            constants = {value.literal for _, value in column if value.kind is None}
            is_mixed = "NULL" in constants and constants & {"TRUE", "FALSE"}
            self.forbid(is_mixed, "untyped NULL", "no type is promised for it beside a BOOLEAN (Data type conversion)")

    def on_call(self, name, arguments, tokens):
        first = arguments[0]
        self.forbid(name == "TO_NVARCHAR" and first.kind == "opaque", "no text", "it is not listed (TO_NVARCHAR)")
        self.forbid(name in ("MIN", "MAX", "COUNT") and first.is_large, "aggregated large object", "(LOB data types)")
