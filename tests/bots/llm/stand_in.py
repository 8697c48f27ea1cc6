"""A chat endpoint on loopback, and replies that behave as OpenAI's, Ollama's and llama.cpp's servers do."""

import inspect
import json
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

OKAPI = {"guess": "Okapi", "confidence": 0.9}
THOUGHT_TOKENS = 900


def completion(content, finish_reason="stop", **more):
    text = content if isinstance(content, str) else json.dumps(content)
    return web.json_response({"choices": [{"message": {"content": text, **more}, "finish_reason": finish_reason}]})


def error(status, message):
    return web.json_response({"error": {"message": message}}, status=status)


def says(content):
    return lambda request, body: completion(content)


def openai(efforts):
    """A model that reasons takes only its own `efforts`. One that has none does not know the parameter."""

    def reply(request, body):
        if "chat_template_kwargs" in body:
            return error(400, "Unknown parameter: 'chat_template_kwargs'.")
        effort = body.get("reasoning_effort")
        if not efforts:
            unknown = "Unrecognized request argument supplied: reasoning_effort"
            return error(400, unknown) if effort else completion(OKAPI)
        if "max_tokens" in body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if "temperature" in body:
            return error(400, "Unsupported value: 'temperature' does not support 0.5 with this model.")
        if effort and effort not in efforts:
            return error(400, f"Unsupported value: 'reasoning_effort' does not support '{effort}' with this model.")
        return _after_thinking(effort not in ("none", "minimal"), body.get("max_completion_tokens"))

    return reply


def ollama(*, always_thinks=False):
    def reply(request, body):
        effort = body.get("reasoning_effort", "medium")
        if effort not in ("none", "low", "medium", "high"):
            return error(400, f"invalid reasoning value: '{effort}'")
        return _after_thinking(always_thinks or effort != "none", body.get("max_tokens"))

    return reply


def llama_cpp(request, body):
    """A build that ignores `reasoning_effort`."""
    return _after_thinking(body.get("chat_template_kwargs", {}).get("enable_thinking", True), body.get("max_tokens"))


def _after_thinking(thinks, room):
    if thinks and room is not None and room < THOUGHT_TOKENS:
        return completion("", "length", reasoning="Let me see")
    return completion(OKAPI)


class Model:
    """Set `reply` to a function, plain or async, of the request and its body."""

    def __init__(self):
        self.requests, self.reply = [], says(OKAPI)

    async def handle(self, request):
        body = await request.json()
        self.requests.append((request, body))
        response = self.reply(request, body)
        return await response if inspect.isawaitable(response) else response


@asynccontextmanager
async def running_model():
    model, app = Model(), web.Application()
    app.router.add_post("/{path:.*}", model.handle)
    async with TestServer(app, host="127.0.0.1") as server:
        model.url, model.stop = f"http://127.0.0.1:{server.port}", server.close
        yield model
