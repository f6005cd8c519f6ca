"""What the network policy says. Nothing in the test cluster enforces it."""

from ipaddress import ip_address, ip_network

import pytest

from aliquot.runtimes.kubernetes.tenancy import walls


def lets_out(address, *allowed):
    rules = walls("aliquot", [ip_network(each) for each in allowed])["spec"]["egress"]
    blocks = [peer["ipBlock"] for rule in rules for peer in rule["to"] if "ipBlock" in peer]
    return any(
        ip_address(address) in ip_network(block["cidr"])
        and not any(ip_address(address) in ip_network(each) for each in block["except"])
        for block in blocks
    )


def test_only_the_gateway_is_let_in():
    spec = walls("aliquot", [])["spec"]
    gateway = {
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "aliquot"}},
        "podSelector": {"matchLabels": {"app.kubernetes.io/component": "gateway"}},
    }
    assert (spec["podSelector"], spec["ingress"]) == ({}, [{"from": [gateway]}])
    assert spec["policyTypes"] == ["Ingress", "Egress"]


@pytest.mark.parametrize(
    "address", ["10.1.2.3", "172.20.0.1", "192.168.1.1", "100.64.0.1", "169.254.0.9", "fd00::1"]
)
def test_private_and_link_local_addresses_are_closed(address):
    assert not lets_out(address)


def test_public_addresses_and_allowed_networks_are_open():
    assert lets_out("203.0.113.7")
    assert lets_out("2001:db8::7")
    assert lets_out("10.1.2.3", "10.1.0.0/16")
    assert not lets_out("10.2.0.1", "10.1.0.0/16")


def test_link_local_addresses_open_only_when_they_are_named():
    assert not lets_out("169.254.0.9", "0.0.0.0/0")
    assert lets_out("169.254.0.9", "169.254.0.9/32")
