"""People's own decks."""
