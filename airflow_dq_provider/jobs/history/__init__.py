"""History merges: tables with any kind of history become one, by normalise, cut, join, pack and write."""
