"""Each limit refuses quickly and plainly, and none is within reach of a class."""

import asyncio

import aiohttp
import pytest

from pistas.web import limits
from pistas.web.site import SITE
from tests.kit.api import Refused, browser, play_out, refused, screen, until
from tests.kit.node import node as running
from tests.kit.patience import eventually


@pytest.fixture
async def node(sqlite_file):
    async with running(sqlite_file, rate_limit=True) as limited:
        yield limited


async def allowed_until_refused(request):
    """How many requests pass, and the refusal of the next."""
    for count in range(2000):
        try:
            await request(count)
        except Refused as refusal:
            if refusal.status == 429:
                return count, refusal
    raise AssertionError("never limited")


async def handshake_refusal(player, **options):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        await player.socket(**options)
    return refusal.value.status, refusal.value.headers.get("Retry-After")


async def test_thirty_pupils_at_one_address_mistype_join_chat_and_play_in_no_time_at_all(node):
    api = node.api
    teacher = await api.create("indicios", "Teacher", options={"goal": 20}, headers=browser())

    async def arrive(number):
        for typo in ("XXXXX", "oops"):
            assert (await refused(api.request("GET", f"/tables/{typo}"))).code == "no_such_table"
        await api.create(headers=(own := browser()))
        pupil = await api.join(teacher.code, f"Pupil {number}", headers=own)
        for _ in range(3):
            await (await pupil.socket())[0].close()
            await pupil.move("chat", text="Hello!")
        await pupil.request("GET", "/qr.svg")
        return pupil

    pupils = await asyncio.gather(*map(arrive, range(30)))
    await teacher.move("start")
    assert (await play_out([teacher, *pupils]))["winners"]
    assert "too_fast" not in node.app[SITE].refusals


