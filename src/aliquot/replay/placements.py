"""Where each request went, as a table."""

from aliquot.replay.simulate import Outcome
from aliquot.replay.trace import as_seconds
from aliquot.tables.writer import Cell, write_table


def placements_table(outcome: Outcome) -> bytes:
    headings = ["name", "node", "cards"]
    headings += ["start_time", "end_time", "wait_seconds"] if outcome.trace.timed else []
    rows = []
    for index, task in enumerate(outcome.trace.tasks):
        row: list[Cell] = [task.name]
        if stay := outcome.stays.get(index):
            row += [outcome.machines[stay.machine].name, "|".join(map(str, stay.cards))]
            row += map(
                as_seconds, (stay.started_at, stay.ended_at, stay.started_at - task.arrives_at)
            )
        rows.append((row + [None] * len(headings))[: len(headings)])
    # Scripts read this, and few of them expect a byte-order mark.
    return write_table(headings, rows, byte_order_mark=False)
