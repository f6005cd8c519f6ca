"""Reads a trace from its tables."""

import re
from datetime import datetime
from pathlib import Path

from aliquot.model.clock import SECOND, from_datetime
from aliquot.model.errors import InvalidError, TooLargeError
from aliquot.model.quantities import parse_duration
from aliquot.replay.trace import (
    CARD_MILLI,
    MAX_AMOUNT,
    MAX_NODES,
    Machine,
    Need,
    Owner,
    Reservation,
    Task,
    Trace,
)
from aliquot.scheduler.values import Together
from aliquot.tables.reader import read_table_file
from aliquot.tables.rows import Column, Row, Table, printable

MAX_CARDS_A_NODE = 64
MAX_SECONDS = 10**10
MAX_PRIORITY = 10**9
MAX_NAME_LENGTH = 320
MAX_MEMBERS = 100_000
MAX_RESERVATIONS = 1000

NODE_COLUMNS = (
    Column("sn", aliases=("node", "node_name", "name", "hostname", "host")),
    Column("cpu_milli", "whole", ("millicores", "milli_cpu")),
    Column("memory_mib", "whole", ("mem_mib", "ram_mib")),
    Column("gpu", "whole", ("gpus", "num_gpu", "num_gpus", "gpu_count", "cards")),
    Column("model", aliases=("gpu_model", "gpu_type", "card_model")),
    Column("rack", required=False),
    Column("rdma_domain", aliases=("rdma",), required=False),
)
_NEED_COLUMNS = (
    Column("name", aliases=("id", "request", "task", "job", "job_id", "pod")),
    Column("cpu_milli", "whole", ("millicores", "milli_cpu")),
    Column("memory_mib", "whole", ("mem_mib", "ram_mib")),
    Column("num_gpu", "whole", ("num_gpus", "gpus", "gpu", "gpu_count", "cards")),
    Column("gpu_milli", "whole", ("card_milli",)),
    Column("gpu_spec", "text", ("models", "model", "gpu_model", "gpu_type"), required=False),
    Column("organization", "text", ("organisation", "org"), required=False),
    Column("group", "text", ("team",), required=False),
    Column("user", "text", ("owner", "email"), required=False),
    Column("members", "whole", required=False),
    Column("same", "text", required=False),
    Column("prefer_same", "text", required=False),
)
_QUEUE_COLUMNS = (
    Column("priority", "whole", required=False),
    Column("spot", "text", required=False),
    Column("qos", "text", required=False),
    Column("max_runtime", "decimal", ("max_runtime_seconds",), required=False),
    Column("creation_time", "decimal", ("created",), required=False),
    Column("deletion_time", "decimal", ("deleted",), required=False),
)
REQUEST_COLUMNS = _NEED_COLUMNS + _QUEUE_COLUMNS
RESERVATION_COLUMNS = (
    *_NEED_COLUMNS[:7],
    Column("group", "text", ("team",)),
    Column("seats", "whole"),
    Column("start_time", "decimal", ("start", "from")),
    Column("end_time", "decimal", ("end", "until")),
)

_YES, _NO = ("yes", "y", "true", "1"), ("no", "n", "false", "0", "")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def read_trace(
    nodes: Path, requests: Path, reservations: Path | None = None, *, timed: bool
) -> Trace:
    spellings: dict[str, str] = {}
    node_table = read_table_file(nodes, NODE_COLUMNS)
    machines = _read_machines(node_table, spellings)
    table = read_table_file(requests, REQUEST_COLUMNS if timed else _NEED_COLUMNS)
    if timed and (missing := sorted({"creation_time", "deletion_time"} - table.columns)):
        raise InvalidError(
            f"{table.source} has no column {' or '.join(missing)}; add times, or pass --no-queue "
            "to place the requests in file order."
        )
    names = _unique_names(table, "name", "requests")
    tasks = [
        _read_task(name, row, spellings, timed) for name, row in zip(names, table.rows, strict=True)
    ]
    if timed:
        _require_times_alike(table, "creation_time", table)
    notes = node_table.notes + table.notes
    if reservations is None:
        return Trace(machines, tasks, timed, notes)
    booked = read_table_file(reservations, RESERVATION_COLUMNS)
    read = _read_reservations(booked, {task.owner for task in tasks}, spellings)
    for column in ("start_time", "end_time"):
        _require_times_alike(booked, column, table)
    return Trace(machines, tasks, timed, notes + booked.notes, read)


def _read_machines(table: Table, spellings: dict[str, str]) -> list[Machine]:
    if len(table.rows) > MAX_NODES:
        raise TooLargeError(f"{table.source} has more than the limit of {MAX_NODES:,} nodes.")
    machines = []
    for name, row in zip(_unique_names(table, "sn", "nodes"), table.rows, strict=True):
        cards = row.whole("gpu", 0, MAX_CARDS_A_NODE)
        model = _name(row, "model")
        if cards and not model:
            raise row.error("model", "is empty; name the model of the node's cards")
        machines.append(
            Machine(
                name,
                row.whole("cpu_milli", 0, MAX_AMOUNT),
                row.whole("memory_mib", 0, MAX_AMOUNT),
                cards,
                _spelled(model, spellings),
                _name(row, "rack"),
                _name(row, "rdma_domain"),
            )
        )
    return machines


