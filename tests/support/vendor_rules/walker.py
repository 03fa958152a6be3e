"""Walks a statement, works out its values' types from the DDL that came before, and shows each part to the rules.

It reads the SQL that the provider writes, and is no parser of all SQL. A type that it cannot tell breaks no rule.
"""

from dataclasses import replace

from tests.support.vendor_rules.tokens import (
    Brackets,
    Case,
    dotted,
    is_literal,
    is_name,
    is_query,
    parse,
    sections,
    split,
)
from tests.support.vendor_rules.values import Value, declared

_CLAUSES = ("FROM", "WHERE", "GROUP", "HAVING", "ORDER", "LIMIT", "FOR", "SAMPLE")
_OPERATORS = frozenset({"AND", "OR", "NOT", "IN", "EXISTS", "IS", "BETWEEN", "LIKE", "BY", "FROM", "DISTINCT", "SET"})
_KEEP_THE_TYPE = ("COALESCE", "NULLIF", "MIN", "MAX", "LAG", "LEAD", "LOWER", "TRIM", "RTRIM")


class Refused(AssertionError):
    """Not an error of the driver's, so that no job can handle it and carry on."""


class Walker:
    def __init__(self):
        #: By the parts of its name, each table's and view's values by column.
        self.tables = {}
        self._broken = {}

    def broken_by(self, sql):
        """The rules that a request breaks, by name, each with its reason."""
        self._broken = {}
        for statement in split(parse(sql), ";"):
            self._statement(statement)
        return self._broken

    def check(self, sql):
        if broken := self.broken_by(sql):
            raise Refused(f"{'; '.join(f'{rule}: {why}' for rule, why in broken.items())}\n{sql}")

    def forbid(self, is_broken, rule, why):
        if is_broken:
            self._broken.setdefault(rule, why)

    # What a vendor's rules look at

    def on_table(self, definitions, columns, tokens):
        """A CREATE TABLE AS, with the tokens after each column's name."""

    def on_insert(self, columns, rows): ...
    def on_union(self, rows): ...
    def on_select(self, clauses, is_nested): ...
    def on_derived_table(self, names): ...
    def on_join(self, condition): ...
    def on_column(self, parts, table): ...
    def on_call(self, name, arguments, tokens): ...
    def on_cast(self, value, to, tokens): ...
    def on_concat(self, parts): ...
    def on_case(self, results): ...

    # Statements

    def _statement(self, tokens):
        verb = tokens[0] if tokens else None
        if verb in ("CREATE", "REPLACE", "ALTER") and (kind := {"TABLE", "VIEW"} & {*filter(is_name, tokens[:5])}):
            name, end = dotted(tokens, tokens.index(*kind) + 1)
            self._define(name, tokens[end:], is_new=verb != "ALTER")
        elif verb == "INSERT" and isinstance(tokens[dotted(tokens, 2)[1]], Brackets):
            name, end = dotted(tokens, 2)
            columns = [self.tables.get(name, {}).get(dotted(each)[0][0], Value()) for each in split(tokens[end], ",")]
            rest = tokens[end + 1 :]
            self.on_insert(columns, self._rows(["SELECT", *rest[1]] if rest[0] == "VALUES" else rest, []))
        elif verb in ("UPDATE", "DELETE", "MERGE"):
            (_, head), *rest = sections(tokens[1 + (verb != "UPDATE") :], "SET", "WHERE", "ON")
            scope = [self._sources(["," if token in ("FROM", "USING") else token for token in head], [])]
            for _, run in rest:
                self.on_join(run)
                self._value(run, scope)
        elif verb == "HELP" and "FROM" in tokens:
            self._query(["SELECT", *tokens[2:]], [])
        elif "SELECT" in tokens:
            self._query(tokens[tokens.index("SELECT") :], [])

    def _define(self, name, tokens, is_new):
        if not is_new:
            column = tokens[1] if isinstance(tokens[1], Brackets) else tokens[1:]
            self.tables.setdefault(name, {})[dotted(column)[0][0]] = declared(column[1:])
        elif tokens[0] == "AS":
            self.tables[name] = dict(self._query(tokens[1:], []))
        else:
            definitions = {dotted(column)[0][0]: column[1:] for column in split(tokens[0], ",")}
            self.tables[name] = {column: declared(type_) for column, type_ in definitions.items()}
            if tokens[1:2] == ["AS"]:
                values = (Value(v.kind, v.size, v.most, v.is_latin) for _, v in self._query(tokens[2], []))
                self.tables[name] = dict(zip(definitions, values, strict=True))
                self.on_table(definitions, self.tables[name], tokens[3:])

    # Queries. A scope lists the sources of each enclosing query, the innermost last.

    def _query(self, tokens, scope, is_nested=False):
        """Its columns' names and values, which the first branch of a UNION decides."""
        return self._rows(tokens, scope, is_nested)[0]

    def _rows(self, tokens, scope, is_nested=False):
        branches = (branch[branch[0] == "ALL" :] for branch in split(tokens, "UNION"))
        rows = [self._select(each[0] if is_query(each[0]) else each, scope, is_nested) for each in branches]
        self.on_union(rows)
        return rows

    def _select(self, tokens, scope, is_nested):
        clauses = dict(sections(tokens[1:], *_CLAUSES))
        self.on_select(clauses, is_nested)
        sources = self._sources(clauses.get("FROM", []), scope)
        scope, items = [*scope, sources], clauses[None]
        for clause in ("WHERE", "GROUP", "HAVING", "ORDER"):
            self._value(clauses.get(clause, []), scope)
        if len(scope) > 1:
            self.on_join(clauses.get("WHERE", []))
        columns = []
        for item in split(items[{"TOP": 2, "DISTINCT": 1}.get(str(items[0]), 0) :], ","):
            if item[-1] == "*":
                wanted = (
                    table for name, table in sources.items() if len(item) == 1 or name[-1:] == dotted(item)[0][:1]
                )
                columns += [column for table in wanted for column in table.items()]
                continue
            is_named = item[-2:-1] == ["AS"] or (is_name(item[0]) and dotted(item)[1] == len(item))
            value = self._value(item[:-2] if item[-2:-1] == ["AS"] else item, scope)
            columns.append((dotted(item, len(item) - 1)[0][0] if is_named else None, value))
        sorts_large = _has_window(items) and any(value.is_large for _, value in columns)
        self.forbid(sorts_large, "large object in a window", "a window function sorts the rows of its query")
        return columns

    def _sources(self, tokens, scope):
        sources, conditions = {}, []
        for item in filter(None, split(tokens, ",", "JOIN", "LEFT", "OUTER", "CROSS", "FULL")):
            source, *condition = split(item, "ON")
            conditions += condition
            if isinstance(source[0], Brackets) and not is_query(source[0]):
                sources |= self._sources(source[0], scope)
                continue
            alias = split(source, "AS")[1:]
            if is_query(source[0]):
                columns = self._query(source[0], scope, is_nested=True)
                if alias[0][1:]:
                    names = (dotted(each)[0][0] for each in split(alias[0][1], ","))
                    columns = [(name, value) for name, (_, value) in zip(names, columns, strict=False)]
                self.on_derived_table([name for name, _ in columns])
            else:
                columns = self.tables.get(dotted(source)[0], {})
            sources[dotted(alias[0] if alias else source)[0]] = dict(columns)
        for condition in conditions:
            self.on_join(condition)
            self._value(condition, [*scope, sources])
        return sources

    # Values

    def _value(self, tokens, scope):
        operands, position = [], 0
        while position < len(tokens):
            value, position = self._operand(tokens, position, scope)
            operands.append(value)
        if len(operands) == 1:
            return operands[0] or Value()
        if "||" not in tokens or len(operands) != 2 * tokens.count("||") + 1:
            return Value()
        parts = [part or Value() for part in operands[::2]]
        self.on_concat(parts)
        joined = _widest([part for part in parts if part.kind] or [Value("text")])
        return replace(joined, size=sum(part.size for part in parts), most=sum(part.longest for part in parts))

    def _operand(self, tokens, position, scope):
        """The value that starts there, or None for an operator, and the position after it."""
        token, following = tokens[position], tokens[position + 1 : position + 2]
        end = position + 1
        if isinstance(token, Case):
            value = self._case(token, scope)
        elif isinstance(token, Brackets):
            columns = (
                self._query(token, scope, is_nested=True) if is_query(token) else [(None, self._value(token, scope))]
            )
            value = columns[0][1] if columns else Value()
        elif is_literal(token):
            text = token[token.index("'") + 1 : -1].removesuffix("' UESCAPE '#").replace("''", "'")
            value = Value("text", len(text) - 4 * text.count("#") * token.startswith("U&"), literal=text)
        elif token in ("NULL", "TRUE", "FALSE"):
            value = Value(literal=token)
        elif not is_name(token) or token in _OPERATORS:
            return None, end
        elif token in ("DATE", "TIME", "TIMESTAMP") and following and is_literal(following[0]):
            value, end = replace(declared([token]), size=6 * ("." in following[0])), end + 1
        elif token[0] != '"' and following and isinstance(following[0], Brackets):
            value, end = self._call(token, following[0], scope), end + 1
        else:
            parts, end = dotted(tokens, position)
            value = self._column(parts, scope)
        while end < len(tokens) and (isinstance(tokens[end], Brackets) or tokens[end] == "OVER"):
            if tokens[end] == "OVER":
                self._value(tokens[end := end + 1], scope)
            elif declared(tokens[end]).kind:  # Teradata's own syntax for a conversion
                value = self._cast(value, tokens[end])
            end += 1
        return value, end

    def _column(self, parts, scope):
        *qualifier, column = parts
        for sources in reversed(scope):
            for name, columns in sources.items():
                if list(name[-len(qualifier) :]) == qualifier if qualifier else column in columns:
                    self.on_column(parts, name)
                    return columns.get(column, Value())
        self.on_column(parts, None)
        return Value()

    def _case(self, tokens, scope):
        values = [(mark, self._value(run, scope)) for mark, run in sections(tokens, "WHEN", "THEN", "ELSE")]
        results = [value for mark, value in values if mark in ("THEN", "ELSE")]
        self.on_case(results)
        return _widest(results)

    def _cast(self, value, tokens):
        to = declared(tokens)
        self.on_cast(value, to, tokens)
        if to.kind != "text":
            return to
        return replace(to, most=min(value.longest, to.size) or None, is_cut=value.is_cut or value.is_large)

    def _call(self, name, tokens, scope):
        if name == "CAST":
            value, type_ = split(tokens, "AS")
            return self._cast(self._value(value, scope), type_)
        runs = split(split(tokens, "FROM")[-1] if name in ("TRIM", "EXTRACT") else split(tokens, "USING")[0], ",")
        arguments = [self._value(run, scope) for run in runs]
        self.on_call(name, arguments, tokens)
        first = replace(arguments[0], literal=None)
        if name in ("SUBSTR", "SUBSTRING") and runs[2:] and str(runs[2][0]).isdigit():
            return replace(first, kind=first.kind or "text", most=min(int(runs[2][0]), first.longest or 10**9))
        if name == "TRANSLATE":
            return replace(first, is_latin="UNICODE_TO_LATIN" in tokens)
        if name in ("TO_CHAR", "TO_NVARCHAR"):
            return Value("text", min(first.longest, 5000) if first.kind == "clob" else 100)
        if name in ("OREPLACE", "REGEXP_REPLACE"):
            return Value("text", 8000, is_latin=first.is_latin)
        return _widest(arguments) if name in _KEEP_THE_TYPE or name == "SUBSTR" else Value()


def _widest(values):
    """The type in which the values meet. A constant takes the character set of the rest."""
    known = [value for value in values if value.kind]
    if not known:
        return Value()
    stored = [value for value in known if value.literal is None]
    is_latin = bool(stored) and all(value.is_latin for value in stored)
    widest = max(known, key=lambda value: (value.is_large, value.size))
    return replace(widest, most=max(value.longest for value in known), is_latin=is_latin, literal=None)


def _has_window(tokens):
    return any(
        token == "OVER" or (isinstance(token, list) and not is_query(token) and _has_window(token)) for token in tokens
    )
