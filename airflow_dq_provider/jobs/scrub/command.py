"""The command that undoes a cleaning."""

import shlex


def undo_command(conn: str, store_schema: str, table: str, run_id: str) -> str:
    """For a POSIX shell. It always names the store, which the shell's DQ_STORE_SCHEMA would otherwise choose."""
    place = ["--conn", conn, "--store-schema", store_schema, "--table", table]
    return shlex.join(["dq", "scrub", *place, "--undo", run_id, "--apply"])
