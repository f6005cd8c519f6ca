"""Importing people from a file. The world begins on 10 March 2027."""

import base64
import csv
import io

import pytest
from sqlalchemy import event

from aliquot.model.api.rosters import RosterImport
from aliquot.model.errors import InvalidError
from aliquot.server.rosters.reading import read_roster
from tests.support.outbox import enable_mail, waiting_mails
from tests.support.workbooks import workbook
from tests.support.world import World, refused

HEADINGS = ["email", "name", "group", "role", "credits"]
NAMES = ["José Müller", "Zoë O'Neil", "Åsa; Berg", "Lovelace, Ada"]
ROWS = [
    [f"s{n}@uni.test", f"{NAMES[n % 4]} {n}", "lab" * (n % 2), "admin" * (n % 500 == 0), f"{n}.25"]
    for n in range(2000)
]


def saved(rows, separator=",", headings=HEADINGS):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows([headings, *rows])
    return out.getvalue()


def with_decimal_commas(rows):
    return [[*row[:4], row[4].replace(".", ",")] for row in rows]


WAYS = {
    "semicolons": lambda: saved(ROWS, ";").encode(),
    "tabs": lambda: saved(ROWS, "\t").encode(),
    "byte-order mark": lambda: saved(ROWS).encode("utf-8-sig"),
    "Windows-1252": lambda: saved(ROWS).encode("cp1252"),
    "UTF-16": lambda: saved(ROWS, "\t").encode("utf-16"),
    "title": lambda: ("Class list, by e-mail\r\nSpring 2027\r\n\r\n" + saved(ROWS)).encode(),
    "empty rows": lambda: saved(ROWS).replace("\r\n", "\r\n,,,,\r\n\r\n").encode(),
    "sep= line": lambda: ("sep=;\r\n" + saved(ROWS, ";")).encode(),
    "letter case": lambda: saved(
        [[row[0].upper(), row[1], row[2].upper(), row[3].title(), row[4]] for row in ROWS],
        headings=[heading.upper() for heading in HEADINGS],
    ).encode(),
    "decimal commas": lambda: saved(with_decimal_commas(ROWS), ";").encode(),
    "quoted decimal commas": lambda: saved(with_decimal_commas(ROWS)).encode(),
    "workbook": lambda: workbook(Class=[HEADINGS, *([*r[:4], float(r[4])] for r in ROWS)]),
}


def read(content):
    data = content.encode() if isinstance(content, str) else content
    return read_roster(RosterImport(content=base64.b64encode(data).decode(), group="any"))


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_saving_gives_the_same_2000_people(way):
    reading = read(WAYS[way]())
    assert reading.problems == []
    assert [
        (it.email, it.name, it.group.lower(), it.role, it.amount) for it in reading.entries
    ] == [
        (email, name, group, role or None, n * 1_000_000 + 250_000)
        for n, (email, name, group, role, _) in enumerate(ROWS)
    ]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("First name,Last name,ID number,E-mail Address\nAda,Byron,7,ada@uni.test", "Ada Byron"),
        ("Last Name,First Name,Username\nByron,Ada,ada@uni.test", "Ada Byron"),
        ("Username,Email*\nab12,ada@uni.test", ""),
        ("First Name [Required],Email Address [Required]\nAda,ada@uni.test", "Ada"),
        ("Name;Vorname;E-Mail-Adresse\nByron;Ada;ada@uni.test", "Ada Byron"),
        ("NOM;PRENOM;Adresse électronique\nByron;Ada;ada@uni.test", "Ada Byron"),
        ("Nombre,Apellido(s),Dirección de correo\nAda,Byron,ada@uni.test", "Ada Byron"),
        ("Full name,First name,Mail\nAda Byron,Ada,mailto:ada@uni.test", "Ada Byron"),
        ("姓,名,邮箱\n王,芳,ada@uni.test", "王芳"),
        ("이름,이메일\n김민수,ada@uni.test", "김민수"),
        ("Email\nAda Byron <Ada@Uni.test>", "Ada Byron"),
        (
            "Student,ID,SIS Login ID,Section,Quiz (1)\n    Points Possible,,,,10\n"
            '"Byron, Ada",1,ada@uni.test,A,9\n"Student, Test",2,5f3a,A,\n',
            "Byron, Ada",
        ),
    ],
)
def test_the_headings_that_people_use_are_understood(content, name):
    reading = read(content)
    assert (reading.problems, [(it.email, it.name) for it in reading.entries]) == (
        [],
        [("ada@uni.test", name)],
    )


