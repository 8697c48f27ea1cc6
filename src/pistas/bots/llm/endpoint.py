"""An OpenAI-compatible chat endpoint: one question, bounded in time and size."""

import asyncio
import logging
import os
from typing import Annotated, Any

import aiohttp
import msgspec
from yarl import URL

from pistas.bots.llm.parameters import Parameters
from pistas.bots.llm.question import Question, Reply

log = logging.getLogger("pistas")

KEY_VARIABLE = "PISTAS_BOT_KEY"
# Ollama loads a model at its first request, gives up if the caller hangs up, and allows the load five minutes.
LONGEST_REQUEST_S = 300
_MOST_BYTES = 64 * 1024
_PATH = "/chat/completions"

_BAD_KEY = f"the server refused the key; check {KEY_VARIABLE}"
_BY_STATUS = {
    401: _BAD_KEY,
    403: _BAD_KEY,
    404: "the server has no such model or route; check --bot-model and --bot-url",
    429: "the server's rate limit or quota is spent",
    503: "the server is busy, or still loading the model",
}


class ModelError(Exception):
    """The message is ours, and safe to log: it holds no key, no player's text and none of the server's."""


class _Message(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: Annotated[list[_Choice], msgspec.Meta(min_length=1)]


class Endpoint:
    def __init__(self, url: str, model: str) -> None:
        """Connects to nothing. Raises ValueError for settings that cannot work."""
        self._url, self._model = _completions_url(url), model
        if not model.strip():
            raise ValueError("--bot-url needs --bot-model, the name of the model to ask there.")
        key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (key.isascii() and key.isprintable()):
            raise ValueError(f"{KEY_VARIABLE} must be one line of plain ASCII.")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._session: aiohttp.ClientSession | None = None
        self._parameters = Parameters()
        self._reported: set[str] = set()

    async def ask(self, question: Question[Reply]) -> Reply:
        """Raises ModelError, whose cause the operator has then been told."""
        try:
            return await self._ask_in_time(question)
        except ModelError as error:
            self.report(str(error))
            raise

    def report(self, problem: str) -> None:
        """Tells the operator of each problem once."""
        if problem not in self._reported:
            self._reported.add(problem)
            log.warning("The model at --bot-url gave no answer: %s.", problem, extra={"event": "model_failed"})

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _ask_in_time(self, question: Question[Reply]) -> Reply:
        try:
            async with asyncio.timeout(LONGEST_REQUEST_S):
                return await self._negotiate(question)
        except TimeoutError:
            raise ModelError(f"it was silent for {LONGEST_REQUEST_S} seconds") from None
        except aiohttp.ClientError as error:
            raise ModelError(f"the connection failed ({type(error).__name__}); is its server running?") from None

    async def _negotiate(self, question: Question[Reply]) -> Reply:
        """Only parameters that worked are kept, so a request that fails for another reason changes nothing."""
        parameters: Parameters | None = self._parameters
        while parameters:
            status, content = await self._post({"messages": question.messages(), **parameters.body(question)})
            if status in (400, 422):
                problem = f"the server refused the request (HTTP {status}); is --bot-model a chat model?"
                parameters = parameters.after_refusal(content.decode(errors="replace"))
                continue
            choice = _first_choice(status, content)
            if (reply := question.parse(choice.message.content or "")) is not None:
                self._parameters = parameters
                return reply
            if choice.finish_reason != "length":
                raise ModelError("its reply was not the JSON that was asked for; a larger model may do better")
            problem = "it used all its room without answering; choose a model that thinks less"
            parameters = parameters.after_running_out()
        raise ModelError(problem)

    async def _post(self, body: dict[str, Any]) -> tuple[int, bytearray]:
        self._session = self._session or aiohttp.ClientSession(headers=self._headers, timeout=aiohttp.ClientTimeout())
        # A redirect would take the players' text to a host that nobody chose.
        async with self._session.post(self._url, json={"model": self._model, **body}, allow_redirects=False) as reply:
            content = bytearray()
            async for chunk in reply.content.iter_any():
                content += chunk
                if len(content) > _MOST_BYTES:
                    raise ModelError(f"its reply was over {_MOST_BYTES // 1024} KiB")
            return reply.status, content


def _first_choice(status: int, content: bytearray) -> _Choice:
    if status != 200:
        raise ModelError(f"{_BY_STATUS.get(status, 'the server did not take the request')} (HTTP {status})")
    try:
        return msgspec.json.decode(content, type=_Completion).choices[0]
    except (ValueError, RecursionError):
        raise ModelError("the reply was no chat completion; check --bot-url") from None


def _completions_url(text: str) -> URL:
    """Takes a server's address, its base such as `/v1`, or the whole route."""
    try:
        url = URL(text.strip())
        usable = url.scheme in ("http", "https") and url.host and url.port and " " not in url.host
    except ValueError:
        usable = False
    if not usable:
        raise ValueError("--bot-url must be an http or https address, such as http://localhost:11434/v1.")
    if url.user or url.password:
        raise ValueError(f"--bot-url must not hold a password; put the key in {KEY_VARIABLE}.")
    base = url.path.rstrip("/").removesuffix(_PATH) or "/v1"
    return url.with_path(base + _PATH).with_query(url.query)
