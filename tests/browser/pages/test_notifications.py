"""From the offer to the notification. Only the browser's own line to its service is a stand-in."""

import asyncio
import json

import pytest_asyncio
from playwright.async_api import expect

from tests.browser.kit.phones import FLAGS, chromium_path, in_browser
from tests.kit.node import node
from tests.kit.people import people, seated
from tests.kit.push import b64, deliver, push_service

pytestmark = in_browser

DAY = 86_400
STAND_IN = """(subscription) => {
  const held = { toJSON: () => subscription, unsubscribe: async () => delete localStorage.subscribedWith };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribedWith ? held : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (!subscription) throw new DOMException("No push service", "AbortError");
    localStorage.subscribedWith = JSON.stringify([...applicationServerKey]);
    return held;
  };
}"""
AS_AN_IPHONE = "delete window.Notification; delete window.PushManager; navigator.standalone = false"
# Chromium forgets a notification if it is asked for its list while that one is still on its way to the screen.
NOTE_SHOWING = """() => {
  const show = registration.showNotification.bind(registration);
  self.showing = new Promise((done) => (registration.showNotification = (...asked) => show(...asked).then(done)));
}"""
AS_ON_ANDROID = """
  localStorage["pistas.byTurns"] = true;
  window.Notification = new Proxy(Notification, { construct() { throw new TypeError("Illegal constructor") } });
  const { prototype } = ServiceWorkerRegistration, show = prototype.showNotification;
  prototype.showNotification = async function (...asked) { await show.apply(this, asked); window.shown = asked[1] }"""
SHOWN = """navigator.serviceWorker.ready.then((worker) => worker.getNotifications())
  .then((all) => all.map(({ title, data }) => [title, data]))"""


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def chromium(engine):
    async with await engine.launch(executable_path=chromium_path(whole=True), args=FLAGS) as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def push(tmp_path, monkeypatch):
    async with push_service(tmp_path, monkeypatch) as service:
        yield service


async def phone_of(phones, person, url, script, **context):
    phone = await phones.new(person.name, url=url, **context)
    key = json.dumps(json.dumps(person.headers["Pistas-Key"]))
    await phone.page.context.grant_permissions(["notifications"])
    await phone.page.add_init_script(f"localStorage['pistas.key'] ??= {key}; {script}")
    return phone


def subscribing_as(device):
    return f"({STAND_IN})({json.dumps(device and device.json)})"


async def until_shown(page, count):
    async with asyncio.timeout(20):
        while len(shown := await page.evaluate(SHOWN)) != count:
            await asyncio.sleep(0.05)
    return shown


async def test_a_player_is_asked_told_while_away_and_turns_it_off(client, tmp_path, push, phones):
    async with node(tmp_path / "pistas.db", client=str(client), base_path="/juegos") as server:
        _, ben, _ = company = people(server.api)
        ana, his_seat, cai = await seated(company, pace=DAY)
        home, device = f"{server.api.url}/juegos/", push.device()
        phone = await phone_of(phones, ben, home, subscribing_as(device))
        page = phone.page
        await phone.hold(his_seat.code, his_seat.token)
        await phone.sees("Get a notification when it is your turn?")
        await phone.audit("notices-offer")
        await phone.tap("Notify me")
        await phone.sees("even with Pistas closed")
        device.server_key = b64(bytes(json.loads(await page.evaluate("localStorage.subscribedWith"))))

        async with page.expect_response("**/notification"):
            await ana.move("clue", text="qzx")
        await deliver(server)
        assert not device.got
        for guesser in (his_seat, cai):
            await guesser.move("wait")
        await phone.open("rules")
        await ana.move("clue", text="qzy")
        await deliver(server)
        [sent] = device.got

        devtools, registered = await page.context.new_cdp_session(page), asyncio.Queue()
        devtools.on("ServiceWorker.workerRegistrationUpdated", registered.put_nowait)
        await devtools.send("ServiceWorker.enable")
        while not (found := (await asyncio.wait_for(registered.get(), 20))["registrations"]):
            pass
        to = {"origin": server.api.url, "registrationId": found[0]["registrationId"]}
        [worker] = page.context.service_workers
        await worker.evaluate(NOTE_SHOWING)
        await devtools.send("ServiceWorker.deliverPushMessage", {**to, "data": json.dumps(sent.message)})
        await asyncio.wait_for(worker.evaluate("showing"), 20)
        opened = await page.goto(home + "rules")
        assert not opened.from_service_worker
        assert await until_shown(page, 1) == [["Your turn in Breadcrumbs", f"{home}t/{ana.code}?mine"]]

        faults = (await devtools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        assert (await devtools.send("Page.getAppManifest"))["manifest"]["startUrl"] == home
        picture = await page.locator("meta[property='og:image']").get_attribute("content")
        assert (await server.api.session.get(picture)).content_type == "image/jpeg"

        await page.goto(f"{home}t/{ana.code}?mine")
        await until_shown(page, 0)
        await phone.tap("Menu")
        await expect(page.get_by_role("switch", name="Notifications")).to_be_checked()
        await phone.audit("notices-switch")
        async with page.expect_response(lambda response: response.request.method == "DELETE" and "me/" in response.url):
            await phone.choose("Notifications")
        assert not (await ben.get("/me/notifications"))["subscribed"]


async def test_a_club_asks_once_and_an_iphone_or_a_browser_with_no_service_is_told_what_to_expect(still, phones):
    ana, ben, cai = people(still.api)
    host = await ana.create()
    await host.move("keep_group", kind="club", name="Jueves")
    for friend in (ben, cai):
        await friend.join(host.code)

    iphone = await phone_of(phones, ben, still.api.url, AS_AN_IPHONE, locale="es-ES")
    await iphone.open(f"t/{host.code}?mine")
    await iphone.tap("Avísame")
    await iphone.sees("Añade Pistas a tu pantalla de inicio")
    await iphone.audit("notices-iphone")
    await iphone.tap("Cerrar")
    await iphone.page.reload()
    await iphone.sees("solo avisa de los sitios")
    await iphone.sees_no("¿Te avisamos")

    phone = await phone_of(phones, cai, still.api.url, subscribing_as(None))
    await phone.open(f"t/{host.code}?mine")
    await phone.sees("Get a notification when the club plays?")
    await phone.audit("notices-club")
    await phone.tap("Notify me")
    await phone.sees("only while Pistas is open in a tab")


async def test_where_only_a_service_worker_may_notify_one_does(still, phones):
    ana, *_ = company = people(still.api)
    host, *_ = await seated(company, pace=3600)
    phone = await phone_of(phones, ana, still.api.url, AS_ON_ANDROID)
    await phone.open()
    async with asyncio.timeout(20):
        while not (link := await phone.page.evaluate("window.shown?.data")):
            pass
    await phone.page.goto(link)
    await phone.is_told("Look at your secret")
    assert host.code in link
