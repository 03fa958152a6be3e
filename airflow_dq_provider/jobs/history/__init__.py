"""History merges: tables with any kind of history become one.

A table is current (level 0), has valid time as snapshots or SCD2 periods (level 1), or is bitemporal (level 2). What a
bitemporal table "believes" at an instant is the rows whose system period covers it.

Start at `job`, which is one run, and `plan`, which is its transaction.
"""
