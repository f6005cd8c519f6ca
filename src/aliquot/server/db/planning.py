"""Tells SQLite's query planner which indexes begin with a column of few values.

It would take `state = 'running'` to mean ten rows, and read every running session to find one
user's. The figures are fixed rather than measured, so that plans are alike at every size.
PostgreSQL keeps statistics of its own.
"""

from sqlalchemy import Boolean, Column, Connection, Index, Integer, MetaData

_FEW_VALUED = ("state", "kind", "until", "stray_in", "cluster_id")

_ROWS = 1_000_000
_VALUES = 50
_ROWS_FOR_A_VALUE = 10
"""What SQLite assumes of any other column."""


def describe_indexes(connection: Connection, metadata: MetaData) -> None:
    """Connections that are opened afterwards plan accordingly, as does this one."""
    wanted = {
        (table.name, index.name, _statistics(index))
        for table in metadata.tables.values()
        for index in table.indexes
        if _has_few_values(index.columns[0])
    }
    if connection.dialect.name != "sqlite" or not wanted:
        return
    run = connection.exec_driver_sql
    is_there = run("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_stat1'").first()
    if is_there and set(map(tuple, run("SELECT tbl, idx, stat FROM sqlite_stat1"))) == wanted:
        return
    run("ANALYZE sqlite_master")  # makes the table, and the second time reads it
    run("DELETE FROM sqlite_stat1")
    run("INSERT INTO sqlite_stat1 VALUES (?, ?, ?)", sorted(wanted))
    run("ANALYZE sqlite_master")


def _has_few_values(column: Column[object]) -> bool:
    return isinstance(column.type, Boolean) or column.name in _FEW_VALUED


def _statistics(index: Index) -> str:
    """The rows that match on no column, on the first, on the first two..., and an entry's bytes."""
    rows = [_ROWS]
    for column in index.columns:
        few = _has_few_values(column)
        rows.append(rows[-1] // _VALUES if few else 1 if column.unique else _ROWS_FOR_A_VALUE)
    size = sum(4 if isinstance(column.type, Integer | Boolean) else 20 for column in index.columns)
    return f"{' '.join(map(str, rows))} sz={size} noskipscan"
