"""Each kind of server, and what the operator is told when one fails."""

import asyncio

import pytest

from pistas.bots.llm.endpoint import Endpoint
from pistas.bots.llm_brain import LlmBrain
from tests.bots.llm.stand_in import OKAPI, completion, error, llama_cpp, ollama, openai, says
from tests.bots.views import NOW, breadcrumbs

CLUES = ("africa", "has spots", "very tall", "eats acacia leaves", "long neck")
SERVERS = {
    "OpenAI, no reasoning": (openai(()), {"max_tokens": 100, "temperature": 0.5}),
    "OpenAI, optional reasoning": (openai(("none", "low")), {"max_completion_tokens": 100, "reasoning_effort": "none"}),
    "OpenAI, minimal reasoning": (openai(("minimal", "low")), {"reasoning_effort": "minimal"}),
    "OpenAI, always reasoning": (openai(("low", "high")), {"max_completion_tokens": 4100, "reasoning_effort": "low"}),
    "Ollama, thinking": (ollama(), {"max_tokens": 100}),
    "Ollama, always thinking": (ollama(always_thinks=True), {"max_tokens": 4100, "reasoning_effort": "low"}),
    "llama.cpp, thinking": (llama_cpp, {"max_tokens": 100}),
}


async def guess(brain, **more):
    return (await brain.choose(breadcrumbs(*CLUES, **more))).text


@pytest.mark.parametrize("server", SERVERS)
async def test_it_finds_what_a_server_takes_and_then_asks_once_a_move(model, brain, server, caplog):
    model.reply, settled = SERVERS[server]
    assert await guess(brain) == "Okapi"
    model.requests.clear()
    assert await guess(brain) == "Okapi"
    [(_, body)] = model.requests
    assert settled.items() <= body.items()
    assert "response_format" in body
    assert not caplog.records


async def test_a_server_that_refuses_a_schema_without_saying_so_is_asked_without_one(model, brain):
    model.reply = lambda request, body: error(400, "No.") if "response_format" in body else completion(OKAPI)
    assert await guess(brain) == "Okapi"
    model.requests.clear()
    assert await guess(brain) == "Okapi"
    assert len(model.requests) == 1


async def test_a_request_that_is_refused_whatever_it_holds_changes_no_later_one(model, brain):
    model.reply = lambda request, body: error(400, "The prompt was filtered.")
    assert await guess(brain) == "Giraffe"
    model.reply = says(OKAPI)
    assert await guess(brain) == "Okapi"
    assert model.requests[-1][1] == model.requests[0][1]


async def test_a_model_that_must_load_is_left_to_load_while_the_built_in_bot_plays(model, brain, caplog):
    loading, loaded, hung_up = asyncio.Event(), asyncio.Event(), []

    async def cold(request, body):
        loading.set()
        try:
            await loaded.wait()
        except asyncio.CancelledError:
            hung_up.append(request)
            raise
        return completion(OKAPI)

    model.reply = cold
    assert await guess(brain, deadline=NOW + 8) == "Giraffe"
    await loading.wait()
    assert [await guess(brain) for _ in range(3)] == ["Giraffe"] * 3
    assert len(model.requests) == 1
    loaded.set()
    async with asyncio.timeout(30):
        while await guess(brain) != "Okapi":
            pass
    assert not hung_up
    [told] = caplog.messages
    assert "while it loads" in told


SECRETS = "sesame acacia"
PROBLEMS = {
    "PISTAS_BOT_KEY": lambda request, body: error(401, SECRETS),
    "no such model": lambda request, body: error(404, SECRETS),
    "quota": lambda request, body: error(429, SECRETS),
    "still loading": lambda request, body: error(503, SECRETS),
    "HTTP 400": lambda request, body: error(400, SECRETS),
    "thinks less": lambda request, body: completion("", "length", reasoning=SECRETS),
    "not the JSON": says(SECRETS),
}


@pytest.mark.parametrize("problem", PROBLEMS)
async def test_the_operator_is_told_once_and_of_no_key_or_clue(model, problem, caplog, monkeypatch):
    monkeypatch.setenv("PISTAS_BOT_KEY", "sesame")
    model.reply, brain = PROBLEMS[problem], LlmBrain(Endpoint(f"{model.url}/v1?key=sesame", "tiny"), patience=60)
    assert [await guess(brain) for _ in range(3)] == ["Giraffe"] * 3
    await brain.close()
    [told] = caplog.messages
    assert problem in told
    assert not any(secret in told for secret in SECRETS.split())
