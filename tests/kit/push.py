"""A push service on loopback, written from RFC 8291 and RFC 8292, that also plays the browsers it serves."""

import asyncio
import base64
import json
import secrets
import socket
import ssl
import time
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import aiohttp
import certifi
from aiohttp import web
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

from pistas.features.notifications import courier, outbox
from pistas.features.notifications.routes import COURIER

GOOGLE, APPLE = HOSTS = ("fcm.googleapis.com", "web.push.apple.com")


def b64(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def unb64(text):
    return base64.urlsafe_b64decode(text + "==")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Device:
    """A browser's subscription. `answers` are the statuses that its service gives next, and then 201."""

    def __init__(self, host=GOOGLE):
        self.path = f"/send/{secrets.token_urlsafe(9)}:a%2Bb"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": b64(self.public), "auth": b64(self.auth)}
        self.json = {"endpoint": f"https://{host}{self.path}", "expirationTime": None, "keys": keys}
        self.server_key, self.answers, self.tries, self.got = None, [], 0, []
        self.answering = asyncio.Event()
        self.answering.set()

    def titles(self):
        """Those that have come since this was last asked."""
        got, self.got = self.got, []
        return [each.message["title"] for each in got]

    def decrypt(self, body):
        salt, sender, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        assert len(record) <= int.from_bytes(body[16:20]) <= 4096
        shared = self.key.exchange(ec.ECDH(), point(sender))
        secret = HKDF(hashes.SHA256(), 32, self.auth, b"WebPush: info\0" + self.public + sender).derive(shared)
        key = HKDF(hashes.SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(hashes.SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded[-1] == 2
        return json.loads(padded[:-1])

    def verify(self, authorization, host):
        """The claims, if they were signed with the key that this device subscribed with."""
        scheme, _, rest = authorization.partition(" ")
        fields = dict(field.strip().split("=", 1) for field in rest.split(","))
        assert (scheme, fields["k"]) == ("vapid", self.server_key)
        signed, _, signature = fields["t"].rpartition(".")
        r, s = (int.from_bytes(half) for half in (unb64(signature)[:32], unb64(signature)[32:]))
        point(unb64(fields["k"])).verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
        header, claims = (json.loads(unb64(part)) for part in signed.split("."))
        assert (header["alg"], claims["aud"]) == ("ES256", f"https://{host}")
        assert 0 < claims["exp"] - time.time() <= 86_400
        return claims


class PushService:
    def __init__(self):
        self.devices, self.faults = {}, []

    def device(self, host=GOOGLE):
        device = Device(host)
        self.devices[device.path] = device
        return device

    async def subscribe(self, person, lang="en", host=GOOGLE):
        device = self.device(host)
        device.server_key = (await person.get("/me/notifications"))["server_key"]
        await person.call("PUT", "/me/notifications", {**device.json, "lang": lang})
        return device

    async def take(self, request):
        try:
            device = self.devices[request.raw_path]
            claims = device.verify(request.headers["Authorization"], request.host)
            assert (request.method, request.headers["Content-Encoding"]) == ("POST", "aes128gcm")
            assert int(request.headers["TTL"]) > 0 and len(request.headers["Topic"]) <= 32
            message = device.decrypt(await request.read())
        except Exception as fault:
            self.faults.append(f"{request.raw_path}: {fault!r}")
            return web.Response(status=400)
        device.tries += 1
        await device.answering.wait()
        status = device.answers.pop(0) if device.answers else 201
        if status == 201:
            device.got.append(SimpleNamespace(message=message, claims=claims, headers=request.headers))
        return web.Response(status=status, headers={"Location": "/elsewhere"})


async def deliver(*nodes):
    """Lets the notices fall due, and has all these nodes go for them at once."""
    await nodes[0].wait(outbox.GRACE_MS / 1000)
    couriers = [node.app[COURIER] for node in nodes]
    await asyncio.gather(*(each.set_out() for each in couriers))
    await asyncio.gather(*(task for each in couriers for task in each.under_way))


def certificate(file):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=stand-in")
    made = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(days=1), now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(host) for host in HOSTS]), critical=False)
        .sign(key, hashes.SHA256())
    )
    file.write_bytes(
        made.public_bytes(Encoding.PEM) + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    )
    return str(file)


@asynccontextmanager
async def push_service(folder, monkeypatch):
    """While it lasts, every name that this process's HTTP clients look up leads to it, so nothing can leave."""
    service, pem = PushService(), certificate(folder / "push.pem")
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(pem)
    runner = web.ServerRunner(web.Server(service.take), shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
    here = {"host": "127.0.0.1", "port": runner.addresses[0][1], "family": socket.AF_INET, "proto": 0, "flags": 0}

    class Loopback(aiohttp.ThreadedResolver):
        async def resolve(self, host, port=0, family=0):
            return [{"hostname": host, **here}]

    monkeypatch.setattr(aiohttp.connector, "DefaultResolver", Loopback)
    monkeypatch.setattr(certifi, "where", lambda: pem)
    monkeypatch.setattr(courier, "TRIES_AFTER_S", (0, 0, 0))
    async with courier.services.connector() as connector:
        assert type(connector._resolver) is Loopback
    try:
        yield service
    finally:
        await runner.cleanup()
    assert not service.faults