def test_dates_are_read_as_the_file_shows_and_what_is_ambiguous_is_named():
    def days(*cells):
        reading = read("email;expires\n" + "".join(f"a@uni.test;{cell}\n" for cell in cells))
        return [str(it.last_day) for it in reading.entries] + [
            it.message for it in reading.problems
        ]

    forms = ("2027-07-01", "2027-07-01T00:00:00", "1.7.2027", "1-Jul-27", "July 1, 2027", "46569")
    assert days(*forms) == ["2027-07-01"] * 6
    assert days("1/7/2027", "31/7/2027") == ["2027-07-01", "2027-07-31"]
    assert days("7/1/27", "7/31/27") == ["2027-07-01", "2027-07-31"]
    assert "line 2, column expires: '1/7/2027' could have the day or" in days("1/7/2027")[0]
    assert "is not a date" in days("31.2.2027")[0]
    assert "could mean 1500 or 1.5" in read("email;credits\na@uni.test;1.500").problems[0].message
    with pytest.raises(InvalidError, match="lists nobody"):
        read("email,name\n")


def test_2000_rows_import_in_one_step_with_few_queries_and_again_change_nothing(tmp_path):
    with World(tmp_path, nodes=[]) as world:
        admin, statements = world.admin, []
        world.group("uni/class"), world.group("uni/lab")
        engines = world.server.database.engines
        for engine in (engines.reader, engines.writer):
            event.listen(engine, "before_cursor_execute", lambda *it: statements.append(it[2]))

        def counted(call):
            statements.clear()
            result = call()
            assert 0 < len(statements) < 100
            return result

        first = counted(lambda: admin.rosters.load(WAYS["semicolons"](), "uni/class"))
        assert first.summary == "2,000 new; 1999500 credits in all"
        newest = admin.audit.list(limit=1)
        again = counted(lambda: admin.rosters.load(WAYS["UTF-16"](), "uni/class"))
        assert (again.summary, again.links_csv) == ("2,000 unchanged", None)
        assert admin.audit.list(limit=1) == newest

        wallets = counted(lambda: admin.credits.wallets(organization="uni", level="user"))
        assert {it.owner: it.available for it in wallets} == {row[0]: row[4] for row in ROWS}
        admin.organizations.update("uni", weight=2)  # empties the server's cache
        users = counted(lambda: admin.users.list(organization="uni"))
        assert {it.email: (it.name, it.groups[0].group, it.groups[0].role) for it in users} == {
            email: (name, f"uni/{group or 'class'}", role or "member")
            for email, name, group, role, _ in ROWS
        }
        ones = dict.fromkeys((row[0] for row in ROWS[::2]), 1)
        counted(lambda: admin.credits.allocate_many(ones, through=True))
        counted(lambda: admin.credits.reclaim_many(ones, group="uni/class"))
        counted(lambda: admin.allowances.create(5, "uni/lab", each=True, mode="add", through=True))
        email, _, link = list(csv.reader(io.StringIO(first.links_csv)))[-1]
        assert admin.sign_in_with_link(link).user == email


