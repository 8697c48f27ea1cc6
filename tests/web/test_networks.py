import ifaddr
import pytest

from pistas.settings import Settings
from pistas.web.address import Addresses, stays_on_this_network


@pytest.fixture
def machine(monkeypatch):
    def with_adapters(*adapters):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in (("lo", "127.0.0.1"), *adapters)]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        return Addresses(Settings())

    return with_adapters


@pytest.mark.parametrize("real", ["wlan0", "en0", "br0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
@pytest.mark.parametrize(
    "other",
    [
        ("Hyper-V Virtual Ethernet Adapter", "192.168.0.7"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("TAP-Windows Adapter V9", "192.168.9.6"),
        ("wg0", "192.168.2.2"),
        ("bridge100", "192.168.64.2"),
        ("docker0", "172.17.0.2"),
        ("mystery0", "192.168.122.1"),
        ("mystery1", "100.90.1.2"),
        ("eth1", "169.254.3.4"),
    ],
)
def test_phones_get_the_real_networks_address(machine, real, other):
    assert machine(other, (real, "10.0.0.23")).home(8000) == "http://10.0.0.23:8000/"


def test_the_hosts_choice_holds_for_as_long_as_the_machine_has_that_address(machine):
    addresses = machine(("wlan0", "192.168.1.20"), ("eth0", "10.0.0.23"))
    addresses.chosen = addresses.choices()[1].address
    assert addresses.home(8000) == "http://10.0.0.23:8000/"
    machine()
    assert addresses.home(8000) == "http://localhost:8000/"


def test_which_links_work_only_nearby():
    near = ["192.168.1.20:8000", "localhost:8000", "laptop", "laptop.local", "[fd00::1]", "100.90.1.2"]
    assert [
        host for host in [*near, "example.org", "93.184.216.34"] if stays_on_this_network(f"http://{host}/")
    ] == near
