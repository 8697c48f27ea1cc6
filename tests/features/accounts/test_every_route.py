"""Walks the whole router as people who are not Ana, and then as Ana, to show that the requests were good ones."""

import json
import re
from dataclasses import dataclass

from pistas.store.migrations import MIGRATIONS
from tests.kit.api import Refused, browser
from tests.kit.people import PASSWORD, Person, played, seated
from tests.kit.push import Device

HER_PASSWORD = "only Ana knows"
TABLE = {"game": "breadcrumbs", "lang": "en", "name": "Mal"}
DECK = {"name": "Hers", "lang": "en", "cards": [{"answer": "lighthouse"}]}
MOVE = {"id": "m", "type": "clue", "text": "qzx", "prompt": "{prompt}"}


@dataclass
class Route:
    """`refusals` are all that a stranger may get. With none, it answers them, with what is public or their own."""

    body: dict | None = None
    refusals: str = ""
    query: str = ""
    hers: dict | None = None
    """What Ana adds to the body, that only she knows."""
    answers_her: bool = True
    """False for what this server, or her table, does not offer."""


NO_SEAT = "no_token bad_token"
NOT_HER_PASSWORD = "not_signed_in wrong_password"
ROUTES = {
    "GET /healthz": Route(),
    "GET /{path}": Route(),
    "GET /server": Route(),
    "GET /bots": Route(),
    "GET /openapi.json": Route(),
    "GET /tables": Route(),
    "POST /tables": Route(TABLE),
    "POST /quick-play": Route(TABLE),
    "GET /tables/{code}": Route(),
    "GET /tables/{code}/socket": Route(),
    "GET /tables/{code}/chat": Route(),
    "GET /tables/{code}/qr.svg": Route(),
    "POST /tables/{code}/tokens": Route(refusals="not_seated no_key bad_key"),
    "POST /tables/{code}/claims": Route({"player": "p1"}),
    "POST /tables/{code}/players": Route({"name": "Ana"}, "name_taken", hers={"name": "Ana again"}),
    "POST /tables/{code}/moves": Route(MOVE, NO_SEAT),
    "POST /tables/{code}/reports": Route({"kind": "card", "reason": "other"}, NO_SEAT),
    "GET /tables/{code}/overview": Route(),
    "GET /tables/{code}/standings": Route(refusals=NO_SEAT),
    "GET /tables/{code}/group": Route(refusals=NO_SEAT),
    "GET /tables/{code}/draw": Route(refusals=NO_SEAT),
    "GET /tables/{code}/report": Route(refusals=NO_SEAT),
    "GET /tables/{code}/report.csv": Route(refusals=NO_SEAT),
    "DELETE /tables/{code}/report": Route(refusals=NO_SEAT),
    "DELETE /tables/{code}/notification": Route(refusals=NO_SEAT),
    "GET /me/notifications": Route(),
    "DELETE /me/notifications": Route(),
    "PUT /me/notifications": Route({**Device().json, "lang": "en"}),
    "PUT /tables/{code}/face": Route({"face": "owl-3"}, NO_SEAT),
    "GET /tables/{code}/audience": Route(),
    "POST /tables/{code}/audience": Route(
        {"deal": "", "text": "qzx"}, "too_late no_key bad_key bad_token", answers_her=False
    ),
    "GET /me/awards": Route(),
    "GET /me/groups": Route(),
    "GET /games/{id}": Route(),
    "GET /games/{id}/results.csv": Route(),
    "GET /leaderboard": Route(query="?game=indicios"),
    "GET /daily/{lang}": Route(),
    "POST /daily/{lang}/moves": Route({"type": "give_up", "day": "{day}"}),
    "GET /daily/{lang}/archive": Route(),
    "POST /runs": Route({"lang": "en"}),
    "GET /runs/{id}": Route(),
    "POST /runs/{id}/moves": Route({"type": "give_up", "card": 1}),
    "POST /decks": Route(DECK),
    "POST /decks/read": Route(DECK),
    "POST /decks/check": Route(DECK),
    "POST /decks/preview": Route(DECK),
    "POST /decks/clues": Route(DECK),
    "POST /decks/draft": Route({"lang": "en", "card": DECK["cards"][0]}, "bad_request", answers_her=False),
    "GET /decks/{id}/wordings": Route(refusals="needs_deck_key"),
    "POST /decks/{id}/wordings": Route({"card": "lighthouse", "text": "beacon", "accept": False}, "needs_deck_key"),
    "GET /me/decks": Route(),
    "GET /decks/template.csv": Route(),
    "GET /decks/{id}": Route(),
    "GET /decks/{id}/cards.{format}": Route(),
    "PUT /decks/{id}": Route({**DECK, "name": "Changed", "version": 1}, "needs_deck_key"),
    "GET /me": Route(),
    "GET /me/tables": Route(),
    "GET /me/history": Route(),
    "GET /me/stats": Route(),
    "GET /me/export": Route(),
    "GET /sessions": Route(),
    "DELETE /decks/{id}": Route(refusals="needs_deck_key"),
    "DELETE /sessions/{id}": Route(refusals="not_signed_in not_found"),
    "POST /profiles": Route({"name": "Anastasia", "password": PASSWORD}, "name_taken", hers={"name": "Other"}),
    "POST /sessions": Route(
        {"name": "Anastasia", "password": PASSWORD}, "bad_sign_in", hers={"password": HER_PASSWORD}
    ),
    "POST /me/password": Route({"password": HER_PASSWORD, "new_password": HER_PASSWORD}, NOT_HER_PASSWORD),
    "POST /recoveries": Route(
        {"name": "Anastasia", "recovery_code": "", "password": HER_PASSWORD},
        "bad_recovery_code",
        hers={"recovery_code": "{recovery}"},
    ),
    "POST /me/recovery-code": Route({"password": HER_PASSWORD}, NOT_HER_PASSWORD),
    "DELETE /me": Route({"password": HER_PASSWORD}, NOT_HER_PASSWORD + " no_key"),
}
WANTS_SOMEONE = {"no_key", "bad_key", "not_signed_in", "bad_token", "too_many_claims"}
"""What a route that answers strangers may still say to one who brings no key, or a token of another table."""
STORED = re.findall(r"CREATE TABLE (\w+)", " ".join(MIGRATIONS))


