"""An organization's subscription and billing details, and the seller's settings."""

from datetime import timedelta
from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import connect
from aliquot.cli.plans import offering_list, offerings_text
from aliquot.client import CLEAR, BillingAccount, Charge, Client, InvalidError, Party, Tax
from aliquot.client._values import Clear

app = typer.Typer()

Organization = Annotated[
    str | None, typer.Option("--org", metavar="ORG", help="By default, your own.")
]
Named = Annotated[str, typer.Argument(metavar="ORG")]
LegalName = Annotated[
    str | None, typer.Option("--name", metavar="TEXT", help="As invoices should have it.")
]
Address = Annotated[list[str] | None, typer.Option(metavar="LINE", help="Once for each line.")]
TaxId = Annotated[str | None, typer.Option(metavar="TEXT", help="Such as a VAT number.")]
Taxes = Annotated[
    list[str] | None,
    typer.Option("--tax", metavar="NAME=PERCENT", help="Once for each tax; or none, or default."),
]
SelfService = Annotated[
    bool | None,
    typer.Option(
        "--self-service/--no-self-service", help="Whether an organization's admins can buy."
    ),
]


@app.command("list")
def list_accounts() -> None:
    """List organizations, with their plans and what they owe."""
    with connect() as client:
        output.listing(
            client.billing.accounts(),
            {
                "ORGANIZATION": lambda account: account.organization,
                "PLAN": lambda account: account.plan,
                "STATE": lambda account: account.state.replace("_", " "),
                "OWES": _owed,
            },
            "No organizations.",
        )


@app.command()
def show(organization: Organization = None) -> None:
    """Show a plan, and the charges that the next invoice will have."""
    with connect() as client:
        _print(client.billing.account(_or_own(client, organization)))


@app.command()
def subscribe(
    plan: Annotated[str, typer.Argument(metavar="PLAN")],
    organization: Organization = None,
    at_month_end: Annotated[
        bool, typer.Option("--at-month-end", help="Change then, and not today.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show today's price.")] = False,
) -> None:
    """Begin or change a plan, prorated by the day. Naming the present one undoes a cancellation."""
    with connect() as client:
        name = _or_own(client, organization)
        if not dry_run:
            _print(client.billing.subscribe(name, plan, at_month_end=at_month_end))
            return
        due = client.billing.proration(name, plan)
    output.result(due, f"That would add {due.amount} {due.currency} and {due.credits} credits.")
    print_charges(due.charges, due.currency)


@app.command()
def cancel(
    organization: Organization = None,
    now: Annotated[
        bool, typer.Option("--now", help="Give back the rest of the month and its credits.")
    ] = False,
) -> None:
    """End a plan when the month ends."""
    with connect() as client:
        _print(client.billing.cancel(_or_own(client, organization), now=now))


@app.command()
def buy(
    pack: Annotated[str, typer.Argument(metavar="PACK")],
    organization: Organization = None,
    quantity: Annotated[int, typer.Option(metavar="N")] = 1,
) -> None:
    """Buy a credit pack, which goes on the month's invoice."""
    with connect() as client:
        _print(client.billing.buy(_or_own(client, organization), pack, quantity=quantity))


@app.command()
def update(
    organization: Organization = None,
    name: LegalName = None,
    address: Address = None,
    tax_id: TaxId = None,
    taxes: Taxes = None,
    tax_note: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Such as: Reverse charge.")
    ] = None,
    self_service: SelfService = None,
) -> None:
    """Set whom invoices are made out to. Taxes and self-service need a platform admin."""
    with connect() as client:
        account = client.billing.update_account(
            _or_own(client, organization),
            name=name,
            address=address or None,
            tax_id=tax_id,
            taxes=CLEAR if taxes == ["default"] else _taxes(taxes),
            tax_note=tax_note,
            self_service=self_service,
        )
    _print(account)


@app.command()
def suspend(
    organization: Named,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Its members see this.")],
) -> None:
    """Pause an organization's sessions, and let none start."""
    with connect() as client:
        _print(client.billing.suspend(organization, reason))


