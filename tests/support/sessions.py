"""Fake teradatasql and hdbcli connections, which keep the rules that the vendors document."""

import json
import re
import threading
from dataclasses import dataclass, field

from tests.support.vendor_rules import HanaRules, TeradataRules

_DDL = re.compile(r"CREATE|DROP|ALTER|REPLACE|SET (SESSION|QUERY_BAND|TIME ZONE)")
HELP_TITLES = ["Column Dictionary Name", "Nullable", "Type", "Max Length", "Decimal Total Digits"]
HELP_TITLES += ["Decimal Fractional Digits", "Char Type", "UpperCase"]
_LOCK = re.compile(r"(?s)(?=.*NOWAIT).*WHERE (.*')")


@dataclass
class Result:
    rows: list
    columns: list = None
    type_names: list = None


@dataclass
class Server:
    """What all sessions share. `answers` maps a pattern to a Result, an error, or a function that gives either."""

    log: object = lambda sql: None
    answers: dict = field(default_factory=dict)
    #: Every statement that was sent, and those that took effect.
    sent: list = field(default_factory=list)
    committed: list = field(default_factory=list)
    locks: dict = field(default_factory=dict)
    sessions: list = field(default_factory=list)
    #: The vendor's rules for SQL, which remember the tables that were created. The first session sets them.
    rules: object = None

    def answer(self, session, sql):
        found = next((answer for pattern, answer in self.answers.items() if re.search(pattern, sql, re.DOTALL)), None)
        found = found(session) if callable(found) else found
        if isinstance(found, Exception):
            raise found
        if found is None and (lock := _LOCK.match(sql)):
            if self.locks.setdefault(lock[1], session) is not session:
                raise session.error(session.LOCK_IS_BUSY)
            return Result([("name",)])
        probes = sql.lower().count('"dq_one"')
        return found or (Result([(1,) * probes]) if probes else None)


class Cursor:
    def __init__(self, session):
        self._session = session

    def execute(self, sql):
        self._result = result = self._session.run(sql)
        columns = result and (result.columns or ["c"] * len(result.rows[0] if result.rows else "c"))
        self.description = columns and [(name, None) for name in columns]
        self.rowcount = -1
        self.columntypename = columns and (result.type_names or ["VARCHAR"] * len(columns))

    def fetchall(self):
        return [list(row) for row in self._result.rows]

    def close(self):
        pass


class Session:
    def __init__(self, server):
        self.server, self.pending = server, []
        self.commits_itself, self.is_closed = True, False
        self.cancelled = threading.Event()
        server.sessions.append(self)
        server.rules = server.rules or self.RULES()

    def cursor(self):
        return Cursor(self)

    def run(self, sql):
        assert sql not in ("BEGIN", "BT", "ET", "COMMIT", "ROLLBACK"), "transactions go through the driver's calls"
        self._refuse_if_closed()
        self.server.log(sql)
        self.server.sent.append(sql)
        self.server.rules.check(sql)
        result = self.server.answer(self, sql)
        self.pending.append(sql)
        if self.commits_itself:
            self._end(keep=True)
        return result

    def setautocommit(self, on):
        self._refuse_if_closed()
        if on:
            self._end(keep=True)
        else:
            self.server.log("-- autocommit off")
        self.commits_itself = on

    def commit(self):
        self._refuse_if_closed()
        self.server.log("-- commit")
        self._end(keep=True)

    def rollback(self):
        self._refuse_if_closed()
        self.server.log("-- rollback")
        self.server.answer(self, "<rollback>")
        self._end(keep=False)

    def cancel(self):
        self.cancelled.set()

    def close(self):
        self.is_closed = True
        self._end(keep=False)

    def _refuse_if_closed(self):
        if self.is_closed:
            raise self.error(self.CONNECTION_LOST)

    def _end(self, keep):
        self.server.committed += self.pending if keep else []
        self.pending = []
        for name in [name for name, holder in self.server.locks.items() if holder is self]:
            del self.server.locks[name]


def _described(sql):
    """HELP COLUMN's titles, or the description of a prepared request, whose columns are counted by their commas."""
    if sql.startswith("HELP COLUMN"):
        return Result([], HELP_TITLES)
    if not sql.startswith("{fn teradata_rpo(S)}"):
        return None
    while (flat := re.sub(r"\([^()]*\)", "", sql)) != sql:
        sql = flat
    width = re.split(r"(?i)\bfrom\b", sql)[0].count(",") + 1
    return Result([(*[None] * 7, json.dumps([{}] * width))])


class TeradataSession(Session):
    """DDL must end its transaction. An error undoes one request in ANSI mode, and the transaction in TERA mode."""

    LOCK_IS_BUSY, CONNECTION_LOST, CANCELLED, DEADLOCK, BAD_SQL = 7423, 8055, 3110, 2631, 3706
    RULES = TeradataRules
    mode = "ANSI"
    _is_undone = False
    autocommit = property(lambda self: self.commits_itself, Session.setautocommit)

    @staticmethod
    def error(number, text="It failed."):
        import teradatasql

        return teradatasql.OperationalError(
            f"[Version 20.0.0.74] [Session 7] [Teradata Database] [Error {number}] {text}\n at gosqldriver/x.go:1"
        )

    def run(self, sql):
        if self.pending and _DDL.match(self.pending[-1]):
            raise self.error(3722 if self.mode == "ANSI" else 3932, "Only a COMMIT is legal after DDL.")
        try:
            return super().run(sql) or _described(sql)
        except Exception:
            if self.mode == "TERA" and not self.commits_itself:
                self._end(keep=False)
                self._is_undone = True
            raise

    def rollback(self):
        if self._is_undone:
            self._is_undone = False
            raise self.error(3510, "Too many END TRANSACTION statements.")
        super().rollback()


class TeraModeSession(TeradataSession):
    mode = "TERA"


class HanaSession(Session):
    """DDL commits the open transaction, and autocommit is a method."""

    LOCK_IS_BUSY, CONNECTION_LOST, CANCELLED, DEADLOCK, BAD_SQL = 146, -10807, 139, 133, 257
    RULES = HanaRules
    autocommit = property()

    @staticmethod
    def error(number, text="It failed."):
        from hdbcli import dbapi

        error = dbapi.Error(number, text)
        error.errorcode, error.errortext = number, text
        return error

    def run(self, sql):
        result = super().run(sql)
        if _DDL.match(sql):
            self._end(keep=True)
        return result

    def setclientinfo(self, key, value):
        self.server.log(f"-- client info {key}={value}")