async def anas_world(node):
    """Gives her browser, the headers that only she can send, what paths are filled with, and what only she may read."""
    api = node.api
    ana, ben, cai = company = [Person(api, name) for name in ("Ana", "Ben", "Cai")]
    await ana.enter("/profiles", name="Anastasia", password=HER_PASSWORD)
    await Person(api, "Anastasia").sign_in(password=HER_PASSWORD)
    shared, unshared = [(await played(two))["result"]["id"] for two in ([ana, ben], [ana, cai])]
    await ana.call("PUT", "/me/notifications", {**Device().json, "lang": "en"})
    seat, *_ = await seated(company)
    await seat.move("chat", text="held until the reveal")
    deck = await ana.call("POST", "/decks", DECK)
    day = (await ana.get("/daily/en"))["day"]
    await ana.call("POST", "/daily/en/moves", {"type": "guess", "day": day, "text": "her wild guess"})
    run = (await ana.call("POST", "/runs", {"lang": "en"}))["id"]
    await ana.call("POST", f"/runs/{run}/moves", {"type": "guess", "card": 1, "text": "her wild guess"})
    session = next(s["id"] for s in (await ana.get("/sessions"))["sessions"] if not s["current"])
    view = await seat.look()
    blanks = {"code": seat.code, "lang": "en", "format": "json", "path": "me", "day": day}
    blanks |= {"games": shared, "decks": deck["id"], "sessions": session, "runs": run}
    blanks |= {"prompt": view["table"]["prompt"], "recovery": ana.recovery_code}
    private = [json.dumps(view["you"]["secret"], ensure_ascii=False), "held until the reveal", "her wild guess"]
    private += ["Anastasia", unshared, session, deck["key"], (await ana.create()).code]
    return ana, {"Authorization": f"Bearer {seat.token}", "Pistas-Deck-Key": deck["key"]}, blanks, private


