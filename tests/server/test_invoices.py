"""Invoices, credit notes and payments."""

import html
import io
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest
from pypdf import PdfReader
from sqlalchemy.exc import DBAPIError

from aliquot.model.api.invoices import Document
from aliquot.model.clock import HOUR, MINUTE
from aliquot.server.billing import fonts
from aliquot.server.billing.pdf import render_pdf
from aliquot.server.branding.brand import Brand
from tests.support.billing import a_customer, at, go_to, open_shop, rows_of
from tests.support.receivers import MailServer, deliver
from tests.support.world import refused

FORMULA = "=HYPERLINK(1)"
MARKUP = '<img src="x" onerror=1> <b>&amp;'


@pytest.fixture
def boss(world):
    """Their organization has March's invoice, INV-000001, for 34.34 and two taxes."""
    open_shop(world)
    boss = a_customer(world)
    world.admin.billing.update_settings(name="GPUs Ltd", taxes={"GST": 5, "QST": "9.975"})
    boss.billing.subscribe("acme", "small")
    boss.billing.buy("acme", "hundred")
    world.run(world.user("ada"), preset="L", max_runtime="2h")
    go_to(world, "2027-04-01T00:05")
    return boss


def text_of(pdf: bytes) -> str:
    return " ".join(" ".join(p.extract_text() for p in PdfReader(io.BytesIO(pdf)).pages).split())


def test_an_invoice_has_the_months_charges_taxes_and_use_and_never_changes(world, boss):
    [invoice] = boss.invoices.list()
    assert (invoice.number, invoice.month, str(invoice.due_on)) == (
        "INV-000001",
        "2027-03",
        "2027-05-01",
    )
    assert [line.amount for line in invoice.lines] == ["22.00", "12.34"]
    assert [tax.amount for tax in invoice.taxes] == ["1.72", "3.43"]
    assert (invoice.total, invoice.owed, invoice.state) == ("39.49", "39.49", "open")
    assert [(u.offering, u.card_hours, u.credits) for u in invoice.usage] == [
        ("A100", "0.5", "0.5")
    ]
    pdf, table = boss.invoices.pdf("inv-000001"), boss.invoices.csv("INV-000001")
    assert "Total 39.49 EUR" in text_of(pdf)
    assert sum(Decimal(row["amount"] or 0) for row in rows_of(table)) == Decimal("39.49")

    admin = world.admin
    admin.billing.update_settings(name="Other Ltd", taxes={})
    admin.branding.update(name="Other", color="#ff0000")
    admin.plans.update("small", name="tiny", price=1)
    admin.offerings.update("A100", name="A")
    admin.billing.update_account("acme", name="Renamed")
    admin.invoices.record_payment("INV-000001", 1, "first")
    world.restart_server()
    assert (boss.invoices.pdf("INV-000001"), boss.invoices.csv("INV-000001")) == (pdf, table)
    for statement in ("UPDATE invoices SET total = 0", "DELETE FROM payments"):
        with pytest.raises(DBAPIError, match="append-only"):
            world.sql(statement)


def test_credit_notes_for_all_of_an_invoice_return_exactly_its_total(world, boss):
    invoices = world.admin.invoices
    with refused("more_than_invoiced", "34.34 EUR left"):
        invoices.credit("INV-000001", "Outage", amount=35)
    notes = [invoices.credit("INV-000001", "Outage", amount="0.07") for _ in range(3)]
    invoices.record_payment("INV-000001", 10, "bank-1")
    notes.append(invoices.credit("INV-000001", "Goodwill"))
    assert [note.number for note in notes] == [f"CN-00000{n}" for n in (1, 2, 3, 4)]
    assert sum(Decimal(note.total) for note in notes) == Decimal("-39.49")
    assert "Corrects: INV-000001" in text_of(boss.invoices.pdf("CN-000004"))
    with refused("invalid", "is a credit note"):
        invoices.credit("CN-000001", "Twice")

    assert (invoices.get("INV-000001").state, invoices.get("INV-000001").owed) == (
        "overpaid",
        "-10.00",
    )
    with refused("more_than_paid"):
        invoices.record_payment("INV-000001", 11, "bank-2", paid_back=True)
    invoices.record_payment("INV-000001", 10, "bank-2", paid_back=True)
    assert invoices.get("INV-000001").state == "settled"


