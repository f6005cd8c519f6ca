"""An offering's rate, the regions that have one of their own, and every rate there has been."""

from aliquot.server.catalog.tables import OfferingRow, RateRow
from aliquot.server.db.transaction import Transaction


def rate_in(offering: OfferingRow, region: str) -> int:
    return int(offering.region_rates.get(region.casefold(), offering.rate))


def set_rate(tx: Transaction, offering: OfferingRow, rate: int) -> None:
    if rate != offering.rate:
        offering.rate = rate
        note_rate(tx, offering, None, rate)


def set_region_rate(tx: Transaction, offering: OfferingRow, region: str, rate: int | None) -> None:
    """With None, the region has the offering's own rate again."""
    region = region.casefold()
    if rate != offering.region_rates.get(region):
        rates = {**offering.region_rates, region: rate}
        offering.region_rates = {name: each for name, each in rates.items() if each is not None}
        note_rate(tx, offering, region, rate)


def note_rate(tx: Transaction, offering: OfferingRow, region: str | None, rate: int | None) -> None:
    tx.append(RateRow, offering_id=offering.id, region=region, rate=rate, since=tx.now)
