import socket

import pytest

from aliquot.local import hosts, ports

HOST = "127.0.0.3"


def test_a_reserved_port_is_passed_over_by_other_installations_but_open_to_the_gateway():
    with (
        ports.reserve_gateway_port(HOST, 8700, None, None) as first,
        ports.reserve_gateway_port(HOST, 8700, None, None) as second,
    ):
        assert ports.port_of(first) != ports.port_of(second)
        with socket.create_server((HOST, ports.port_of(first))):
            socket.create_connection((HOST, ports.port_of(first))).close()


def test_blocks_of_session_ports_overlap_neither_each_other_nor_a_port_in_use():
    held, (first, last) = ports.reserve_session_ports(HOST, 8700, 61_000, None)
    with held:
        other, (other_first, other_last) = ports.reserve_session_ports(HOST, 8700, 61_001, None)
        other.close()
    assert last < other_first or other_last < first

    with socket.create_server((HOST, first + 5)):
        moved, span = ports.reserve_session_ports(HOST, 8700, 61_000, usual=first)
        moved.close()
    assert not span[0] <= first + 5 <= span[1]


@pytest.mark.parametrize(
    ("parse", "typed", "meant"),
    [
        (hosts.parse_listen, "[::]", "::"),
        (hosts.parse_listen, " 0.0.0.0 ", "0.0.0.0"),
        (hosts.parse_listen, "localhost", "127.0.0.1"),
        (hosts.parse_public_url, "HTTPS://GPU.Example.org:8700/", "https://gpu.example.org:8700"),
        (hosts.parse_public_url, "https://[2001:db8::1]", "https://[2001:db8::1]"),
        (hosts.parse_public_url, "https://büro.example", "https://xn--bro-hoa.example"),
        (hosts.parse_session_domain, "*.Lab.example.org.", "lab.example.org"),
    ],
)
def test_names_and_addresses_are_read_as_people_type_them(parse, typed, meant):
    assert parse(typed) == meant
