"""What a session's device is called in the list of sessions."""

import re

from aiohttp import web

# Browsers name their ancestors too, so the first that is found counts.
_BROWSERS = {"Edg": "Edge", "Firefox|FxiOS": "Firefox", "Samsung": "Samsung", "Chrom|CriOS": "Chrome", "Safari": ""}
_SYSTEMS = {"iPhone": "", "iPad": "", "Android": "", "Windows": "", "CrOS": "ChromeOS", "Mac": "", "Linux": ""}


def device_of(request: web.Request) -> str:
    """Enough to tell one's own devices apart, such as "Firefox · Android"."""
    agent = request.headers.get("User-Agent", "")
    found = (
        next((name or sign for sign, name in signs.items() if re.search(sign, agent)), "")
        for signs in (_BROWSERS, _SYSTEMS)
    )
    return " · ".join(filter(None, found))
