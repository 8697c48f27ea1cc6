"""What the host's page and the server say to each other."""

from typing import Literal

from msgspec import Struct

from pistas.web.networks import Network

Sharing = Literal["off", "opening", "on", "failed", "missing"]


class HostState(Struct):
    """`GET /host`"""

    url: str
    """The address on this network."""
    networks: list[Network]
    reached: bool
    """Another device has got through."""
    sharing: Sharing
    """With `failed` the server is trying again. With `missing`, cloudflared is not installed."""
    shared_url: str | None
    install: str
    """The command that installs cloudflared on this system, or the page that offers it."""
    system: Literal["windows", "mac", "linux"]


class HostChange(Struct, forbid_unknown_fields=True):
    """`POST /host`"""

    share: bool | None = None
    address: str | None = None
    """One of `networks`."""
