"""Encrypts a message for one browser (RFC 8291), and signs it as this server (RFC 8292).

Its libraries are slow to import, so only `Courier` does so, once it needs them.
"""

import hmac
import time
from functools import lru_cache
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from pydantic import AnyHttpUrl
from webpush import WebPush
from webpush.types import WebPushKeys, WebPushSubscription

from pistas.features.notifications.subscriptions import Subscription

SIGNATURE_REUSED_S = 6 * 3600
"""Apple asks for no more than a new one an hour."""


class Sealer:
    def __init__(self, secret: bytes) -> None:
        """The key is derived from the nodes' shared secret, so each has the same one and a backup keeps it."""
        # 31 bytes are always less than the order of the curve.
        number = int.from_bytes(hmac.digest(secret, b"web push", "sha256")[:31])
        key = ec.derive_private_key(number, ec.SECP256R1())
        self._push = WebPush(
            key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
            key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
        )
        self.server_key = self._push.vapid.get_application_server_key(key.public_key())
        self._signature = lru_cache(maxsize=100)(self._sign)

    def seal(self, message: bytes, to: Subscription) -> tuple[bytes, dict[str, str]]:
        """The body and its headers. Raises ValueError if the browser's keys are no keys."""
        sender = f"pistas@{to.contact}"
        keys = WebPushKeys(p256dh=to.p256dh, auth=to.auth)
        sealed = self._push.get(message, WebPushSubscription(endpoint=AnyHttpUrl(to.endpoint), keys=keys), sender)
        signature = self._signature(urlsplit(to.endpoint).netloc, sender, int(time.time()) // SIGNATURE_REUSED_S)
        return sealed.encrypted, {"Content-Encoding": sealed.headers["content-encoding"], "Authorization": signature}

    def _sign(self, service: str, sender: str, _period: int) -> str:
        return self._push.vapid.get_authorization_header(
            AnyHttpUrl(f"https://{service}"), sender, 2 * SIGNATURE_REUSED_S
        )