def test_a_payment_counts_once_however_often_and_late_it_is_reported(world, boss):
    admin = world.admin
    admin.roles.create("till", based_on="platform_admin", permissions=["record_payments"])
    admin.service_accounts.create("bank", group="default/default", role="till")
    system = world.client(admin.service_accounts.create_key("bank").key)
    with refused("forbidden"):
        system.invoices.credit("INV-000001", "Not its business")

    def pay(amount="20", reference="pi_1", **more):
        return system.invoices.record_payment("INV-000001", amount, reference, **more)

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: pay(), range(4)))
    go_to(world, "2027-04-20")
    world.restart_server()
    assert answers == [pay("20.00")] * 4
    with refused("reference_taken"):
        pay("19")
    with refused("more_than_owed", "19.49 EUR is owed"):
        pay(reference="the same money, typed in by an admin")
    with refused("invalid", "is in EUR, not USD"):
        pay("1", "pi_2", currency="usd")
    assert boss.invoices.get("INV-000001").owed == "19.49"
    assert len(world.admin.audit.list(search="payment.record")) == 1


def test_a_month_waits_a_day_for_a_silent_cluster_and_later_time_counts_for_the_next(world):
    open_shop(world)
    boss = a_customer(world)
    boss.billing.subscribe("acme", "small")
    go_to(world, "2027-03-31T22:00")
    world.start(world.user("ada"), gpus=1)
    world.advance(HOUR)
    world.cluster.silent = True
    go_to(world, "2027-04-01T23:59")
    assert boss.invoices.list() == []
    world.advance(MINUTE)
    assert [invoice.credits_used for invoice in boss.invoices.list()] == ["1"]

    world.cluster.silent = False
    go_to(world, "2027-04-02T01:00")
    april = boss.reports.usage(since="2027-04-01")
    assert april.total.credits == str((world.now - at("2027-03-31T23:00")) // HOUR)


def test_names_stay_text_in_every_invoice_export_and_mail(world):
    open_shop(world)
    admin, boss = world.admin, a_customer(world)
    admin.billing.update_settings(name=FORMULA, taxes={"@SUM(1)": 1}, payment_instructions=MARKUP)
    boss.billing.update_account("acme", name=MARKUP, address=["王芳", "José Łukasz", "김민수"])
    boss.billing.subscribe("acme", "small")
    world.run(world.user("=1+1@acme.test", "acme/+vision"), gpus=1, max_runtime="1h")
    admin.organizations.update("acme", name=FORMULA)
    go_to(world, "2027-04-01T01:00")
    admin.invoices.credit("INV-000001", "-2+3 <font size=99>")
    with MailServer() as smtp:
        smtp.use_for(admin)
        deliver(world)

    printed = text_of(boss.invoices.pdf("INV-000001"))
    for name in (FORMULA, MARKUP, "王芳", "José", "김민수"):
        assert name in printed
    assert "-2+3 <font size=99>" in text_of(boss.invoices.pdf("CN-000001"))

    exports = [boss.invoices.csv(number) for number in ("INV-000001", "CN-000001")]
    exports.append(boss.reports.focus(since="2027-03-01"))
    cells = {cell for export in exports for row in rows_of(export) for cell in row.values()}
    assert {f"'{FORMULA}", "'=1+1@acme.test", "'@SUM(1) 1%", MARKUP} <= cells
    live = [cell for cell in cells if cell.startswith(("=", "+", "@", "-"))]
    assert [cell for cell in live if not cell[1:].replace(".", "").isdigit()] == []

    texts, pages = (
        "".join(mail.get_body((kind,)).get_content() for mail in smtp.mails)
        for kind in ("plain", "html")
    )
    assert MARKUP in texts
    assert html.escape(MARKUP) in pages
    assert not any(tag in pages for tag in ('<img src="x"', "<b>", "<font size"))


@pytest.mark.parametrize("installed", [fonts._installed, list], ids=["server's fonts", "none"])
def test_a_pdf_has_any_name_and_the_longest_of_everything(installed, monkeypatch):
    monkeypatch.setattr(fonts, "_installed", installed)
    party = {"name": "王芳 José 김민수 \U0010fffd", "address": ["W" * 500] * 8}
    days = {"since": "2027-03-01", "until": "2027-04-01"}
    line = {"kind": "pack", "description": "王" * 500, "amount": "1.00", "credits": "1", **days}
    document = Document(
        **dict.fromkeys(("number", "month", "currency", "subtotal", "credits_used"), "1"),
        kind="invoice",
        corrects=None,
        issued_on="2027-04-01",
        due_on=None,
        seller=party,
        buyer=party,
        lines=[line] * 3,
        taxes=[],
        usage=[],
        total="3.00",
        notes=["The end."],
    )
    printed = text_of(render_pdf(document, Brand()))
    for text in ("王芳", "José", "김민수", "[U+10FFFD]", "Total 3.00", "The end."):
        assert text in printed


def test_check_notices_charges_that_differ_from_the_ledger_or_their_invoice(world, boss):
    world.ends_with_check = False
    world.sql("UPDATE charges SET credits = 1, amount = 1 WHERE kind = 'pack'")
    assert world.problems() == [
        "the credits for Credit pack hundred of acme differ from the ledger",
        "INV-000001 differs from its charges",
    ]
