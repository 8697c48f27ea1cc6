"""What the bots know, and how they search it: from clues to a ranking of guesses. It knows no game."""
