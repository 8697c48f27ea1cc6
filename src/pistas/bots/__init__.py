"""Bots choose a move from a view."""

import os

from pistas.bots.brain import Brain
from pistas.bots.built_in import BuiltInBrain


def make_brain(url: str | None = None, model: str | None = None) -> Brain:
    """Loads nothing and connects to nothing until a bot must move. Raises ValueError for settings that cannot work."""
    if not url:
        if model:
            raise ValueError("--bot-model needs --bot-url, the address of the server that runs it.")
        return BuiltInBrain()
    # Imported here so that the built-in bot does not load an HTTP client.
    from pistas.bots.chat.brain import ChatBrain
    from pistas.bots.chat.endpoint import KEY_VARIABLE, Endpoint

    endpoint = Endpoint(url, model or "", os.environ.get(KEY_VARIABLE, "").strip())
    if not (model and model.strip()):
        raise ValueError("--bot-url needs --bot-model, the name of the model to ask there.")
    return ChatBrain(endpoint)
