"""Where a request came from, and where players can reach this server."""

import re
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from aiohttp import web

from pistas.settings import Settings

_HOST = re.compile(r"[\w.:\[\]-]{1,120}", re.ASCII)
_EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tailscale", "vethernet")


class Addresses:
    def __init__(self, settings: Settings) -> None:
        """Raises ValueError for a setting that is malformed."""
        self._host = settings.host
        self._public = urlsplit(settings.public_url)
        if settings.public_url and (self._public.scheme not in ("http", "https") or not self._public.hostname):
            raise ValueError("The public URL must begin with http:// or https:// and name a host.")
        self.base = f"/{(settings.base_path or self._public.path).strip('/')}/".replace("//", "/")
        if not all(c.isascii() and (c.isalnum() or c in "/-_.~") for c in self.base):
            raise ValueError("The base path may hold only letters, digits and / - _ . ~")
        try:
            proxies = filter(None, map(str.strip, settings.trusted_proxies.split(",")))
            self._proxies = [ip_network(proxy, strict=False) for proxy in proxies]
        except ValueError:
            raise ValueError("--trusted-proxies takes IP addresses or networks, such as 10.0.0.0/8.") from None

    def caller(self, request: web.Request) -> str:
        """The nearest address that is not one of our own proxies. An IPv6 caller is known by its /64."""
        address = request.remote or ""
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while hops and hops[-1].strip() and self._is_proxy(address):
            address = hops.pop().strip()
        try:
            parsed = ip_address(address)
        except ValueError:
            return address[:64]
        if parsed.version == 6:
            return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
        return address

    def home(self, port: int) -> str:
        """The address to print at start-up."""
        if self._public.netloc:
            return f"{self._public.scheme}://{self._public.netloc}{self.base}"
        host = (lan_address() or "localhost") if self._host in _EVERYWHERE else self._host
        return f"http://{f'[{host}]' if ':' in host else host}:{port}{self.base}"

    def for_phones(self, request: web.Request) -> str:
        """The address that this request used, unless that only works on the server's own machine."""
        scheme, host = self._as_asked(request)
        only_here = _is_local(host) and host == request.host and scheme == "http"
        if self._public.netloc or only_here or not _HOST.fullmatch(host):
            return self.home(request.get_extra_info("sockname", ("", 80))[1])
        return f"{scheme}://{host}{self.base}"

    def is_ours(self, request: web.Request) -> bool:
        """Browsers say which site opened a socket. Programs say nothing, and act for nobody but themselves."""
        origin = request.headers.get("Origin")
        ours = (self._as_asked(request)[1].lower(), self._public.netloc.lower())
        return origin is None or (origin.partition("://")[2].lower() or "null") in ours

    def _as_asked(self, request: web.Request) -> tuple[str, str]:
        if not self._is_proxy(request.remote or ""):
            return request.scheme, request.host
        scheme = "https" if request.headers.get("X-Forwarded-Proto", "").startswith("https") else request.scheme
        return scheme, request.headers.get("X-Forwarded-Host", request.host).split(",")[0].strip()

    def _is_proxy(self, address: str) -> bool:
        try:
            return any(ip_address(address) in network for network in self._proxies)
        except ValueError:
            return False


def lan_address() -> str | None:
    """Read from the interfaces, a home network's first and a container's or a VPN's last."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return min(found)[2] if found else None


def _is_local(host: str) -> bool:
    return host.startswith(("127.", "[::1]", "0.0.0.0")) or host.partition(":")[0] == "localhost"
