"""Deciding: from a move or a timer to events, or a refusal. Start at `decide.py`."""
