"""Use and purchases as CSV, with the columns of FOCUS 1.2 (the FinOps cost and usage format)."""

import json
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from itertools import chain

from aliquot.model.clock import DAY, next_month_start, to_datetime
from aliquot.model.errors import TooLargeError
from aliquot.model.money import decimals_of, format_money
from aliquot.model.quantities import MICRO, format_credits
from aliquot.server.billing.calendar import month_start
from aliquot.server.billing.customers import seller_of
from aliquot.server.billing.naming import format_hours, names_of
from aliquot.server.billing.rollups import Labels, daily_use, plus, postings
from aliquot.server.billing.tables import INVOICE, ChargeRow, InvoiceRow, SeriesRow
from aliquot.server.billing.totals import Selection
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions.usage import PostingRow, Use
from aliquot.server.tenancy.tree import label_of
from aliquot.server.web.permissions import Permission
from aliquot.tables.writer import Cell, write_table

MAX_ROWS = 100_000
_NO_CURRENCY = "XXX"
_EFFECTIVE = ("EffectiveCost", "PricingCurrencyEffectiveCost")

COLUMNS = (
    "BilledCost", "BillingAccountId", "BillingAccountName", "BillingCurrency", "BillingPeriodEnd",
    "BillingPeriodStart", "ChargeCategory", "ChargeClass", "ChargeDescription", "ChargeFrequency",
    "ChargePeriodEnd", "ChargePeriodStart", "ConsumedQuantity", "ConsumedUnit", "ContractedCost",
    "EffectiveCost", "InvoiceId", "InvoiceIssuerName", "ListCost", "PricingCurrency",
    "PricingCurrencyEffectiveCost", "PricingQuantity", "PricingUnit", "ProviderName",
    "PublisherName", "RegionId", "RegionName", "ServiceCategory", "ServiceName", "SkuId",
    "SubAccountId", "SubAccountName", "Tags", "x_Offering", "x_RunningHours", "x_User",
    "x_Workspace",
)  # fmt: skip

Row = dict[str, Cell]


def focus_csv(tx: Transaction, selection: Selection, since: int, until: int, daily: bool) -> bytes:
    seller = seller_of(tx).name
    always: Row = {
        **dict.fromkeys(("InvoiceIssuerName", "ProviderName", "PublisherName"), seller),
        "ServiceCategory": "Compute",
        "ServiceName": "GPU sessions",
    }
    rows = chain(_usage(tx, selection, since, until, daily), _bought(tx, selection, since, until))
    return write_table(COLUMNS, ([*map((always | row).get, COLUMNS)] for row in rows))


