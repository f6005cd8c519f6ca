"""A month of selling, on a clock that the test moves."""

from pathlib import Path

from tests.support.billing import go_to, listening, rows_of
from tests.support.world import ADMIN_KEY, World


def test_a_plan_is_sold_invoiced_paid_and_reported(aliquot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with World(tmp_path / "world") as world, listening(world) as url:
        monkeypatch.setenv("ALIQUOT_URL", url)
        monkeypatch.setenv("ALIQUOT_API_KEY", ADMIN_KEY)
        ada = world.user("ada")
        aliquot("billing settings --tax VAT=20 --suspend-after-days 7 --name", "GPUs Ltd")
        assert aliquot.row("billing settings", "Taxes") == "Taxes VAT 20%"
        aliquot("plan create team --price 31 --currency eur --credits 310 --policy max-sessions=2")
        aliquot("plan update team --offerings A100 --policy max-vram=80GiB --policy max-sessions=")
        assert aliquot.row("plan list", "team") == "team 31.00 EUR 310 A100 max-vram 80 GiB"
        assert "EUR has 2 decimal places" in aliquot.refusal("plan update team --price 1.005")
        aliquot("pack create ten --credits 10 --price 4 --currency EUR")
        aliquot("offering set-rate A100 2 --region default")
        assert aliquot.row("offering rates A100", "default").endswith("default 2")

        assert "add 22.00 EUR" in aliquot("billing subscribe team --org acme --dry-run").out
        aliquot("billing subscribe team --org acme")
        aliquot("billing buy ten --quantity 2 --org acme")
        aliquot("billing update --org acme --address Street --name", "José 王芳")
        assert aliquot.row("billing cancel --org acme", "which").endswith("ends on 2027-04-01")
        suspended = aliquot.row("billing suspend acme --reason Abuse", "which")
        assert suspended.endswith("ends on 2027-04-01")
        aliquot("billing unsuspend acme")
        world.run(ada, preset="L", max_runtime="3h")
        go_to(world, "2027-04-02")

        assert aliquot.row("invoice list", "acme") == (
            "INV-000001 acme 2027-03 36.00 EUR 2027-05-02 open"
        )
        aliquot("invoice credit INV-000001 --amount 5 --reason Outage")
        assert aliquot.row("billing list", "acme") == "acme - no plan 30.00 EUR"
        for _ in range(2):
            assert aliquot.json("invoice pay INV-000001 --reference b1")["amount"] == "30.00"
        assert aliquot.row("invoice show INV-000001", "State") == "State settled"
        assert "Nothing is owed" in aliquot.refusal("invoice pay INV-000001 --reference b2")
        assert "--amount" in aliquot.refusal("invoice pay INV-000001 --reference b2 --paid-back")
        aliquot("invoice download inv-000001")
        assert Path("INV-000001.pdf").read_bytes().startswith(b"%PDF")
        assert "José 王芳" in aliquot("invoice download INV-000001 --csv -o -").out

        assert aliquot.row("report --by user --month 2027-03", "ada") == (
            "ada@acme.test 1.5 0.75 3.00 0"
        )
        aliquot("report --since 2027-03-01 --user ada@acme.test --csv use.csv")
        assert [row["x_Offering"] for row in rows_of(Path("use.csv").read_bytes())] == ["A100"]
        assert "not a month" in aliquot.refusal("report --month March")
