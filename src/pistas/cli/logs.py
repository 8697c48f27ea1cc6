"""The server's log, on standard error. It tells of the server, and never holds what a player sent or was dealt."""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime

from aiohttp.http import HttpProcessingError
from aiohttp.web import RequestPayloadError

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class _Lines(logging.Formatter):
    def __init__(self, *, as_json: bool, candid: bool) -> None:
        super().__init__()
        self._as_json, self._candid = as_json, candid

    def format(self, record: logging.LogRecord) -> str:
        time, level = datetime.fromtimestamp(record.created, UTC), record.levelname.lower()
        error = self._describe(record.exc_info[1]) if record.exc_info and record.exc_info[1] else ""
        if not self._as_json:
            return f"{time.astimezone():%H:%M:%S} {level}: {record.getMessage()}\n{error}".rstrip()
        line = {"time": time.isoformat(timespec="milliseconds"), "level": level, "message": record.getMessage()}
        line |= {name: value for name, value in vars(record).items() if name not in _STANDARD}
        return json.dumps(line | ({"error": error} if error else {}), default=str)

    def _describe(self, error: BaseException) -> str:
        """An exception's text may quote a token or a card, so it is left out unless the operator asks."""
        if self._candid:
            return "".join(traceback.format_exception(error))
        frames = "".join(traceback.format_tb(error.__traceback__))
        return f"Traceback (most recent call last):\n{frames}{type(error).__name__} (--log-level debug adds its text)"


def _is_our_news(record: logging.LogRecord) -> bool:
    """Malformed HTTP has had its 400. aiohttp would go on to log the offending line, which may hold a token."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | RequestPayloadError))


def configure(form: str, level: str) -> None:
    """Someone at a terminal gets plain words, and only when something is wrong."""
    as_json = form == "json" or (form == "auto" and not sys.stderr.isatty())
    if level == "auto":
        level = "info" if as_json else "warning"
    handler = logging.StreamHandler()
    handler.setFormatter(_Lines(as_json=as_json, candid=level == "debug"))
    handler.addFilter(_is_our_news)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("pistas").setLevel(level.upper())
    logging.captureWarnings(True)
