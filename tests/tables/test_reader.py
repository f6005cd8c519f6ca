from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aliquot.model.errors import AliquotError, InvalidError, TooLargeError
from aliquot.tables.reader import read_table, read_table_file
from aliquot.tables.rows import Column
from aliquot.tables.writer import write_table
from tests.support.workbooks import workbook

COLUMNS = [
    Column("name", aliases=("host",)),
    Column("memory_mib", "whole"),
    Column("hours", "decimal"),
    Column("model", required=False),
]
CLEAN = "name,memory_mib,hours,model\nJosé,16384,1.5,T4\nb,1000,2,A10\n"
RECORDS = [("José", 16384, Decimal("1.5"), "T4"), ("b", 1000, 2, "A10")]


def table(content, columns=COLUMNS, **limits):
    data = content if isinstance(content, bytes) else content.encode()
    return read_table(data, "f.csv", columns, **limits)


def records(content):
    return [
        (
            r.text("name"),
            r.whole("memory_mib", 0, 10**15),
            r.decimal("hours", 0, 10**6),
            r.text("model"),
        )
        for r in table(content).rows
    ]


SHEET = [["name", "memory_mib", "hours", "model"], *RECORDS]
SAVED_AS = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "utf-8 mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "sep line": "sep=~\n" + CLEAN.replace(",", "~"),
    "titles": "Our fleet, by name\nmodel,any\n,,,\n" + CLEAN,
    "code fence": f"```csv\n{CLEAN}```\n",
    "empty rows and columns": "".join(f",{line},\n,,\n\n" for line in CLEAN.splitlines()),
    "totals and remarks": CLEAN + "Total,17384,3.5,\n\nExported on Monday\nSource:,the wiki\n",
    "joined files": CLEAN.replace("\nb,", "\n\ufeffname,memory_mib,hours,model\nb,"),
    "other headings": CLEAN.replace("name,memory_mib", " HOST ,Memory (MiB)"),
    "reordered": "model,x,hours,memory_mib,name\nT4,1,1.5,16384,José\nA10,2,2,1000,b",
    "padded": 'name , memory_mib,hours,model\n "José" , 16384\xa0,1.5,"T4"  \nb\0,1000,2,="A10"',
    "german": "name;memory_mib;hours;model\nJosé;16.384;1,5;T4\nb;1.000;2;A10",
    "french": "name;memory_mib;hours;model\nJosé;16\u202f384;1,50;T4\nb;1\xa0000,00;2;A10",
    "swiss": "name;memory_mib;hours;model\nJosé;16'384;1.5;T4\nb;1’000;2;A10",
    "english": 'name,memory_mib,hours,model\nJosé,"16,384",1.5,T4\nb,"1,000",2,A10',
    "floats": CLEAN.replace("16384", "1.6384E+04").replace("1000", "1000.0"),
    "full-width digits": CLEAN.replace("1000", "１０００"),
    "xlsx": workbook(About=[["Our fleet"]], Nodes=[["Nodes"], *SHEET]),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_way_of_saving_gives_the_same_records(form):
    assert records(SAVED_AS[form]) == RECORDS


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("a;8.000;1;", "line 2, column memory_mib: '8.000' could mean 8000 or 8; save"),
        ("a;1;1,234;", "line 2, column hours: '1,234' could mean 1234 or 1.234"),
        ("a;16,384;1;", "'16,384' is not a whole number; round it, or write 16384"),
        ("a;1.5;1;", "'1.5' is not a whole number"),
        ("a;1;1,5;\nb;1;2,5;\nc;1;3.5;", "line 4, column hours: '3.5' does not match"),
        ("a;1.23457E+11;1;", "has lost digits"),
        ("a;16 GiB;1;", "'16 GiB' is not a number"),
        ("a;1 2;1;", "is not a number"),
        ("a;10²;1;", "is not a number"),
        ("a;NaN;1;", "is not a number"),
        ("a;-1;1;", "'-1' is out of range"),
        ("a;;1;", "the cell is empty"),
        ("a;1;1;\ncut-off", "line 3, column memory_mib: the cell is empty"),
        ("a;\x1b[2J;1;", r"'\x1b[2J'"),
        ("a;1;1;\nb;c;1;1;", "line 3: there are 5 cells under 4 headings"),
        ('a;1;1;"T4\nb;1;1;T4', "line 2: a quote"),
        ('"two\nlines";1;1;\nb;x;1;', "line 4, column memory_mib"),
    ],
)
def test_a_doubtful_value_is_refused_with_its_place(row, message):
    with pytest.raises(InvalidError) as refusal:
        records("name;memory_mib;hours;model\n" + row)
    assert refusal.value.message.startswith("f.csv, line ")
    assert message in refusal.value.message


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "f.csv is empty"),
        ("a,1,2\n", "no header row"),
        ("name,memory,hours\n", "no column memory_mib among 'name', 'memory', 'hours'"),
        ("name,Name,memory_mib,hours\n", "two columns are named"),
        (CLEAN.replace("José", "Сало").encode("cp1251"), "line 2: the text is damaged or in an"),
        (CLEAN.encode() + "é,1,1,\n".encode("cp1252"), "line 4: the text is damaged"),
        (workbook(A=SHEET, B=SHEET), "sheet 'A' and f.csv, sheet 'B'"),
        (workbook(A=SHEET)[:200], "damaged"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_file_without_one_clear_table_is_refused(content, message):
    with pytest.raises(InvalidError, match=message):
        table(content)


def test_whole_numbers_show_that_points_are_thousands():
    rows = records("name;memory_mib;hours\na;8.000;1.000\nb;16.384;2")
    assert rows == [("a", 8000, 1000, ""), ("b", 16384, 2, "")]


def test_a_number_typed_as_text_does_not_change_a_workbooks_other_numbers():
    rows = records(workbook(A=[SHEET[0], ["a", 1, "1,5"], ["b", 1, 1.234]]))
    assert [row[2] for row in rows] == [Decimal("1.5"), Decimal("1.234")]


def test_what_is_left_out_is_noted():
    notes = table("name,memory_mib,hours,modle\na,1,1,x\nb,2,1,y\nTotal,3,2,\n").notes
    assert notes == [
        "f.csv: left out line 4 ('Total') as totals or remarks.",
        "f.csv: did not use the columns 'modle'.",
    ]


def test_a_record_named_total_is_kept():
    assert records(CLEAN + "total,5,1,T4\n")[-1] == ("total", 5, 1, "T4")


def test_in_a_list_of_one_column_only_prose_after_a_gap_is_a_remark():
    rows = table("email\na@x.org\nnot an address\n\nSent by the office\n", [Column("email")]).rows
    assert [row.text("email") for row in rows] == ["a@x.org", "not an address"]


def test_limits_are_enforced():
    with pytest.raises(TooLargeError, match="limit of 1 rows"):
        table(CLEAN, max_rows=1)
    with pytest.raises(TooLargeError, match="larger than"):
        table(CLEAN, max_bytes=10)
    with pytest.raises(TooLargeError, match="2,000,000 lines"):
        table(CLEAN + "\n" * 2_000_000)
    with pytest.raises(TooLargeError, match="500 columns"):
        table(CLEAN + "x," * 600)


def test_a_small_workbook_that_spans_billions_of_cells_is_refused():
    corners = '<row r="1"><c r="A1"><v>1</v></c></row>'
    corners += '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    with pytest.raises(AliquotError, match="too large"):
        table(workbook(A=corners))
    with pytest.raises(TooLargeError, match="too large"):
        table(workbook(A=corners.replace("XFD1048576", "Z1048576")))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InvalidError, match=r"gone\.csv cannot be read"):
        read_table_file(tmp_path / "gone.csv", COLUMNS)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text('ab1.,;"\t\r\n \0é=-', max_size=40), st.binary(max_size=3))
def test_no_content_causes_anything_but_a_refusal(text, junk):
    try:
        found = records(CLEAN.encode() + text.encode() + junk)
    except AliquotError:
        return
    assert found[:2] == RECORDS


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "＝1"])
def test_text_is_never_written_as_a_formula(text):
    assert write_table(["a"], [[text]]).decode("utf-8-sig").split("\n")[1].strip('"') == "'" + text


def test_numbers_are_written_as_numbers():
    assert write_table(["a", "b", "c"], [[-1, Decimal("1E+3"), None]]) == b"a,b,c\n-1,1000,\n"


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    st.lists(st.text("a王='\"+-@,;|\t\r\n 1.", max_size=8).map(str.strip), min_size=1, max_size=4)
)
def test_what_is_written_is_read_back(names):
    rows = [(name, 1000, Decimal("1.234"), name) for name in names]
    assert records(write_table([column.name for column in COLUMNS], rows)) == rows
