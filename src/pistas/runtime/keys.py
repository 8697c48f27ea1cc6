"""Tokens, and the digests by which they and moves are stored."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode

from msgspec import Struct, json


class Visitor(Struct, frozen=True):
    """A browser. `owner` is its lasting guest id or its profile's id, and `key` the digest of what proved that."""

    owner: str | None = None
    key: str | None = None
    network: str | None = None
    """A keyed digest of its address, which tells only whether two visitors came from the same one."""


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_for(secret: bytes, retry_id: str | None, *request: object) -> str:
    """A retry must get the same token, yet only its digest is stored; so it is derived from the caller's random id."""
    if retry_id is None:
        return new_token()
    return urlsafe_b64encode(
        hmac.digest(secret, json.encode([retry_id, *request], order="deterministic"), "sha256")[:24]
    ).decode()


def move_digest(seat: str, move_id: str) -> int:
    return int.from_bytes(hashlib.blake2b(f"{seat} {move_id}".encode(), digest_size=8).digest(), signed=True)


def new_table_id(now: int) -> int:
    """Ids grow with time, which keeps the tables in play together in every index."""
    return now << 20 | secrets.randbits(20)