def test_one_bad_row_stops_all_and_each_is_named_by_its_line(world):
    lead = world.user("lead", role="group_admin", credits=0)
    world.user("rival", "rival/lab"), world.group("acme/office")
    lines = [
        "Class list",
        "email,name,group,role,credits,expires",
        "good@acme.test,Good,,,5,",
        "no-address,Nobody,,,,",
        "",
        "a@acme.test,A,,boss,,",
        "b@acme.test,B,,,-1,",
        "c@acme.test,C,office,,,",
        "rival@rival.test,R,,,,",
        "GOOD@acme.test,Good,,,6,",
        "d@acme.test,Byron, Ada,,,,2027-07-31",
        "e@acme.test,E,,,,2027-03-09",
        ",Forgotten,,,,",
    ]
    content = "\n".join(lines).encode()
    problems = lead.rosters.load(content, "acme/vision", dry_run=True).problems
    causes = {
        4: "not one e-mail address",
        6: "not a role",
        7: "out of range",
        8: "not a group that you administer",
        9: "another organization",
        10: "on line 3 too",
        11: "7 cells under 6 headings",
        12: "is past",
        13: "is empty",
        None: "gives 5 credits, but acme/vision has 0",
    }
    assert [it.line for it in problems] == list(causes)
    assert [it.message for it in problems if causes[it.line] not in it.message] == []
    with refused("bad_roster", "Other bad lines: 6, 7, 8, 9, 10, 11, 12, 13."):
        lead.rosters.load(content, "acme/vision")
    assert [user.email for user in lead.users.list()] == [lead.email]


def test_a_changed_roster_changes_only_the_difference_and_a_preview_nothing(world):
    admin, off = world.admin, world.user("off")
    enable_mail(world)
    admin.users.update(off.email, disabled=True)
    before = b"email,credits\nada@acme.test,10\nbob@acme.test,10\ncy@acme.test,10\n"
    assert admin.rosters.load(before, "acme/vision").mailed == len(waiting_mails(world)) == 3
    after = (
        b"email,name,group,role,credits\nada@acme.test,Ada,,Teacher,15\nbob@acme.test,,,,4\n"
        b"bob@acme.test,,Team 2,,1\nbob@acme.test,,,,4\noff@acme.test,,,,9\n"
    )
    options = {"create_groups": True, "remove_missing": True}
    preview = admin.rosters.load(after, "acme/vision", dry_run=True, **options)
    assert [(it.action, it.email[:3], it.credits) for it in preview.rows] == [
        ("update", "ada", "5"),
        ("keep", "bob", "0"),
        ("join", "bob", "1"),
        ("skip", "bob", "0"),
        ("skip", "off", "0"),
        ("remove", "cy@", "0"),
    ]
    assert admin.users.get("ada@acme.test").name == "ada"
    assert admin.rosters.load(after, "acme/vision", **options).rows == preview.rows
    assert {it.owner: it.available for it in admin.credits.wallets(organization="acme")} == {
        "acme": "0",
        "acme/vision": "10",
        "acme/Team 2": "0",
        "ada@acme.test": "15",
        "bob@acme.test": "11",
        "off@acme.test": "100",
    }
    assert admin.rosters.load(after, "acme/vision", **options).counts == {"keep": 3, "skip": 2}
    assert len(waiting_mails(world)) == 3


def test_names_stay_text_in_what_is_exported_and_come_back_as_written(world):
    names = ['=HYPERLINK("x")', "<b>Bold</b>", "+1;2", "@kim", "王芳", "_kim"]
    rows = [[f"p{n}@acme.test", name] for n, name in enumerate(names)]
    content = saved(rows, headings=HEADINGS[:2]).encode()
    done = world.admin.rosters.load(content, world.group("acme/=1+1"), last_day="2027-07-31")
    exported = world.admin.rosters.export("acme/=1+1")
    for table in (done.links_csv, exported):
        cells = [row[1] for row in csv.reader(io.StringIO(table))][1:]
        assert cells == [f"'{name}" if name[0] in "=+@" else name for name in names]
    assert [user.name for user in world.admin.users.list(group="acme/=1+1")] == names
    assert world.admin.rosters.load(exported.encode(), "acme/=1+1").summary == "6 unchanged"
