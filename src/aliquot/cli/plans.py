"""Plans and credit packs: what is for sale."""

from typing import Annotated, Any

import typer

from aliquot.cli import output, text
from aliquot.cli.common import Name, connect
from aliquot.cli.policy import limit_text
from aliquot.client import CLEAR, InvalidError, Pack, Plan
from aliquot.client._policies import split_unit
from aliquot.client._values import Clear

plan_app = typer.Typer()
pack_app = typer.Typer()

_PRICE = typer.Option(metavar="AMOUNT", help="Before tax.")
_CREDITS = typer.Option("--credits", metavar="N", help="Given to the organization.")

Currency = Annotated[str, typer.Option(metavar="CODE", help="Such as EUR.")]
NewName = Annotated[str | None, typer.Option("--name", metavar="NAME", help="A new name.")]
Description = Annotated[str | None, typer.Option(metavar="TEXT", help="Shown to buyers.")]
Offerings = Annotated[
    str | None, typer.Option(metavar="A,B", help="Those that subscribers can use; or all, or none.")
]
Limits = Annotated[
    list[str] | None,
    typer.Option(
        "--policy", metavar="NAME=VALUE", help="As in `policy set`: max-sessions=4. NAME= unsets."
    ),
]
OnSale = Annotated[
    bool | None,
    typer.Option("--on-sale/--off-sale", help="Whether organizations can choose it themselves."),
]


@plan_app.command("list")
def list_plans() -> None:
    """List plans, cheapest first."""
    with connect() as client:
        output.listing(
            client.plans.list(),
            {
                "NAME": _name,
                "A MONTH": _price,
                "CREDITS": lambda plan: plan.credits,
                "OFFERINGS": lambda plan: offerings_text(plan.offerings),
                "LIMITS": _limits_text,
            },
            "No plans.",
        )


@plan_app.command("create")
def create_plan(
    name: Name,
    price: Annotated[str, _PRICE],
    currency: Currency,
    amount: Annotated[str | None, _CREDITS] = None,
    description: Description = None,
    offerings: Offerings = None,
    limits: Limits = None,
    on_sale: OnSale = None,
) -> None:
    """Offer a plan. Its price and credits are for a calendar month."""
    opened = offering_list(offerings)
    with connect() as client:
        plan = client.plans.create(
            name,
            price=price,
            currency=currency,
            credits=amount,
            description=description,
            offerings=None if opened is CLEAR else opened,
            policy=_policy(limits),
            on_sale=on_sale,
        )
    _print_plan(plan)


@plan_app.command("update")
def update_plan(
    plan: Name,
    name: NewName = None,
    price: Annotated[str | None, _PRICE] = None,
    amount: Annotated[str | None, _CREDITS] = None,
    description: Description = None,
    offerings: Offerings = None,
    limits: Limits = None,
    on_sale: OnSale = None,
) -> None:
    """Change a plan. Subscribers get a new price or amount of credits from their next month."""
    with connect() as client:
        changed = client.plans.update(
            plan,
            name=name,
            price=price,
            credits=amount,
            description=description,
            offerings=offering_list(offerings),
            policy=_policy(limits),
            on_sale=on_sale,
        )
    _print_plan(changed)


@plan_app.command("delete")
def delete_plan(plan: Name) -> None:
    """Remove a plan that has no subscriber."""
    with connect() as client:
        client.plans.delete(plan)
    output.done(f"Deleted plan {plan}.")


@pack_app.command("list")
def list_packs() -> None:
    """List credit packs, smallest first."""
    with connect() as client:
        columns = {"NAME": _name, "CREDITS": lambda pack: pack.credits, "PRICE": _price}
        output.listing(client.packs.list(), columns, "No credit packs.")


@pack_app.command("create")
def create_pack(
    name: Name,
    amount: Annotated[str, _CREDITS],
    price: Annotated[str, _PRICE],
    currency: Currency,
    on_sale: OnSale = None,
) -> None:
    """Offer credits for a price."""
    with connect() as client:
        pack = client.packs.create(
            name, credits=amount, price=price, currency=currency, on_sale=on_sale
        )
    _print_pack(pack)


@pack_app.command("update")
def update_pack(
    pack: Name,
    name: NewName = None,
    amount: Annotated[str | None, _CREDITS] = None,
    price: Annotated[str | None, _PRICE] = None,
    on_sale: OnSale = None,
) -> None:
    """Change a pack."""
    with connect() as client:
        changed = client.packs.update(pack, name=name, credits=amount, price=price, on_sale=on_sale)
    _print_pack(changed)


@pack_app.command("delete")
def delete_pack(pack: Name) -> None:
    """Remove a pack."""
    with connect() as client:
        client.packs.delete(pack)
    output.done(f"Deleted pack {pack}.")


def offering_list(names: str | None) -> list[str] | Clear | None:
    if names is None or names == "all":
        return CLEAR if names else None
    return [] if names == "none" else [name.strip() for name in names.split(",") if name.strip()]


def offerings_text(names: list[str] | None) -> str:
    return "all" if names is None else ", ".join(names) or "none"


def _policy(limits: list[str] | None) -> dict[str, Any] | None:
    named: dict[str, Any] = {}
    for limit in limits or ():
        name, equals, value = limit.partition("=")
        if not equals:
            raise InvalidError(f"{limit!r} is not a limit: write it like max-sessions=4.")
        is_list = name.replace("_", "-") == "allowed-images" and value not in ("", "unlimited")
        named[name] = value.split(",") if is_list else value or None
    return named or None


def _limits_text(plan: Plan) -> str:
    return ", ".join(
        f"{split_unit(field)[0].replace('_', '-')} {limit_text(field, value)}"
        for field, value in plan.policy.items()
    )


def _name(product: Plan | Pack) -> str:
    return product.name + " (off sale)" * (not product.on_sale)


def _price(product: Plan | Pack) -> str:
    return f"{product.price} {product.currency}"


def _print_plan(plan: Plan) -> None:
    output.details(
        plan,
        {
            "Plan": _name(plan),
            "About": plan.description,
            "A month": f"{_price(plan)}, with {text.count(plan.credits, 'credit')}",
            "Offerings": offerings_text(plan.offerings),
            "Limits": _limits_text(plan),
        },
    )


def _print_pack(pack: Pack) -> None:
    output.result(pack, f"{_name(pack)}: {text.count(pack.credits, 'credit')} for {_price(pack)}.")