@app.command()
def unsuspend(organization: Named) -> None:
    """Lift a suspension."""
    with connect() as client:
        _print(client.billing.unsuspend(organization))


@app.command()
def settings(
    name: LegalName = None,
    address: Address = None,
    tax_id: TaxId = None,
    taxes: Taxes = None,
    payment_days: Annotated[
        int | None, typer.Option(metavar="N", help="From an invoice to its due date.")
    ] = None,
    payment_instructions: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Printed on each invoice.")
    ] = None,
    suspend_after_days: Annotated[
        str | None, typer.Option(metavar="N", help="Past an unpaid invoice's due date; or never.")
    ] = None,
    self_service: SelfService = None,
    offerings_without_plan: Annotated[
        str | None, typer.Option(metavar="A,B", help="Open to those with no plan; or all, or none.")
    ] = None,
) -> None:
    """Show or change the seller's details, taxes and terms."""
    changes = {
        "name": name,
        "address": address or None,
        "tax_id": tax_id,
        "taxes": _taxes(taxes),
        "payment_days": payment_days,
        "payment_instructions": payment_instructions,
        "suspend_after_days": _days(suspend_after_days),
        "self_service": self_service,
        "offerings_without_plan": offering_list(offerings_without_plan),
    }
    with connect() as client:
        if any(value is not None for value in changes.values()):
            found = client.billing.update_settings(**changes)  # type: ignore[arg-type]
        else:
            found = client.billing.settings()
    grace = found.suspend_after_days
    output.details(
        found,
        {
            "Seller": party_text(found.seller) or "the brand's name",
            "Taxes": _taxes_text(found.taxes),
            "Due": f"after {found.payment_days} days",
            "Payment": found.payment_instructions,
            "Suspends": "never" if grace is None else f"{grace} days after that",
            "Self-service": "yes" if found.self_service else "no",
            "With no plan": offerings_text(found.offerings_without_plan) + " offerings",
        },
    )


def party_text(party: Party) -> str:
    return ", ".join(filter(None, [party.name, *party.address, party.tax_id]))


def print_charges(charges: list[Charge], currency: str | None) -> None:
    if charges:
        output.say()
        output.table(
            ["ITEM", "FROM", "TO", "CREDITS", currency or ""],
            (
                [one.description, one.since, one.until - timedelta(days=1), one.credits, one.amount]
                for one in charges
            ),
        )


def _or_own(client: Client, organization: str | None) -> str:
    return organization or client.me().organization


def _days(days: str | None) -> int | Clear | None:
    if days is None or days == "never":
        return CLEAR if days else None
    if not (days.isascii() and days.isdigit() and len(days) < 9):
        raise InvalidError(f"{days!r} is not a number of days, nor the word never.")
    return int(days)


def _taxes(taxes: list[str] | None) -> dict[str, str] | None:
    if not taxes or taxes == ["none"]:
        return {} if taxes else None
    if bad := next((tax for tax in taxes if "=" not in tax), None):
        raise InvalidError(f"{bad!r} is not a tax: write it like VAT=19.")
    return {name: percent for name, _, percent in (tax.rpartition("=") for tax in taxes)}


def _taxes_text(taxes: list[Tax]) -> str:
    return ", ".join(f"{tax.name} {tax.percent}%" for tax in taxes) or "none"


def _owed(account: BillingAccount) -> str:
    return ", ".join(f"{amount} {currency}" for currency, amount in account.owed.items())


def _print(account: BillingAccount) -> None:
    plan = account.plan or "none"
    if account.renews_at:
        change = f"changes to {account.next_plan}" if account.next_plan else "renews"
        fate = "ends" if account.cancelled else change
        plan += f", which {fate} on {account.renews_at.date()}"
    output.details(
        account,
        {
            "Organization": account.organization,
            "Plan": plan,
            "Suspended": account.suspension,
            "Invoices to": party_text(account.buyer),
            "Taxes": None if account.taxes is None else _taxes_text(account.taxes),
            "Owes": _owed(account),
        },
    )
    print_charges(account.charges, account.currency)