@pytest.mark.parametrize(
    ("rate", "request_"),
    [
        (limits.CHAT, lambda ana: ana.move("chat", text="Hi", prompt=None)),
        (limits.MOVES, lambda ana: ana.move("wait", prompt="")),
        (limits.TABLES, lambda ana: ana.api.create(game="chess")),
        (limits.JOINS, lambda ana: ana.api.join(ana.code, "Ana")),
        (limits.FAILED_CODES, lambda ana: ana.api.request("GET", "/tables/XXXXX")),
        (limits.UPLOADS, lambda ana: ana.api.request("POST", "/decks", {})),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
async def test_a_rate_is_refused_with_the_time_to_wait_and_then_allowed(node, rate, request_):
    ana = await node.api.create()
    count, refusal = await allowed_until_refused(lambda _: request_(ana))
    assert count == rate.most - (rate is limits.TABLES) and rate.name in refusal.message
    await node.wait(int(refusal.headers["Retry-After"]))
    assert (await allowed_until_refused(lambda _: request_(ana)))[0] > 0


async def test_one_players_chatter_costs_the_others_nothing(api):
    ana, ben, _ = await api.table()
    await allowed_until_refused(lambda _: ana.move("chat", text="Hi"))
    await ben.move("chat", text="Hush")
    assert (await ana.move("clue", text="qzx"))["table"]["clues"] == ["qzx"]


async def test_past_the_limit_a_right_code_looks_like_a_wrong_one_but_seated_players_play_on(api):
    ana, *_ = await api.table()
    await allowed_until_refused(lambda _: api.request("GET", "/tables/XXXXX"))
    for code in (ana.code, "XXXXX"):
        for method, path in [
            ("GET", ""),
            ("GET", "/chat"),
            ("GET", "/qr.svg"),
            ("POST", "/moves"),
            ("POST", "/tokens"),
        ]:
            for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Basic wrong"}):
                assert (await refused(api.request(method, f"/tables/{code}{path}", headers=headers))).status == 429
        (stranger := screen(ana)).code = code
        assert (await stranger.socket())[1]["error"]["code"] == "too_fast"
    assert (await ana.socket())[1]["you"]["id"] == (await ana.you())["id"]


async def test_each_table_of_a_split_counts_as_one_opened(node):
    teacher, *_ = await node.api.table(players=17, start=False)
    await teacher.move("split")
    assert (await allowed_until_refused(lambda _: node.api.create(game="chess")))[0] == limits.TABLES.most - 4


@pytest.mark.parametrize("host", [b"caf\xe9", b"a" * 500, "🦤".encode() * 100])
async def test_a_host_that_is_no_address_is_not_put_in_a_link(node, host):
    ana, port = await node.api.create(), int(node.api.url.rpartition(":")[2])
    for path, expected in (("/server", node.api.url), (f"/tables/{ana.code}/qr.svg", "<svg")):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"GET /api/v1%b HTTP/1.1\r\nHost: %b\r\nConnection: close\r\n\r\n" % (path.encode(), host))
        assert expected.encode() in await reader.read()
        writer.close()


@pytest.mark.parametrize(("proxies", "callers"), [("", 1), ("10.0.0.0/8", 1), ("127.0.0.1", 2)])
async def test_forwarded_headers_count_only_from_a_configured_proxy(sqlite_file, proxies, callers):
    async with running(sqlite_file, rate_limit=True, trusted_proxies=proxies) as node:

        def guess(n):
            # The proxy adds the last address; whatever is before it, the caller made up.
            forwarded = {"X-Forwarded-For": f"192.0.2.{n % 250}, 198.51.100.{n % 2}"}
            return node.api.request("GET", "/tables/XXXXX", headers=forwarded)

        assert (await allowed_until_refused(guess))[0] == callers * limits.FAILED_CODES.most
        told = {"X-Forwarded-Host": "games.example", "X-Forwarded-Proto": "https"}
        url = (await node.api.request("GET", "/server", headers=told))["url"]
        assert (url == "https://games.example/") == (callers == 2)


async def test_a_body_or_a_frame_over_the_limit_is_refused(api):
    ana = await api.create()

    async def unannounced():
        yield b" " * (limits.BODY_BYTES + 1)

    for data in (b" " * (limits.BODY_BYTES + 1), unannounced()):
        assert (await refused(api.request("POST", "/tables", data=data))).status == 413
    assert (await refused(api.request("POST", "/tables", data=b" " * limits.BODY_BYTES))).code == "bad_json"
    ws, _ = await ana.socket()
    await ws.send_str(" " * (limits.BODY_BYTES + 1))
    assert (await ws.receive(timeout=20)).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_a_body_that_never_ends_is_refused(api, monkeypatch):
    monkeypatch.setattr(limits, "BODY_S", 0.01)
    reader, writer = await asyncio.open_connection("127.0.0.1", int(api.url.rpartition(":")[2]))
    writer.write(b"POST /api/v1/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
    assert (await asyncio.wait_for(reader.readuntil(b"took too long"), 20)).startswith(b"HTTP/1.1 400")
    writer.close()


async def test_a_players_ninth_socket_displaces_the_oldest(api):
    ana = await api.create()
    oldest, *others = [(await ana.socket())[0] for _ in range(limits.SOCKETS_PER_PLAYER + 1)]
    assert (await until(oldest, lambda frame: "error" in frame))["error"]["code"] == "too_fast"
    seq = (await ana.move("chat", text="Hi"))["seq"]
    for ws in others:
        await until(ws, lambda update: update["seq"] == seq)


@pytest.mark.parametrize(("in_all", "from_one", "status"), [(2, 9, 503), (9, 2, 429)])
async def test_sockets_and_long_polls_are_counted_in_all_and_by_address(
    sqlite_file, monkeypatch, in_all, from_one, status
):
    for name in ("SOCKETS_PER_ADDRESS", "POLLS_PER_ADDRESS"):
        monkeypatch.setattr(f"pistas.web.app.{name}", from_one)
    async with running(sqlite_file, rate_limit=True, max_sockets=in_all) as node:
        ana, site = await node.api.create(), node.app[SITE]
        sockets = [await ana.socket() for _ in range(2)]
        after = f"?after={sockets[-1][1]['seq']}"
        polls = asyncio.gather(ana.look(after), ana.look(after))
        await eventually(lambda: site.polls.total == 2)
        refusal = await refused(ana.look(after))
        assert (refusal.status, refusal.headers["Retry-After"]) == await handshake_refusal(ana) == (status, "5")
        await ana.move("chat", text="Hi")
        await asyncio.gather(polls, sockets[0][0].close())
        await eventually(lambda: site.sockets.total == 1)
        assert (await ana.look(after))["seq"] == (await ana.socket())[1]["seq"]


async def test_a_socket_from_another_site_is_refused(api):
    ana = await api.create()
    for origin in ("https://elsewhere.example", "null", f"{api.url}.elsewhere.example", ""):
        assert await handshake_refusal(ana, headers={"Origin": origin}) == (403, None)
    assert (await ana.socket(origin=api.url))[1]["you"]["id"] == ana.id


@pytest.mark.parametrize("path", ["/", "/t/XXXXX", "/api/v1/server", "/api/v1/nothing"])
async def test_every_answer_has_a_strict_content_security_policy(api, path):
    async with api.session.get(api.url + path) as response:
        policy = response.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
