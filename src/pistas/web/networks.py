"""This machine's addresses, with the one that phones are most likely to reach first."""

import re
from ipaddress import ip_address, ip_network

import ifaddr
from msgspec import Struct

# Linux and macOS name a virtual adapter by its kind. Windows describes it in words.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge1\d\d|veth|virbr|lx[cd]br|incusbr|podman|cni|flannel|vmnet|vmenet|vnic|vboxnet|u?tun|tap|wg|zt"
    r"|ppp|ipsec|feth|nordlynx|proton)"
    r"|virtual|hyper-v|vmware|parallels|wireguard|wintun|tunnel|vpn|tailscale|zerotier|hamachi|loopback|bluetooth",
    re.IGNORECASE,
)
_CARRIER_OR_VPN = ip_network("100.64.0.0/10")


class Network(Struct, frozen=True):
    adapter: str
    address: str
    virtual: bool
    """It seems to be a container's, a virtual machine's or a VPN's."""


def networks() -> list[Network]:
    found = [
        Network(ip.nice_name, ip.ip, any(_VIRTUAL.search(name) for name in (adapter.nice_name, ip.nice_name)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return sorted(found, key=_doubts)


def _doubts(network: Network) -> tuple[bool, ...]:
    """At home the router has the address that ends in 1. A machine that has it has made that network up itself."""
    address = network.address
    made_up, far = address.endswith(".1"), ip_address(address) in _CARRIER_OR_VPN
    return network.virtual, made_up, far, not address.startswith("192.168.")
