"""Bots choose a move from a view."""

from pistas.bots.brain import Brain
from pistas.bots.built_in_brain import BuiltInBrain


def make_brain(url: str | None = None, model: str | None = None) -> Brain:
    """Loads nothing and connects to nothing until a bot must move. Raises ValueError for settings that cannot work."""
    if not url:
        if model:
            raise ValueError("--bot-model needs --bot-url, the address of the server that runs it.")
        return BuiltInBrain()
    # Imported here so that the built-in bot does not load an HTTP client.
    from pistas.bots.llm.endpoint import Endpoint
    from pistas.bots.llm_brain import LlmBrain

    return LlmBrain(Endpoint(url, model or ""))