def _usage(
    tx: Transaction, selection: Selection, since: int, until: int, daily: bool
) -> Iterator[Row]:
    used: dict[tuple[int, Labels], Use] = defaultdict(Use)
    recent = (selection.of_each_user(PostingRow), PostingRow.day >= since, PostingRow.day < until)
    rolled_up = daily_use(tx, since, until, selection.of_each_user(SeriesRow))
    month_of = cache(month_start)
    for labels, day, use in chain(rolled_up, postings(tx, *recent)):
        key = (day if daily else max(since, month_of(day)), labels)
        used[key] = plus(used[key], use)
        if len(used) > MAX_ROWS:
            advice = "a shorter period, or a row a month" if daily else "a shorter period"
            raise TooLargeError(f"That would be over {MAX_ROWS:,} rows: ask for {advice}.")
    name = {
        label: names_of(tx, label, {getattr(labels, label) for _, labels in used})
        for label in Labels._fields
    }
    worth = cache(lambda organization_id, month: _worth(tx, organization_id, month))
    for (start, labels), use in sorted(used.items()):
        user, workspace = name["user_id"][labels.user_id], name["workspace_id"][labels.workspace_id]
        offering = name["offering_id"][labels.offering_id]
        tags = {"user": user} | ({"workspace": workspace} if workspace else {})
        currency, paid, bought = worth(labels.organization_id, month_of(start))
        value = _decimal(format_credits(use.cost * paid // bought))
        hours = _decimal(format_hours(use.card_ms if offering else use.running_ms))
        unit = "GPU-Hours" if offering else "Hours"
        end = start + DAY if daily else min(until, next_month_start(start))
        yield _common(tx, labels.organization_id, currency, start, end) | {
            "BilledCost": value if currency == _NO_CURRENCY else _decimal("0"),
            **dict.fromkeys(("ContractedCost", "EffectiveCost", "ListCost"), value),
            "ChargeCategory": "Usage",
            "ChargeDescription": f"Sessions on {offering}" if offering else "Sessions with no card",
            "ChargeFrequency": "Usage-Based",
            **dict.fromkeys(("ConsumedQuantity", "PricingQuantity"), hours),
            **dict.fromkeys(("ConsumedUnit", "PricingUnit"), unit),
            "PricingCurrency": "Credit",
            "PricingCurrencyEffectiveCost": _decimal(format_credits(use.cost)),
            **dict.fromkeys(("RegionId", "RegionName"), labels.region),
            "SkuId": labels.offering_id or "cpu",
            "SubAccountId": labels.group_id,
            "SubAccountName": name["group_id"][labels.group_id],
            "Tags": json.dumps(tags, ensure_ascii=False),
            "x_Offering": offering,
            "x_RunningHours": _decimal(format_hours(use.running_ms)),
            "x_User": user,
            "x_Workspace": workspace,
        }


def _worth(tx: Transaction, organization_id: str, month: int) -> tuple[str, int, int]:
    """A currency, and what was paid in its millionths for how many micro-credits, by that month."""
    theirs = ChargeRow.organization_id == organization_id
    charges = tx.all(ChargeRow, theirs, ChargeRow.since < next_month_start(month))
    if not charges:
        return _NO_CURRENCY, 1, 1
    currency = max(charges, key=lambda charge: charge.id).currency
    counted = [charge for charge in charges if charge.currency == currency and charge.credits]
    paid = sum(charge.amount for charge in counted) * MICRO // 10 ** decimals_of(currency)
    return currency, paid, sum(charge.credits for charge in counted) or 1


def _bought(tx: Transaction, selection: Selection, since: int, until: int) -> Iterator[Row]:
    """Purchases belong to no group, so only a selection of whole organizations has them."""
    caller = selection.caller
    if not (caller and caller.can(Permission.VIEW_BILLING)):
        return
    if selection.wanted.keys() - {"organization_id"}:
        return
    ids = selection.wanted.get("organization_id")
    ids = ids if caller.is_platform_admin else [caller.organization_id]

    chosen = [] if ids is None else [ChargeRow.organization_id.in_(ids)]
    charges = tx.all(ChargeRow, ChargeRow.since >= since, ChargeRow.since < until, *chosen)
    for charge in sorted(charges, key=lambda charge: charge.id):
        amount = format_money(charge.amount, charge.currency)
        bought = _billed("Purchase", charge.description, amount, charge.currency, charge.invoice)
        bought["ChargeFrequency"] = "Recurring" if charge.kind == "plan" else "One-Time"
        bought["PricingQuantity"], bought["PricingUnit"] = _decimal("1"), "Units"
        if charge.credits:  # the usage rows carry their cost
            bought.update(dict.fromkeys(_EFFECTIVE, _decimal("0")))
        days = (charge.since, charge.until)
        yield _common(tx, charge.organization_id, charge.currency, *days) | bought

    chosen = [] if ids is None else [InvoiceRow.organization_id.in_(ids)]
    issued = tx.all(InvoiceRow, InvoiceRow.issued_at >= since, *chosen)
    for row in sorted(issued, key=lambda row: row.number):
        # An invoice's tax counts for the last day of its month, and a credit note for its own day.
        month = row.invoiced_month
        day = row.issued_at // DAY * DAY if month is None else next_month_start(month) - DAY
        if not since <= day < until:
            continue
        common = _common(tx, row.organization_id, row.currency, day, day + DAY)
        common["ChargeFrequency"] = "One-Time"
        if row.kind != INVOICE:
            common["ChargeClass"] = "Correction"
            for line in row.document.lines:
                yield common | _billed(
                    "Credit", line.description, line.amount, row.currency, row.number
                )
        for tax in row.document.taxes:
            description = f"{tax.name} {tax.percent}%"
            yield common | _billed("Tax", description, tax.amount, row.currency, row.number)


def _billed(category: str, description: str, amount: str, currency: str, number: str | None) -> Row:
    return {
        **dict.fromkeys(
            ("BilledCost", "ContractedCost", "ListCost", *_EFFECTIVE), _decimal(amount)
        ),
        "ChargeCategory": category,
        "ChargeDescription": description,
        "InvoiceId": number,
        "PricingCurrency": currency,
    }


def _common(tx: Transaction, organization_id: str, currency: str, start: int, end: int) -> Row:
    return {
        "BillingAccountId": organization_id,
        "BillingAccountName": label_of(tx, organization_id),
        "BillingCurrency": currency,
        "BillingPeriodStart": _moment(month_start(start)),
        "BillingPeriodEnd": _moment(next_month_start(start)),
        "ChargePeriodStart": _moment(start),
        "ChargePeriodEnd": _moment(end),
    }


def _moment(at: int) -> str:
    return f"{to_datetime(at):%Y-%m-%dT%H:%M:%SZ}"


def _decimal(text: str) -> Decimal:
    """With a point even if it is whole, since readers guess a column's type from its values."""
    return Decimal(text if "." in text else f"{text}.0")
