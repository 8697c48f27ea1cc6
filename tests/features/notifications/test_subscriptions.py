"""What is stored of a browser, and for how long."""

import subprocess
import sys

import pytest

from pistas.features.notifications import services, subscriptions
from pistas.features.notifications.routes import drop_unused
from tests.kit.api import refused
from tests.kit.node import node as running_node
from tests.kit.people import PASSWORD, Person, people, seated
from tests.kit.push import APPLE, b64, deliver

DAY = 86_400
ROUTE = "/me/notifications"
STRANGE = [
    "http://fcm.googleapis.com/send/a",
    "https://fcm.googleapis.com:8443/send/a",
    "https://fcm.googleapis.com.example.test/a",
    "https://fcm.googleapis.com@example.test/a",
    "https://fcm.googleapis.com\\@example.test/a",
    "https://example.test/https://fcm.googleapis.com/a",
    "https://example.test#.push.apple.com/a",
    "https://notpush.apple.com/a",
    "https://storage.googleapis.com/a",
    "https://fcm.googleapis.com/a\r\nHost: example.test",
    "https://fcm.googleapis.com/a\n",
    "https://fcm.googleapis.com/" + "a" * 2000,
    "https://127.0.0.1/a",
    "",
]


async def stored(node):
    return (await node.db.fetch("SELECT count(*) FROM push_subscriptions"))[0][0]


async def her_turn(node, ana):
    await seated([ana, *people(node.api)[1:]], pace=DAY)
    await deliver(node)


async def test_only_a_known_service_and_real_keys_are_stored(node, push):
    ana, good = Person(node.api), {**push.device().json, "lang": "en"}
    off_the_curve = {**good["keys"], "p256dh": b64(b"\4" + bytes(64))}
    faults = [{"endpoint": each} for each in STRANGE]
    faults += [{"keys": off_the_curve}, {"keys": {**good["keys"], "auth": "short"}}, {"lang": "../en"}]
    for fault in faults:
        assert (await refused(ana.call("PUT", ROUTE, good | fault))).code == "bad_request", fault
    assert (await refused(node.api.request("PUT", ROUTE, good))).code == "no_key"
    assert await stored(node) == 0


def test_each_browsers_own_service_is_known():
    for endpoint in (
        "https://fcm.googleapis.com/fcm/send/dW4:APA91b-_x",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB-_x=",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2bx%2f%3d",
        "https://web.push.apple.com/QGuQ-_x",
    ):
        assert services.is_known(endpoint)


@pytest.mark.parametrize(
    ("answers", "tries", "told", "kept"),
    [([410], 1, 0, 0), ([404], 1, 0, 0), ([503, 429], 3, 1, 1), ([500] * 9, 3, 0, 1), ([307], 1, 0, 1)],
)
async def test_the_dead_are_dropped_the_busy_tried_again_and_no_redirect_followed(
    node, push, caplog, answers, tries, told, kept
):
    ana = Person(node.api)
    hers = await push.subscribe(ana)
    hers.answers = list(answers)
    await her_turn(node, ana)
    assert (hers.tries, len(hers.got), await stored(node)) == (tries, told, kept)
    assert ("not taken by fcm.googleapis.com" in caplog.text) == (kept and not told)
    assert not [record for record in caplog.records if record.name == "pistas" and hers.path in record.getMessage()]


async def test_a_service_with_the_wrong_certificate_is_told_nothing(node, push, caplog):
    ana = Person(node.api)
    hers = await push.subscribe(ana, host="updates.push.services.mozilla.com")
    await her_turn(node, ana)
    assert hers.tries == 0 and "CertificateError" in caplog.text


async def test_the_sender_is_named_by_the_public_address_and_reuses_its_signature(sqlite_file, push):
    async with running_node(sqlite_file, public_url="https://games.example.test/pistas/") as node:
        ana = Person(node.api)
        hers = await push.subscribe(ana, host=APPLE)
        for _ in range(3):
            await her_turn(node, ana)
    assert {each.claims["sub"] for each in hers.got} == {"mailto:pistas@games.example.test"}
    assert len({each.headers["Authorization"] for each in hers.got}) < 3


async def test_a_subscription_follows_a_guest_into_a_profile_and_ends_with_its_session(any_node, push):
    phone = Person(any_node.api)
    on_phone = await push.subscribe(phone)
    await phone.sign_up()
    laptop, tablet = [await Person(any_node.api).sign_in() for _ in range(2)]
    on_laptop, on_tablet = await push.subscribe(laptop, "es"), await push.subscribe(tablet)
    await tablet.call("DELETE", ROUTE)
    assert [(await each.get(ROUTE))["subscribed"] for each in (phone, laptop, tablet)] == [True, True, False]
    await her_turn(any_node, laptop)
    await phone.call("DELETE", "/sessions/current")
    await her_turn(any_node, laptop)
    assert [len(device.got) for device in (on_phone, on_laptop, on_tablet)] == [1, 2, 0]

    [exported] = (await laptop.get("/me/export"))["push_subscriptions"]
    assert exported == {"service": "fcm.googleapis.com", "lang": "es", "saved_at": exported["saved_at"]}
    assert await stored(any_node) == 1
    await tablet.call("DELETE", "/me", {"password": PASSWORD})
    assert await stored(any_node) == 0


async def test_there_is_one_for_each_key_and_endpoint_and_only_so_many(any_node, push, monkeypatch):
    monkeypatch.setattr(subscriptions, "MOST", 2)
    ana, ben, cai, dan = people(any_node.api, 4)
    await push.subscribe(ana)
    hers = await push.subscribe(ana)
    await ben.call("PUT", ROUTE, {**hers.json, "lang": "en"})
    assert (await stored(any_node), (await ana.get(ROUTE))["subscribed"]) == (1, False)
    await push.subscribe(cai)
    assert (await refused(push.subscribe(dan))).code == "server_full"

    await cai.create(pace=DAY)
    await any_node.wait(2 * DAY)
    await drop_unused(any_node.site)
    assert [(await each.get(ROUTE))["subscribed"] for each in (ben, cai)] == [False, True]


def test_a_server_starts_without_the_libraries_that_encrypt():
    script = "import sys, pistas.cli.server; print({'webpush', 'pydantic', 'cryptography'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
