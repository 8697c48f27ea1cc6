"""Asks a language model, behind an OpenAI-compatible endpoint, for guesses and clues. It knows no game."""
