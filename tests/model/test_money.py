import pytest

from aliquot.model.errors import InvalidError
from aliquot.model.money import format_money, parse_money, parse_percentage, tax_on


@pytest.mark.parametrize(
    ("text", "currency", "amount", "written"),
    [
        ("49.9", "EUR", 4990, "49.90"),
        ("1200.00", "JPY", 1200, "1200"),
        (" .005 ", "KWD", 5, "0.005"),
    ],
)
def test_money_has_as_many_decimals_as_its_currency(text, currency, amount, written):
    assert parse_money(text, currency) == amount
    assert format_money(-amount, currency) == f"-{written}"


@pytest.mark.parametrize("text", ["1.005", "-1", "1,50", "1e3", "", "€5", "٣", "1000000000001"])
def test_what_is_not_an_exact_amount_is_refused(text):
    with pytest.raises(InvalidError):
        parse_money(text, "EUR")


def test_tax_rounds_a_half_up():
    assert [tax_on(cents, parse_percentage("10%")) for cents in (4, 5, 15, 25)] == [0, 1, 2, 3]
    assert tax_on(10_000, parse_percentage("9.975")) == 998
