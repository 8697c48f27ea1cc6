"""The browsers' push services, which are the only hosts that a subscription can make this server call."""

import re
import ssl

import aiohttp

CONNECTIONS_TO_EACH = 20
TIMEOUT_S = 15

# Chrome's, Chromium's, Firefox's, Edge's and Safari's. All of it is matched, so no parser can read it otherwise.
_ENDPOINT = re.compile(
    r"""https://( fcm\.googleapis\.com | jmt17\.google\.com | updates\.push\.services\.mozilla\.com
                | [a-z0-9-]+\.notify\.windows\.com | [a-z0-9-]+\.push\.apple\.com )
        /[A-Za-z0-9_.~:/?=&%+-]+""",
    re.VERBOSE,
)


def is_known(endpoint: str) -> bool:
    return bool(_ENDPOINT.fullmatch(endpoint))


def connector() -> aiohttp.TCPConnector:
    """A slow service fills only its own connections."""
    import certifi

    # The built program cannot count on finding the system's certificates.
    trusted = ssl.create_default_context(cafile=certifi.where())
    return aiohttp.TCPConnector(ssl=trusted, limit=0, limit_per_host=CONNECTIONS_TO_EACH)
