"""Values at the edges of what Python, the two databases and our own formats take."""

import base64
import json
import re
from random import Random

UNSTORABLE = ["a\0b", "\ud800", "a\udcffb"]
# Hardly compressible, since PostgreSQL's limit on an index entry counts compressed bytes.
_NOISE = "".join(map(chr, Random(0).choices(range(0x20000, 0x2A6D0), k=3000)))
WORDS = [
    *("", " ", ".", "..", "-", "*", "a/b/c/d", "a/", "@", "a@b", "a=b", "=", ",", "a:b", ":", "~x"),
    *("'%_\\\" 王", "a\nb", "\x1b[2J", "\u202eab", "İß", "{0}{x}%s${", "<b>&[/x]", "(", "none"),
    *("usr-000000000000", "é" * 60, _NOISE[:99], _NOISE[:290], _NOISE, "x" * 5000),
]
NUMERALS = [
    *("0", "1", "-1", "0.000001", "1e9", "1e999999", "nan", "inf", "²", "٣", "1_0", "1.", "100%"),
    *("999999999", "999999999999", "9" * 19, "9" * 39, "9" * 400, "9" * 5000, "0-99999999999"),
    *("0s", "1ms", "3650d", "9" * 12 + "d", "9" * 400 + "h", "9" * 12 + "TiB", "0.0001MiB"),
]
TIMES = [
    *("0001-01-01", "9999-12-31", "1969-12-31", "2027-02-30", "0001-01", "9999-12", "2027-03"),
    *("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2027-03-28T02:30"),
    *("0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z", "0001-01-01T00:00", "9999-12-31T23:59"),
    *("1970-01-01T00:00:00Z", "2027-03-10T09:40:00Z", "2200-01-01T00:00:00Z"),
]
SCHEDULES = ["Pacific/Kiritimati", "Europe", "../UTC", "tzdata.zi", "0 0 31 2 *", "* * * * * *"]
ADDRESSES = [
    *("http://[", "https://a.invalid:99999", "https://a..invalid", "https://xn--.invalid", "::/0"),
    *("https://" + "a" * 70 + ".invalid", "https://王.invalid/王", "https://", "a..invalid"),
    *("王@王.invalid", '"@a.invalid', "a@[", "a <", "=?x?b?=?=@a.invalid", "a:b@c.invalid"),
]
TEXTS = [*UNSTORABLE, *WORDS, *NUMERALS, *TIMES, *SCHEDULES, *ADDRESSES]
INTEGERS = [-1, 0, 1, 2**31, 2**53, 2**63 - 1, 2**63, -(2**63) - 1, 10**400]
FLOATS = [-1.0, 0.0, 5e-324, 0.5, 1e18, 1e308, -1e308, float("nan"), float("inf")]
OTHER_TYPES = [None, True, 7, "a", [], {}, [None], {"a": None}]

_TOKEN = re.compile(r"\d+|[^\W\d]+|\s+|.", re.DOTALL)
MARKS = "\n\r\t \"'\\,;:=/-+.*#&|%$!?@[]{}()<>\ufeff"


def mutated_text(random: Random, text: str) -> str:
    """With a few of its words replaced, dropped, repeated or moved."""
    tokens = _TOKEN.findall(text) or [""]
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        at = random.randrange(len(tokens))
        token = tokens[at]
        tokens[at] = random.choice(
            [
                *[random.choice(NUMERALS if token.isdigit() else TEXTS)] * 3,
                random.choice(MARKS) + token,
                random.choice(MARKS),
                random.choice(MARKS) * 3000,
                random.choice(tokens),
                token[:20] * random.choice((2, 3000)),
                "",
            ]
        )
    whole = "".join(tokens)
    return whole[: random.randrange(len(whole) + 1)] if random.random() < 0.1 else whole


def mutated_bytes(random: Random, data: bytes) -> bytes:
    if data.isascii() and random.random() < 0.7:
        return mutated_text(random, data.decode()).encode(errors="surrogatepass")
    changed = bytearray(data)
    for _ in range(random.choice((1, 1, 2, 8))):
        at = random.randrange(len(changed) + 1)
        new = random.choice(
            [random.randbytes(1), random.randbytes(4), b"\xff" * 4, b"\0" * 4, b"\x7f\xff", b"\0"]
        )
        replaced = random.choice((len(new), len(new), len(new), 0, 9, len(changed)))
        changed[at : at + replaced] = new
    return bytes(changed)


def as_token_part(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def cursor(random: Random) -> str:
    """One that is well formed, with odd values for a sort key."""
    key = random.choices([*UNSTORABLE, *INTEGERS, "a", 1.5, None], k=random.choice((1, 1, 2, 3)))
    return base64.urlsafe_b64encode(json.dumps(key).encode()).decode()


def mutated_json(random: Random, value, keeping_types: bool = False):
    """With one part of it changed, however deep."""
    if isinstance(value, dict | list) and value and random.random() < 0.93:
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        changed = value.copy()
        changed[key] = mutated_json(random, value[key], keeping_types)
        if random.random() < 0.05:
            del changed[key]
        return changed
    if not keeping_types and random.random() < 0.25:
        return random.choice(OTHER_TYPES)
    if isinstance(value, str):
        return random.choice([mutated_text(random, value), random.choice(TEXTS)])
    if isinstance(value, bool):
        return not value
    if isinstance(value, dict | list):
        return type(value)()
    return random.choice({int: INTEGERS, float: FLOATS}.get(type(value), OTHER_TYPES))
