"""Money is a whole number of its currency's smallest unit, and a decimal string in the API."""

import re
from decimal import Decimal
from fractions import Fraction

from aliquot.model.errors import InvalidError

MAX_UNITS = 10**12
WHOLE_PERCENTAGE = 1_000_000
"""A tax rate is counted in millionths, so 19% is 190,000."""

# From ISO 4217. Every other currency has two decimals.
_DECIMALS = {
    code: places
    for places, codes in {
        0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
        3: "BHD IQD JOD KWD LYD OMR TND",
        4: "CLF UYW",
    }.items()
    for code in codes.split()
}
_NUMBER = re.compile(r"\d{1,18}(\.\d{0,18})?|\.\d{1,18}", re.ASCII)


def parse_currency(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{3}", text.strip()):
        raise InvalidError(f"{text!r} is not a currency: write its three letters, such as EUR.")
    return text.strip().upper()


def decimals_of(currency: str) -> int:
    return _DECIMALS.get(currency, 2)


def parse_money(text: str, currency: str) -> int:
    if not _NUMBER.fullmatch(text.strip()):
        raise InvalidError(f"{text!r} is not an amount of money: write it like 1200 or 49.90.")
    units, places = Fraction(Decimal(text.strip())), decimals_of(currency)
    if units > MAX_UNITS:
        raise InvalidError(f"{text!r} is more than the limit of {MAX_UNITS:,} {currency}.")
    if (units * 10**places).denominator != 1:
        raise InvalidError(f"{text!r} is too exact: {currency} has {places} decimal places.")
    return int(units * 10**places)


def format_money(amount: int, currency: str) -> str:
    places = decimals_of(currency)
    whole, fraction = divmod(abs(amount), 10**places)
    return f"{'-' * (amount < 0)}{whole}" + (f".{fraction:0{places}d}" if places else "")


def parse_percentage(text: str) -> int:
    number = text.strip().removesuffix("%").strip()
    if _NUMBER.fullmatch(number):
        rate = Fraction(Decimal(number)) * WHOLE_PERCENTAGE / 100
        if rate.denominator == 1 and rate <= WHOLE_PERCENTAGE:
            return int(rate)
    raise InvalidError(f"{text!r} is not a tax rate: write 0 to 100, with four decimals at most.")


def format_percentage(rate: int) -> str:
    whole, fraction = divmod(rate, WHOLE_PERCENTAGE // 100)
    return f"{whole}.{fraction:04d}".rstrip("0").rstrip(".")


def tax_on(amount: int, rate: int) -> int:
    """A half rounds up."""
    return (2 * amount * rate + WHOLE_PERCENTAGE) // (2 * WHOLE_PERCENTAGE)
