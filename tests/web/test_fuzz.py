"""Whatever is sent, to any route, the answer is a success or a refusal with a code: never a 500, nor a false 503."""

import json
import re
from collections import Counter
from functools import cache
from typing import get_args
from urllib.parse import quote

from hypothesis import strategies as st
from yarl import URL

from pistas.cli.features import FEATURES
from pistas.features.daily.messages import AnyDailyMove
from pistas.features.runs.messages import AnyRunMove
from pistas.refusal import REASONS
from pistas.table.codec import AnyMove
from tests.kit import fuzz
from tests.kit.api import browser, play_out, until

ROUTES = [f"{route.method} {route.path}" for feature in FEATURES for route in feature.routes]
MESSAGES = [
    message
    for feature in FEATURES
    for route in feature.routes
    for message in get_args(route.body) or [route.body]
    if isinstance(message, type)
]
HEADERS = ["Authorization", "Pistas-Key", "Pistas-Deck-Key", "User-Agent", "Content-Type", "Host", "X-Forwarded-For"]
HEADERS += ["X-Forwarded-Host", "Origin", "Range", "If-Modified-Since", "Accept-Encoding"]
QUERIES = ["after", "rev", "lang", "game", "filename", "tz", "day"]
DECK = {"name": "Mine", "lang": "en", "cards": [{"answer": "Lighthouse"}]}


@cache
def requests_to(route):
    """Each is (body, query, headers, a part of the path). A message's docstring names the routes that take it."""
    shapes = [message for message in MESSAGES if f"`{route}`" in (message.__doc__ or "")]
    shapes += {"POST /tables/{code}/moves": [AnyMove], "POST /daily/{lang}/moves": [AnyDailyMove]}.get(route, [])
    shapes += [AnyRunMove] * (route == "POST /runs/{id}/moves")
    made = [(b"", "", {}, escaped(odd)) for odd in fuzz.ODD if "{" in route]
    if not route.startswith("GET"):
        made += [(body, "", {}, None) for body in drawn(fuzz.junk, 25)]
        for shape in shapes:
            made += [(json.dumps(body).encode(), "", {}, None) for body in drawn(fuzz.fitting(shape), 40)]
    if route.startswith("GET") or not shapes:
        made += [(b"", query, {}, None) for query in odd_queries()]
    return made + [(b"", "", headers, None) for headers in odd_headers()]


drawn = cache(fuzz.examples)


@cache
def odd_queries():
    # A long poll that is in order would wait.
    values = [odd for odd in fuzz.ODD if odd] + [f"1.{odd}.{odd}" for odd in ("\0", "9" * 30)]
    return [f"{name}={escaped(odd)}" for name in QUERIES for odd in values[:: 1 if name == "after" else 7]]


@cache
def odd_headers():
    printable = st.sampled_from(["", "ñ", "Bearer", "Bearer ñ", "[", ",", "x:y:z", "a" * 4000, "bytes=9-1"])
    return drawn(st.dictionaries(st.sampled_from(HEADERS), printable, min_size=1, max_size=3), 8)


def escaped(text):
    return quote(text, safe="", errors="surrogatepass")


async def check(api, method, path, body=b"", headers=None):
    url = URL(api.url + path, encoded=True)
    async with api.session.request(method, url, data=body or None, headers=headers) as response:
        content = await response.read()
    assert response.status < 500, f"{method} {path} {body!r:.300} {headers}"
    if response.status >= 400 and path.startswith("/api"):
        assert REASONS[json.loads(content)["error"]["code"]][0] == response.status
    return response.status


async def test_no_request_to_any_route_breaks_the_server(any_node, caplog):
    api, successes = any_node.api, Counter()
    game = (await play_out(await api.table("indicios", 2, goal=20)))["result"]["id"]
    for number, route in enumerate(ROUTES):
        method, path = route.split(" ")
        headers = browser()
        if path.startswith(("/me", "/sessions")):
            profile = {"name": f"Ana {number}", "password": "a long enough password"}
            headers = {"Pistas-Key": (await api.request("POST", "/profiles", profile))["key"]}
        ana, deck = await api.create(headers=headers), await api.request("POST", "/decks", DECK)
        await api.join(ana.code, "Ben")
        headers |= {"Authorization": f"Bearer {ana.token}", "Pistas-Deck-Key": deck["key"]}
        parts = {"code": ana.code, "lang": "en", "format": "csv", "id": deck["id"] if "decks" in path else game}
        # PostgreSQL is the fussier, so it gets more of them.
        for body, query, more, odd in requests_to(route)[:: 2 if any_node.db.cluster else 5]:
            given = parts if odd is None else dict.fromkeys(parts, odd) | {"format": "csv"}
            filled = re.sub(r"{(\w+)[^}]*}", lambda part, given=given: given.get(part[1], "1"), path)
            successes[route] += await check(api, method, f"/api/v1{filled}?{query}", body, headers | more) < 400
    assert len(+successes) > 0.6 * len(ROUTES), "the requests do not get past the first checks"
    assert not caplog.records


async def test_no_address_breaks_the_pages(api, caplog):
    for odd in [*fuzz.ODD, "a" * 3000]:
        for path in (f"/{escaped(odd)}", f"/assets/{escaped(odd)}.js", f"/t/{escaped(odd)}"):
            await check(api, "GET", path)
    assert not caplog.records


async def test_no_move_in_any_phase_breaks_a_table(any_node, caplog):
    moves, accepted = drawn(fuzz.fitting(AnyMove), 400), set()
    for batch in range(0, len(moves), 25):
        game, rounds = ("breadcrumbs", "indicios")[batch % 2], batch // 50 % 4
        players = await any_node.api.table(game, 3, start=rounds > 0)
        if rounds == 2:
            await play_out(players, rounds=1)
        elif rounds == 3 and game == "breadcrumbs":
            await players[0].move("clue", text="qzx")
        for number, move in enumerate(moves[batch : batch + 25]):
            for player in reversed(players):
                prompt = (await any_node.runtime.table(player.code)).snapshot().state.prompt
                body = json.dumps(move | {"id": f"{number}{move['id']}", "prompt": prompt}).encode()
                headers = {"Authorization": f"Bearer {player.token}"}
                if await check(any_node.api, "POST", f"/api/v1/tables/{player.code}/moves", body, headers) < 400:
                    accepted.add(move["type"])
                    break
    assert len(accepted) >= 12 and not caplog.records, accepted


async def test_no_frame_breaks_a_socket(any_node, caplog, monkeypatch):
    monkeypatch.setattr("pistas.web.socket.REFUSAL_PAUSE_S", 0)
    api, (ana, *_) = any_node.api, await any_node.api.table()
    frames = [*drawn(fuzz.junk, 25), *(json.dumps({"token": odd}).encode() for odd in fuzz.ODD)]
    for hello in frames:
        async with api.session.ws_connect(f"{api.url}/api/v1/tables/{ana.code}/socket") as ws:
            await ws.send_bytes(hello)
            assert (await ws.receive_json(timeout=20))["error"]["code"] in ("bad_json", "bad_request", "bad_token")
    ws, _ = await ana.socket()
    for frame in [*frames, *(json.dumps(move).encode() for move in drawn(fuzz.fitting(AnyMove), 400))]:
        await ws.send_bytes(frame)
        answer = await until(ws, lambda frame: "seq" not in frame)
        assert "ack" in answer or REASONS[answer["error"]["code"]][0] < 500
    assert not caplog.records
