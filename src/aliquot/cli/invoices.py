"""Invoices, credit notes and payments."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.billing import party_text, print_charges
from aliquot.cli.common import connect
from aliquot.client import Invoice
from aliquot.model.errors import InvalidError

app = typer.Typer()

Number = Annotated[str, typer.Argument(metavar="NUMBER", help="Such as INV-000001.")]


@app.command("list")
def list_invoices(
    organization: Annotated[str | None, typer.Option("--org", metavar="ORG")] = None,
    state: Annotated[
        str | None,
        typer.Option("--state", metavar="STATE", help="open, overdue, settled or overpaid."),
    ] = None,
) -> None:
    """List invoices and credit notes, newest first."""
    with connect() as client:
        output.listing(
            client.invoices.list(organization=organization, state=state),
            {
                "NUMBER": lambda invoice: invoice.number,
                "ORGANIZATION": lambda invoice: invoice.organization,
                "MONTH": lambda invoice: invoice.month,
                "TOTAL": lambda invoice: f"{invoice.total} {invoice.currency}",
                "DUE": lambda invoice: invoice.due_on,
                "STATE": _state,
            },
            "No invoices: they are issued when a month ends.",
        )


@app.command()
def show(number: Number) -> None:
    """Show an invoice or a credit note."""
    with connect() as client:
        _print(client.invoices.get(number))


@app.command()
def download(
    number: Number,
    csv: Annotated[bool, typer.Option("--csv", help="As CSV, and not as a PDF.")] = False,
    file: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE", help="By default its number; - prints it."),
    ] = None,
) -> None:
    """Save an invoice or a credit note as a file."""
    with connect() as client:
        content = client.invoices.csv(number) if csv else client.invoices.pdf(number)
    save(content, file or f"{number.upper()}.{'csv' if csv else 'pdf'}")


@app.command()
def pay(
    number: Number,
    reference: Annotated[
        str, typer.Option(metavar="ID", help="The bank's. Repeating one records nothing more.")
    ],
    amount: Annotated[
        str | None, typer.Option("--amount", metavar="AMOUNT", help="By default, all that is owed.")
    ] = None,
    paid_back: Annotated[
        bool, typer.Option("--paid-back", help="The money went back to the customer.")
    ] = False,
    note: Annotated[str | None, typer.Option(metavar="TEXT")] = None,
) -> None:
    """Record a payment."""
    with connect() as client:
        if amount is None:
            amount = _to_settle(client.invoices.get(number), reference, paid_back)
        payment = client.invoices.record_payment(
            number, amount, reference, paid_back=paid_back, note=note
        )
    money = f"{payment.amount} {payment.currency}"
    output.result(payment, f"{payment.invoice} has the payment {payment.reference}, of {money}.")


def _to_settle(invoice: Invoice, reference: str, paid_back: bool) -> str:
    for earlier in invoice.payments:
        if earlier.reference == reference:
            return earlier.amount.removeprefix("-")
    is_overpaid = invoice.state == "overpaid"
    if paid_back and not is_overpaid:
        raise InvalidError(f"{invoice.number} is not overpaid: say with --amount what went back.")
    if not paid_back and (is_overpaid or invoice.state == "settled"):
        raise InvalidError(f"Nothing is owed on {invoice.number}.")
    return invoice.owed.removeprefix("-")


@app.command()
def credit(
    number: Number,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Printed on the note.")],
    amount: Annotated[
        str | None, typer.Option("--amount", metavar="AMOUNT", help="Before tax; by default, all.")
    ] = None,
) -> None:
    """Correct an invoice with a credit note."""
    with connect() as client:
        _print(client.invoices.credit(number, reason, amount=amount))


def save(content: bytes, file: str) -> None:
    if file == "-":
        sys.stdout.buffer.write(content)
        return
    Path(file).write_bytes(content)
    output.result({"file": file}, f"Saved {file}.")


def _state(invoice: Invoice) -> str:
    if invoice.corrects:
        return f"corrects {invoice.corrects}"
    is_partly_paid = invoice.state != "settled" and invoice.owed != invoice.total
    return invoice.state + f" ({invoice.owed} owed)" * is_partly_paid


def _print(invoice: Invoice) -> None:
    taxes = ", ".join(f"{tax.amount} ({tax.name} {tax.percent}%)" for tax in invoice.taxes)
    output.details(
        invoice,
        {
            "Number": invoice.number,
            "Month": invoice.month,
            "From": party_text(invoice.seller),
            "To": party_text(invoice.buyer),
            "Issued": invoice.issued_on,
            "Due": invoice.due_on,
            "Subtotal": invoice.subtotal,
            "Tax": taxes,
            "Total": f"{invoice.total} {invoice.currency}",
            "State": _state(invoice),
            "Payments": ", ".join(f"{one.amount} ({one.reference})" for one in invoice.payments),
            "Credit notes": ", ".join(invoice.credit_notes),
            "Credits used": invoice.credits_used if invoice.usage else None,
        },
    )
    print_charges(invoice.lines, invoice.currency)
