"""Pistas: two clue games for phones, from a server of your own."""
