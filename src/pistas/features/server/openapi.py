"""The API in OpenAPI, from the types that the routes declare."""

import re
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any

import msgspec

from pistas.table.views.updates import Update, typed_update
from pistas.web.messages import Failure
from pistas.web.routes import API, Route

_PARAMETER = re.compile(r"\{(\w+)[^}]*\}")
_SECURITY = {
    "seat": {"type": "http", "scheme": "bearer", "description": "A seat's token."},
    "browser": {"type": "apiKey", "in": "header", "name": "Pistas-Key", "description": "A guest's or session's key."},
}


def description(routes: Sequence[Route], base: str) -> dict[str, Any]:
    kinds = (kind for route in routes for kind in (route.body, route.answer))
    messages = [Failure, *dict.fromkeys(kind for kind in kinds if kind and not isinstance(kind, str))]
    schemas, components = msgspec.json.schema_components(
        [typed_update() if kind is Update else kind for kind in messages], ref_template="#/components/schemas/{name}"
    )
    schema_of = dict(zip(messages, schemas, strict=True))
    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        paths.setdefault(_PARAMETER.sub(r"{\1}", route.path), {})[route.method.lower()] = _operation(route, schema_of)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Pistas", "version": version("pistas")},
        "servers": [{"url": f"{base}{API}"}],
        "security": [{}, *({name: []} for name in _SECURITY)],
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": _SECURITY},
    }


def _operation(route: Route, schema_of: Mapping[Any, Any]) -> dict[str, Any]:
    def content(kind: Any) -> dict[str, Any]:
        return {"content": {kind: {}} if isinstance(kind, str) else {"application/json": {"schema": schema_of[kind]}}}

    places = [*((name, "path") for name in _PARAMETER.findall(route.path)), *((name, "query") for name in route.query)]
    success = {"200": {"description": "Done", **content(route.answer)}} if route.answer else {}
    return {
        "summary": route.summary,
        "parameters": [
            {"name": name, "in": place, "required": place == "path", "schema": {"type": "string"}}
            for name, place in places
        ],
        **({"requestBody": content(route.body)} if route.body else {}),
        "responses": {
            **(success or {"204": {"description": "Done"}}),
            "default": {"description": "A refusal", **content(Failure)},
        },
    }
