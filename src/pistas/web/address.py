"""Where a request came from, and where players can reach this server."""

import re
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import web

from pistas.settings import Settings
from pistas.web.networks import Network, networks

_HOST = re.compile(r"[\w.:\[\]-]{1,120}", re.ASCII)
_EVERYWHERE = ("0.0.0.0", "::", "")
_VISITOR_HEADER = "Cf-Connecting-Ip"
_HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")


class Addresses:
    def __init__(self, settings: Settings) -> None:
        """Raises ValueError for a setting that is malformed."""
        self._host = settings.host
        self.chosen = ""
        """Which of this machine's addresses the host has picked for phones."""
        self.tunnel_port: int | None = None
        """The loopback port that only the tunnel connects to, once there has been one."""
        self.shared = ""
        """The tunnel's scheme and host, while it is up."""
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
        if self.is_tunnelled(request):
            address, hops = request.headers.get(_VISITOR_HEADER) or hops[-1].strip() or "tunnel", []
        while hops and hops[-1].strip() and self._is_proxy(address):
            address = hops.pop().strip()
        try:
            parsed = ip_address(address)
        except ValueError:
            return address[:64]
        if parsed.version == 6:
            return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
        return address

    def is_tunnelled(self, request: web.Request) -> bool:
        """Whether it came by the shared link. A connection that has closed no longer says, and is taken to have."""
        if self.tunnel_port is None:
            return False
        here = request.get_extra_info("sockname")
        if here is None or here[1] == self.tunnel_port:
            return True
        return _VISITOR_HEADER in request.headers and is_local(request.remote or "")

    def choices(self) -> list[Network]:
        """The networks among which the host may pick: none, if the settings have fixed the address."""
        return networks() if self._host in _EVERYWHERE and not self._public.netloc else []

    def home(self, port: int) -> str:
        """The address to print at start-up, which no tunnel changes."""
        if self._public.netloc:
            return f"{self._public.scheme}://{self._public.netloc}{self.base}"
        host = self._host
        if host in _EVERYWHERE:
            found = [network.address for network in networks()] or ["localhost"]
            host = self.chosen if self.chosen in found else found[0]
        return f"http://{f'[{host}]' if ':' in host else host}:{port}{self.base}"

    def for_phones(self, request: web.Request) -> str:
        """The shared address, or else the one that this request used, unless that only works on this machine."""
        if self.shared:
            return self.shared + self.base
        scheme, host = self._as_asked(request)
        only_here = is_local(host) and host == request.host and scheme == "http"
        if self._public.netloc or only_here or not _HOST.fullmatch(host):
            return self.home(request.get_extra_info("sockname", ("", 80))[1])
        return f"{scheme}://{host}{self.base}"

    def is_ours(self, request: web.Request) -> bool:
        """Browsers say which site opened a socket. Programs say nothing, and act for nobody but themselves."""
        origin = request.headers.get("Origin")
        ours = (self._as_asked(request)[1].lower(), self._public.netloc.lower(), urlsplit(self.shared).netloc)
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


def is_local(host: str) -> bool:
    """Whether an address, or a Host header, can only mean this machine."""
    return host == "::1" or bool(re.fullmatch(r"(127(\.\d+){3}|\[::1]|0\.0\.0\.0|localhost)(:\d+)?", host))


def stays_on_this_network(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_HOME_SUFFIXES)
