"""A small warehouse, and projects over it."""

from pathlib import Path
from textwrap import dedent


def write(folder, **files):
    """A double underscore in a name stands for a slash."""
    for name, text in files.items():
        path = Path(folder, *f"{name}.yaml".split("__"))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"))
    return Path(folder)


def shop(wh):
    """Returns its schema. Order 2 is negative, and `visits` has no key."""
    wh.create("orders", "id INTEGER PRIMARY KEY, customer VARCHAR(9), day DATE, amount INTEGER, status INTEGER")
    wh.sql(
        f"INSERT INTO {wh.data}.orders VALUES (1, 'a', DATE '2024-01-01', 5, 0), "
        "(2, 'b', DATE '2024-01-02', -5, 0), (3, 'b', DATE '2024-01-03', 7, 0)"
    )
    wh.create("visits", "page VARCHAR(20), seconds INTEGER")
    wh.sql(f"INSERT INTO {wh.data}.visits VALUES ('home', 3), ('o''clock', 4)")
    return wh.data


PROJECT = """
defaults: {owner: finance}
tables:
  - table: ${schema}.orders
    time_column: day
    status_column: status
    passed_status: 1
    hold_by: [customer]
    tags: [daily]
    rules:
      - {id: loaded, check: row_count, min: 1}
      - {id: positive, column: amount, check: range, min: 0, owner: sales, tags: [money]}
  - table: ${schema}.visits
    owner: web
    rules:
      - {id: has_page, column: page, check: not_null}
"""
