"""What an operator can set. Each is a flag of `pistas serve`, and a `PISTAS_*` variable."""

from dataclasses import dataclass, field
from typing import Any

from platformdirs import user_data_path


def default_database() -> str:
    return str(user_data_path("pistas", appauthor=False) / "pistas.db")


def _setting(default: Any, help_: str) -> Any:
    return field(default=default, metadata={"help": help_})


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = _setting("0.0.0.0", "The address to listen on.")
    port: int = _setting(8000, "The port to listen on; 0 picks a free one.")
    db: str = _setting("", "A SQLite file or a postgresql:// URL.  [default: pistas.db in the user's data folder]")
    public_url: str = _setting("", "The address that players use, for links and QR codes.")
    share: bool = _setting(False, "Open a link that works from anywhere. Its traffic passes through Cloudflare.")
    base_path: str = _setting("", "The path under which a proxy serves Pistas.  [default: that of the public URL]")
    trusted_proxies: str = _setting("", "Addresses or networks, between commas, whose forwarded headers count.")
    rate_limit: bool = _setting(True, "Whether rate limits apply; off is for load tests.")
    max_sockets: int = _setting(20_000, "The most sockets, and the most long polls, that this node keeps open.")
    public_play: bool = _setting(True, "Whether there are public tables and quick play.")
    profiles: bool = _setting(True, "Whether people can make profiles.")
    create_key: str = _setting("", "A key that people must give to create tables and decks.")
    keep_days: int = _setting(0, "Days after which finished games are deleted; 0 keeps them.")
    max_deck_mb: int = _setting(1000, "The most megabytes that all saved decks may take in the database.")
    metrics_port: int = _setting(0, "A port for Prometheus to scrape at /metrics; 0 is none.")
    metrics_host: str = _setting("127.0.0.1", "The address that the metrics listen on.")
    log_format: str = _setting("auto", "With auto, text at a terminal and JSON lines elsewhere.")
    log_level: str = _setting("auto", "With auto, warning for text and info for JSON.")
    bot_url: str = _setting("", "An OpenAI-compatible endpoint for the bots, such as http://localhost:11434/v1.")
    bot_model: str = _setting("", "The model to ask there.")
    client: str = _setting("", "A folder with a build of the browser client, in place of the packaged one.")
