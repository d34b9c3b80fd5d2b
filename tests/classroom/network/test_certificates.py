import ipaddress

import pytest
from cryptography import x509
from cryptography.x509 import verification

from classroom.network import certificates
from classroom.network.state import own_name

pytestmark = pytest.mark.usefixtures("home")


def trusted(installed, host, signer):
    """Whether a phone that has installed one authority accepts what `signer` issues for a host."""
    name = x509.IPAddress(ipaddress.ip_address(host)) if host[0].isdigit() else x509.DNSName(host)
    verifier = verification.PolicyBuilder().store(verification.Store([installed])).build_server_verifier(name)
    try:
        verifier.verify(certificates.issue(host, *signer)[0], [])
    except verification.VerificationError:
        return False
    return True


def test_even_its_key_cannot_vouch_for_another_site_or_a_neighbour():
    authority = certificates.authority("10.9.8.7")
    hosts = ["10.9.8.7", own_name(), "10.9.8.1", "bank.example", "printer.local"]
    assert [trusted(authority[0], host, authority) for host in hosts] == [True, True, False, False, False]


def test_after_a_change_of_address_earlier_phones_still_trust_the_name():
    before = certificates.authority("10.9.8.7")
    assert certificates.authority("10.9.8.7")[0] == before[0]
    after = certificates.authority("10.9.8.50")
    assert trusted(after[0], "10.9.8.50", after)
    assert trusted(before[0], own_name(), after)
    assert trusted(before[0], "10.9.8.7", after)
