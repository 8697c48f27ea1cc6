"""Serves the built browser client."""

import hashlib
from collections.abc import Awaitable, Callable
from pathlib import Path

from aiohttp import web

from pistas.refusal import Refusal

PACKAGED = Path(__file__).parent / "static"
_NOT_BUILT = b"<!doctype html><title>Pistas</title><p>The browser client has not been built. Run: make install"
_TYPES = {".webmanifest": "application/manifest+json", ".woff2": "font/woff2", ".js": "text/javascript"}


class Client:
    def __init__(self, folder: str, base: str) -> None:
        self._folder = (Path(folder) if folder else PACKAGED).resolve()
        self._base = base
        self._stamp = -1
        self._page = _NOT_BUILT
        self.build = ""
        """Tells an open tab that the server now has another client."""
        self.head: Callable[[web.Request], Awaitable[str]] | None = None
        """Gives more HTML for the head of the page at a request's address."""
        self._read_page()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """A file of the build, or else the one page, whose script knows the rest of the addresses."""
        name = request.match_info.get("path", "")
        if "." in name.rpartition("/")[2] and name != "index.html":
            return self._file(name)
        more = await self.head(request) if self.head else ""
        self._read_page()
        page = self._page.replace(b"</head>", more.encode() + b"</head>", 1)
        return web.Response(body=page, content_type="text/html", charset="utf-8", headers={"Cache-Control": "no-cache"})

    def _file(self, name: str) -> web.FileResponse:
        try:
            path = (self._folder / name).resolve()
            found = path.is_relative_to(self._folder) and path.is_file()
        except (OSError, ValueError):
            found = False
        if not found:
            raise Refusal("not_found")
        hashed = name.startswith("assets/")
        headers = {"Cache-Control": "public, max-age=31536000, immutable" if hashed else "no-cache"}
        if path.suffix in _TYPES:
            headers["Content-Type"] = _TYPES[path.suffix]
        return web.FileResponse(path, headers=headers)

    def _read_page(self) -> None:
        index = self._folder / "index.html"
        if index.is_file() and (stamp := index.stat().st_mtime_ns) != self._stamp:
            page = index.read_bytes()
            self._stamp, self.build = stamp, hashlib.sha256(page).hexdigest()[:12]
            self._page = page.replace(b'<base href="/"', b'<base href="%b"' % self._base.encode())