async def ask(api, name, blanks, headers, extra=None):
    """The answer as text, or the refusal's code."""
    method, path = name.split()
    route = ROUTES[name]
    path = path.format(**blanks, id=blanks.get(path.split("/")[1]))
    if name.endswith("/socket"):
        async with api.session.ws_connect(f"{api.url}/api/v1{path}", headers=headers) as socket:
            await socket.send_json({"token": headers.get("Authorization", "").removeprefix("Bearer ") or None})
            return await socket.receive_str(timeout=20), None
    if name in ("GET /healthz", "GET /{path}"):
        async with api.session.get(api.url + path, headers=headers, raise_for_status=True) as response:
            return await response.text(), None
    fields = {**(route.body or {}), **(extra or {})}
    body = {k: blanks[v[1:-1]] if isinstance(v, str) and v.startswith("{") else v for k, v in fields.items()}
    try:
        answer = await api.request(method, path + route.query, body or None, headers=headers)
    except Refused as refusal:
        return refusal.message, refusal.code
    return answer.decode() if isinstance(answer, bytes) else json.dumps(answer, ensure_ascii=False), None


async def rows(db):
    """Everything that is stored, but for clocks and leases, which move by themselves."""
    found = set()
    for table in set(STORED) - {"pulse", "presence"}:
        columns = "id, code, stage, listed" if table == "tables" else "*"
        found |= {(table, *row) for row in await db.fetch(f"SELECT {columns} FROM {table}")}
    return found


def test_every_route_is_accounted_for(node):
    served = {
        f"{route.method} {route.resource.canonical.removeprefix('/api/v1')}"
        for route in node.app.router.routes()
        if route.method != "HEAD"
    }
    assert served == set(ROUTES), "say in ROUTES what each new route gives to a stranger"


async def test_nobody_reads_or_changes_what_is_anothers(any_node):
    api = any_node.api
    ana, hers, blanks, private = await anas_world(any_node)
    ((her_id, her_hash),) = await any_node.db.fetch("SELECT id, password FROM profiles")
    never_sent = [her_id, her_hash, ana.headers["Pistas-Key"], hers["Authorization"].split()[1], ana.recovery_code]
    before = await rows(any_node.db)

    mallory = await Person(api, "Mallory").sign_up()
    own_seat, own_deck = await mallory.create(), await mallory.call("POST", "/decks", DECK)
    assert own_seat.id == "p1"
    strangers = {
        "nobody": {},
        "a guest": browser(),
        "a profile": mallory.headers,
        "a host with a deck": {
            **mallory.headers,
            "Authorization": f"Bearer {own_seat.token}",
            "Pistas-Deck-Key": own_deck["key"],
        },
        "her id as a key": {"Pistas-Key": her_id},
    }
    for who, headers in strangers.items():
        for name, route in ROUTES.items():
            text, code = await ask(api, name, blanks, headers)
            assert code in (route.refusals.split() or {None, *WANTS_SOMEONE}), (who, name, text)
            assert not [secret for secret in private + never_sent if secret in text], (who, name)
            if name.endswith("/claims") and not code:
                claimed = {"Authorization": f"Bearer {json.loads(text)['token']}"}
                assert (await ask(api, "GET /tables/{code}", blanks, claimed))[1] == "claim_pending"
        assert before <= await rows(any_node.db), who

    shown = ""
    for name, route in ROUTES.items():
        if route.answers_her and not name.endswith("/claims"):
            text, code = await ask(api, name, blanks, ana.headers | hers, route.hers)
            assert code is None, (name, text)
            shown += text
            if name == "POST /recoveries":
                ana.headers["Pistas-Key"] = json.loads(text)["key"]
    assert not [secret for secret in private if secret not in shown]


async def test_someone_at_her_table_cannot_move_for_her_or_read_her_secret(any_node):
    _, _, blanks, private = await anas_world(any_node)
    neighbour = await Person(any_node.api, "Dan").join(blanks["code"])
    headers = {**neighbour.headers, "Authorization": f"Bearer {neighbour.token}"}
    for name in (name for name in ROUTES if "{code}" in name):
        text, _ = await ask(any_node.api, name, blanks, headers)
        assert not [secret for secret in private if secret in text], name
    as_her = await ask(any_node.api, "POST /tables/{code}/moves", blanks, headers, {"as": "p1"})
    assert as_her[1] == "not_your_seat"
    assert (await neighbour.table())["clues"] == []
