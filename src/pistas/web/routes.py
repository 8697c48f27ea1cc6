"""Routes that say what they take and give, so that the client's types and the OpenAPI description are generated."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from aiohttp.typedefs import Handler

API = "api/v1"


class Route(NamedTuple):
    """`body` and `answer` are each a message's type, a media type such as "text/csv", or None for no content."""

    method: str
    path: str
    handler: Handler
    summary: str
    body: Any
    answer: Any
    query: Sequence[str]


class Routes(list[Route]):
    def __call__(
        self, request: str, summary: str, *, body: Any = None, answer: Any = None, query: Sequence[str] = ()
    ) -> Callable[[Handler], Handler]:
        """Declares the handler below it. `request` is a method and a path under the API, such as "GET /server"."""

        def declare(handler: Handler) -> Handler:
            method, path = request.split()
            self.append(Route(method, path, handler, summary, body, answer, query))
            return handler

        return declare
