"""Bots choose a move from a view."""

from pistas.bots.built_in import BuiltInBrain
from pistas.bots.sight import Brain


def make_brain(url: str | None = None, model: str | None = None) -> Brain:
    return BuiltInBrain()
