"""What a deck's owner is offered for review: clues for bare words, and wordings that a table upheld."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import msgspec
from aiohttp import web

from pistas.bots.llm.drafts import ClueDrafter
from pistas.bots.llm.endpoint import ModelError
from pistas.cards import Card, builtin_deck, builtin_decks, builtin_language
from pistas.cards.check import card_faults
from pistas.cards.limits import MAX_ANSWER_LENGTH
from pistas.features.cards import wordings
from pistas.features.decks import work
from pistas.features.decks.messages import ClueDraft, ClueOffers, ClueRequest, DeckCards, DeckWordings, WordingRuling
from pistas.features.decks.rights import own_deck
from pistas.features.decks.work import DeckWorkers, in_workers
from pistas.language import answer_key
from pistas.refusal import Refusal
from pistas.store.database import Conflict
from pistas.web import access, limits
from pistas.web.bodies import answer, known_language, parse, read_bytes, read_json
from pistas.web.routes import Routes
from pistas.web.site import SITE

DRAFTS = limits.Rate("drafted cards", 300, 3600)
DRAFTS_WAITING = 8
DRAFTS_WAITING_FROM_ONE_ADDRESS = 4
LISTED_WORDINGS = 100
OFFERS_BYTES = 256 * 1024

_DRAFTER = web.AppKey("drafter", ClueDrafter)
_DRAFT_QUEUE = web.AppKey("draft_queue", limits.Quota)

route = Routes()


@route("POST /decks/clues", "The clues that built-in cards have for some answers", body=DeckCards, answer=ClueOffers)
@in_workers(limits.DECK_LOOKS)
async def offers(request: web.Request, workers: DeckWorkers) -> web.Response:
    data = await read_bytes(request, OFFERS_BYTES)
    return answer(ClueOffers(await workers.run(lambda: _offers(data)), can_draft=_DRAFTER in request.app))


def _offers(data: bytes) -> list[tuple[str, ...]]:
    body = parse(data, msgspec.json.Decoder(DeckCards))
    lang = known_language(body.lang)
    known = _builtin_clues(lang)
    return [known.get(answer_key(card.answer[:MAX_ANSWER_LENGTH], lang=lang), ()) for card in work.tidied(body.cards)]


@cache
def _builtin_clues(lang: str) -> dict[str, tuple[str, ...]]:
    """By answer, or else by another name. The general deck's card wins over a smaller deck's."""
    names = sorted((name for name in builtin_decks() if builtin_language(name) == lang), key=lambda name: name == lang)
    cards: Sequence[Card] = [card for name in names for card in builtin_deck(name).cards if card.clues]
    by_name = [*((name, card) for card in cards for name in card.accept), *((card.answer, card) for card in cards)]
    return {key: card.clues for name, card in by_name if (key := answer_key(name, lang=lang))}


@route("POST /decks/draft", "Have the bots' model draft one card's clues", body=ClueRequest, answer=ClueDraft)
async def draft(request: web.Request) -> web.Response:
    access.require_create_key(request)
    if _DRAFTER not in request.app:
        raise Refusal("bad_request", "This server has no model to draft clues with.")
    body = await read_json(request, ClueRequest)
    card, lang = body.card, known_language(body.lang)
    for found in card_faults(card, 0):
        raise Refusal("bad_request", found.message)
    access.spend(request, DRAFTS)
    with request.app[_DRAFT_QUEUE].place_for(request.app[SITE].addresses.caller(request)):
        try:
            return answer(ClueDraft(await request.app[_DRAFTER].draft(card.answer, lang, card.category, card.accept)))
        except ModelError as error:
            return answer(ClueDraft((), str(error)))


@route("GET /decks/{id}/wordings", "Guesses that a table upheld on appeal", answer=DeckWordings)
async def upheld(request: web.Request) -> web.Response:
    access.spend(request, limits.DECK_LOOKS)
    return answer(DeckWordings(await wordings.waiting(request.app[SITE].db, await own_deck(request), LISTED_WORDINGS)))


@route("POST /decks/{id}/wordings", "Stop offering a wording", body=WordingRuling)
async def rule(request: web.Request) -> web.Response:
    access.spend(request, limits.DECK_SAVES)
    deck_id, body = await own_deck(request), await read_json(request, WordingRuling)
    if body.card.isprintable() and body.text.isprintable():
        with suppress(Conflict):
            await request.app[SITE].db.write(wordings.rule(deck_id, body.card, body.text, accept=body.accept))
    return web.Response(status=204)


def setup(app: web.Application) -> None:
    site = app[SITE]
    if not site.settings.bot_url:
        return
    app[_DRAFTER] = ClueDrafter(site.settings.bot_url, site.settings.bot_model)
    from_one = DRAFTS_WAITING_FROM_ONE_ADDRESS if site.limits.enabled else None
    app[_DRAFT_QUEUE] = limits.Quota("drafts at once", DRAFTS_WAITING, from_one)
    app.on_cleanup.append(_close)


async def _close(app: web.Application) -> None:
    await app[_DRAFTER].close()
