"""One module for each engine that has snapshots, named as its folder in tests/snapshots.

A module has `connect(log)`, which returns the real Engine over a fake session. The session calls `log(sql)` with all
that it is sent, and answers with no rows, or with one where the engine needs it to carry on (a lock, a step's
`only_if`). It may set `NEEDS`, a module without which its tests are skipped.
"""