def _read_task(name: str, row: Row, spellings: dict[str, str], timed: bool) -> Task:
    members = row.whole("members", 1, MAX_MEMBERS, default=1)
    need = _read_need(row, spellings)._replace(members=members, together=_together(row))
    owner = Owner(_name(row, "organization"), _name(row, "group"), _name(row, "user"))
    if not timed:
        return Task(name, need, owner)
    created, deleted = _moment(row, "creation_time"), _moment(row, "deletion_time")
    if deleted < created:
        raise row.error(
            "deletion_time",
            f"is before the creation_time, {printable(row.text('creation_time'))}; correct one",
        )
    if bool(_DATE.match(row.text("creation_time"))) != bool(_DATE.match(row.text("deletion_time"))):
        raise row.error("deletion_time", "is not written like creation_time; use dates or seconds")
    priority = row.whole("priority", -MAX_PRIORITY, MAX_PRIORITY, default=0)
    if (spot := row.text("spot").casefold()) not in _YES + _NO:
        raise row.error("spot", "is not yes or no; write one of them, or leave it empty")
    times = _runtime_cap(row), created, deleted - created
    return Task(name, need, owner, priority, *times, spot in _YES, row.text("qos").upper() == "BE")


def _together(row: Row) -> Together | None:
    for column in ("same", "prefer_same"):
        if level := row.text(column).casefold():
            if level not in ("rack", "rdma"):
                raise row.error(column, "is not rack or rdma; write one of them, or leave it empty")
            return Together("rack" if level == "rack" else "rdma", required=column == "same")
    return None


def _read_reservations(
    table: Table, owners: set[Owner], spellings: dict[str, str]
) -> tuple[Reservation, ...]:
    if len(table.rows) > MAX_RESERVATIONS:
        raise TooLargeError(f"{table.source} has more than the limit of {MAX_RESERVATIONS:,} rows.")
    reservations = []
    for name, row in zip(_unique_names(table, "name", "reservations"), table.rows, strict=True):
        starts_at, ends_at = _moment(row, "start_time"), _moment(row, "end_time")
        if ends_at <= starts_at:
            raise row.error("end_time", "is not after the start_time; correct one")
        path = Owner(_name(row, "organization"), _name(row, "group")).group_path
        groups = {Owner(*it[:2]) for it in owners if it.group and path in (it.group, it.group_path)}
        if not groups:
            raise row.error("group", "is the group of no request; correct it")
        if len(groups) > 1:
            raise row.error("group", "is in several organizations; add a column organization")
        need, seats = _read_need(row, spellings), row.whole("seats", 1, MAX_MEMBERS)
        reservations.append(Reservation(name, need, groups.pop(), seats, starts_at, ends_at))
    return tuple(reservations)


def _require_times_alike(table: Table, column: str, requests: Table) -> None:
    first = requests.rows[0]
    like = "the one" if table is requests else f"the creation_time in {requests.source}"
    dates = bool(_DATE.match(first.text("creation_time")))
    for row in table.rows:
        if bool(_DATE.match(row.text(column))) != dates:
            raise row.error(
                column, f"is not written like {like} on line {first.line}; use dates or seconds"
            )


def _read_need(row: Row, spellings: dict[str, str]) -> Need:
    cards = row.whole("num_gpu", 0, MAX_AMOUNT)
    milli = row.whole("gpu_milli", 0, CARD_MILLI, default=None if cards else 0)
    if cards and not milli:
        raise row.error("gpu_milli", "asks for nothing of a card; write 1000 for whole cards")
    if not cards and milli not in (0, CARD_MILLI):
        raise row.error("gpu_milli", "asks for part of a card, but num_gpu is 0; correct one")
    listed = filter(None, map(str.strip, _name(row, "gpu_spec").split("|")))
    return Need(
        row.whole("cpu_milli", 0, MAX_AMOUNT),
        row.whole("memory_mib", 0, MAX_AMOUNT),
        cards,
        milli if cards else 0,
        tuple(sorted({_spelled(model, spellings) for model in listed})),
    )


def _unique_names(table: Table, column: str, what: str) -> list[str]:
    if not table.rows:
        raise InvalidError(f"{table.source} lists no {what} under its header.")
    lines: dict[str, int] = {}
    for row in table.rows:
        name = _name(row, column)
        if not name:
            raise row.error(column, "is empty; give every row a name")
        if lines.setdefault(name, row.line) != row.line:
            raise row.error(column, f"is also the name on line {lines[name]}; rename one")
    return list(lines)


def _name(row: Row, column: str) -> str:
    text = row.text(column)
    if len(text) > MAX_NAME_LENGTH:
        raise row.error(column, f"is longer than {MAX_NAME_LENGTH} characters; shorten it")
    if not text.isprintable() and printable(text) != text:
        raise row.error(column, "has a line break, tab or control character; remove it")
    return text


def _spelled(model: str, spellings: dict[str, str]) -> str:
    """Models match in any letter case, and keep the spelling first seen."""
    return spellings.setdefault(model.casefold(), model)


def _moment(row: Row, column: str) -> int:
    text = row.text(column)
    if _DATE.match(text):
        try:
            return from_datetime(datetime.fromisoformat(text))
        except (ValueError, OverflowError):
            raise row.error(column, "is not a time; write it like 2027-01-31 14:30:00") from None
    if "/" in text or ":" in text:
        raise row.error(column, "is not a time; write seconds, or a date like 2027-01-31 14:30:00")
    return round(row.decimal(column, 0, MAX_SECONDS) * SECOND)


def _runtime_cap(row: Row) -> int | None:
    text = row.text("max_runtime")
    if not text:
        return None
    if text[-1].isalpha():
        try:
            cap = parse_duration(text)
        except InvalidError:
            raise row.error("max_runtime", "is not a duration; write seconds, or 1h30m") from None
    else:
        cap = round(row.decimal("max_runtime", 0, MAX_SECONDS) * SECOND)
    if not 0 < cap <= MAX_SECONDS * SECOND:
        raise row.error("max_runtime", "is out of range; leave the cell empty for no cap")
    return cap
