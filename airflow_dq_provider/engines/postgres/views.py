"""Changes a view without losing its grants, and copies grants."""

from collections.abc import Sequence

from airflow_dq_provider import errors
from airflow_dq_provider.engines.base.session import Session, retry_conflicts
from airflow_dq_provider.sql.expressions import Query
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.relation import Column, Relation


def redefine(session: Session, view: Relation, query: Query, columns: Sequence[Column], waits: bool) -> None:
    dialect, name = session.dialect, session.dialect.table_name(view.name)
    replacing = dialect.replace_view(view.name, query)
    if [column.type for column in view.columns] == [column.type for column in columns[: len(view.columns)]]:
        # REPLACE can only add columns. Renaming goes by way of spare names, since two may have been swapped.
        renamed = [(old.name, new.name) for old, new in zip(view.columns, columns) if old.name != new.name]  # noqa: B905
        moves = [(old, f"dq_spare_{n}") for n, (old, _) in enumerate(renamed)]
        moves += [(f"dq_spare_{n}", new) for n, (_, new) in enumerate(renamed)]
        statements = [f"ALTER TABLE {name} RENAME {dialect.quote(a)} TO {dialect.quote(b)}" for a, b in moves]
        statements.append(replacing)
    else:
        statements = [dialect.drop_view(view.name), replacing, *grants(session, view.name, view.name)]

    def attempt() -> None:
        try:  # one request is one transaction. A long wait would also block the readers that queue behind it.
            session.execute(";\n".join(["SET LOCAL lock_timeout = 500", *statements]))
        except errors.LockTimeout as busy:
            raise errors.Conflict(f"{view.name} is being read") from busy

    return retry_conflicts(attempt, session.options.lock_timeout) if waits else attempt()


def grants(session: Session, source: TableName, target: TableName) -> list[str]:
    """The statements that give `target` the grants of `source`."""
    # A grant on ALL TABLES reaches only those that existed at the time.
    query = f"""
        SELECT string_agg(DISTINCT privilege_type, ', '),
               CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
        FROM pg_class, aclexplode(COALESCE(relacl, acldefault('r', relowner)))
        WHERE oid = {session.dialect.literal(session.dialect.table_name(source))}::regclass
          AND pg_get_userbyid(grantee) <> current_user
        GROUP BY grantee"""
    name = session.dialect.table_name(target)
    return [f"GRANT {privileges} ON {name} TO {role}" for privileges, role in session.execute(query).rows]
