"""Where each request went, as a table."""

from aliquot.replay.simulate import Outcome
from aliquot.replay.trace import as_seconds
from aliquot.tables.writer import Cell, write_table


def placements_table(outcome: Outcome) -> bytes:
    headings = ["name", "node", "cards"]
    headings += ["start_time", "end_time", "wait_seconds"] if outcome.trace.timed else []
    rows = []
    for index, task in enumerate(outcome.tasks):
        runs: list[list[Cell]] = [
            [
                task.name,
                outcome.machines[machine].name,
                "|".join(map(str, cards)),
                *map(
                    as_seconds, (stay.started_at, stay.ended_at, stay.started_at - stay.queued_at)
                ),
            ]
            for stay in outcome.stays.get(index, ())
            for machine, cards in stay.places
        ]
        rows += [(row + [None] * len(headings))[: len(headings)] for row in runs or [[task.name]]]
    # Scripts read this, and few of them expect a byte-order mark.
    return write_table(headings, rows, byte_order_mark=False)
