from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.x509.verification import PolicyBuilder, Store, VerificationError

from aliquot.local.certificates import Authority
from aliquot.model.errors import InvalidError

NOW = datetime(2027, 1, 1, tzinfo=UTC)


def serves(authority, name, at=NOW):
    """Whether a client that has pinned the CA accepts the certificate for `name`."""
    store = Store([x509.load_pem_x509_certificate(authority.ca_file.read_bytes())])
    leaf = x509.load_pem_x509_certificate(authority.certificate.chain_file.read_bytes())
    verifier = PolicyBuilder().store(store).time(at).build_server_verifier(x509.DNSName(name))
    try:
        verifier.verify(leaf, [])
    except VerificationError:
        return False
    return True


def test_the_certificate_is_kept_until_the_names_change_and_the_ca_for_good(tmp_path):
    first = Authority(tmp_path, NOW)
    assert first.renew(["gpu.test", "::1", "127.0.0.1"], NOW)
    assert not serves(first, "ses-1.lab.test")

    second = Authority(tmp_path, NOW)
    assert not second.renew(["127.0.0.1", "gpu.test", "::1"], NOW + timedelta(days=30))
    assert second.renew(["gpu.test", "*.lab.test"], NOW)

    assert second.fingerprint == first.fingerprint
    assert serves(second, "gpu.test")
    assert serves(second, "ses-1.lab.test")


def test_the_certificate_is_renewed_before_it_expires(tmp_path):
    authority = Authority(tmp_path, NOW)
    authority.renew(["gpu.test"], NOW)
    near_the_end, past_the_end = NOW + timedelta(days=800), NOW + timedelta(days=900)
    assert serves(authority, "gpu.test", near_the_end)
    assert not serves(authority, "gpu.test", past_the_end)

    assert authority.renew(["gpu.test"], near_the_end)

    assert serves(authority, "gpu.test", past_the_end)


def test_a_damaged_ca_is_never_replaced_silently_but_a_deleted_one_is(tmp_path):
    Authority(tmp_path, NOW).renew(["gpu.test"], NOW)
    (tmp_path / "ca.key").write_text("garbage")
    with pytest.raises(InvalidError, match="is damaged"):
        Authority(tmp_path, NOW)

    (tmp_path / "ca.key").unlink()
    authority = Authority(tmp_path, NOW)

    assert authority.renew(["gpu.test"], NOW)
    assert serves(authority, "gpu.test")


def test_the_ca_file_that_is_handed_out_holds_no_key(tmp_path):
    authority = Authority(tmp_path, NOW)

    assert authority.ca_file.read_bytes() == authority.pem
    assert b"PRIVATE" not in authority.pem
