"""What a browser and the server say to each other about notifications."""

from typing import Annotated

from msgspec import Meta, Struct


class PushKeys(Struct):
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class PushRequest(Struct):
    """`PUT /me/notifications`: a browser's `PushSubscription.toJSON()`, and the language to write in."""

    endpoint: Annotated[str, Meta(max_length=2000)]
    keys: PushKeys
    lang: str


class PushStatus(Struct):
    """`GET /me/notifications`"""

    server_key: str
    """The `applicationServerKey` to subscribe with, in base64url."""
    subscribed: bool


class Notification(Struct):
    """What the service worker is sent."""

    title: str
    body: str
    page: str
    """The one that a tap opens, relative to the base."""
    tag: str
    """It replaces any other with this tag."""
