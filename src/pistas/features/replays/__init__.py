"""Finished games: their results, their replays and each person's record."""
