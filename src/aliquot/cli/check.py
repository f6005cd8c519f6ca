"""`check`: whether the books agree with each other and with what runs."""

from aliquot.cli import output, text
from aliquot.cli.common import connect
from aliquot.client import AliquotError


def check() -> None:
    """Audit ledger, holds, capacity and what really runs; exit 0 only if all agree."""
    with connect() as client:
        report = client.check()
    output.result(report)
    output.table(
        ["CHECK", "EXAMINED", "RESULT"],
        (
            [
                one.name,
                one.examined,
                text.count(len(one.problems), "problem") if one.problems else "ok",
            ]
            for one in report.checks
        ),
    )
    for one in report.checks:
        for problem in one.problems:
            output.say(f"{one.name}: {problem}")
    if not report.ok:
        failed = ", ".join(one.name for one in report.checks if one.problems)
        raise AliquotError(f"The check found problems in: {failed}.", "check_failed")
