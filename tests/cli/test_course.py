"""A course from the command line: its roster, allowance, requests, workspace and end."""

import csv

from aliquot.client import Client


def test_a_roster_is_previewed_refused_by_its_lines_imported_and_exported(admin, unique, tmp_path):
    course, file, links = f"{unique}/ml", tmp_path / "class.csv", tmp_path / "links.csv"
    admin(f"org create {unique}"), admin(f"group create {course}")
    head = "Vorname;Nachname;E-Mail-Adresse;Credits\n"
    ada, bob = f"ada@{unique}.test", f"bob@{unique}.test"
    file.write_text(f"{head}Ada;Müller;nobody;1\nBob;Ng;{bob};lots\n", "cp1252")
    *_, first, second, verdict = admin(
        f"user import --group {course}", file, expect=1
    ).err.splitlines()
    assert first.startswith("class.csv, line 2, column E-Mail-Adresse: 'nobody'")
    assert second.startswith("class.csv, line 3, column Credits: 'lots'")
    assert verdict == "Nothing was imported, because of 2 problems."

    file.write_text(f"{head}Ada;Müller;{ada};2,5\nBob;Ng;{bob};\n", "cp1252")
    importing = f"user import {file} --group {course} --credits 4 --last-day 2099-07-31"
    assert admin.row(f"{importing} --dry-run", ada) == (
        f"2 create {ada} Ada Müller {course} member 2.5 2099-07-31 -"
    )
    assert admin.json(f"user list --group {course}") == []
    assert "Imported: 2 new; 6.5 credits in all." in admin(f"{importing} --links {links}").out
    assert [row["email"] for row in csv.DictReader(links.open(encoding="utf-8-sig"))] == [ada, bob]
    assert links.stat().st_mode & 0o077 == 0
    assert "exists" in admin.refusal(f"{importing} --links {links}")
    assert admin.json(importing)["counts"] == {"keep": 2}
    assert (
        f"{bob},Bob Ng,{course},member,4,2099-07-31" in admin(f"user export --group {course}").out
    )

    assert "returned 4 credits" in admin(f"user remove {bob} --keep-volumes 2d").out
    assert "(removed)" in admin.row(f"user list --group {course} --all", bob)


def test_allowances_requests_expiry_and_a_workspace(aliquot, platform, unique):
    course = f"{unique}/ml"
    admin = aliquot.become(platform.admin)
    admin(f"org create {unique}"), admin(f"group create {course}")
    email = admin.json(f"user create ada@{unique}.test --group {course}")["email"]
    short = admin(f"allowance create 5 --to {course} --each --every week --time-zone Asia/Seoul")
    assert f"5 more than {course} has" in short.out
    admin(f"credits allocate 20 --to {course} --through")
    (allowance,) = admin.json(f"allowance list --to {course}")
    assert (
        "has paid 4 credits to 1 wallet"
        in admin(f"allowance update {allowance['id']} --amount 4").out
    )
    assert "paid 4 1" in admin.row(f"allowance renewals {allowance['id']}", "paid")
    admin(f"credits expiry create {course} --last-day 2099-07-31")
    admin(f"workspace create {course}/thesis --budget 0 --at-budget stop")

    ada = aliquot.become(Client(platform.url, admin.json(f"key create --user {email}")["key"]))
    assert "2099-07-31 (UTC)" in ada.row("credits expiry list", course)
    assert "has used its budget" in ada.refusal("start --preset S --workspace thesis")
    ada("volume create data --size 1GiB --workspace thesis")
    assert ada.row("workspace list", "thesis").endswith("0 credits a month (then it stops) 0 1")
    assert "no workspace" in ada("volume move data --workspace none").out
    asked = ada.json("credits request 9", "--reason", "Final project")

    admin = aliquot.become(platform.admin)
    assert "Final project" in admin.row("credits requests", email)
    admin(f"credits approve {asked['id']} --amount 6")
    assert admin.json(f"wallet {email}")["available"] == "10"
    assert admin.json(f"workspace update {course}/thesis --budget none")["state"] == "open"
