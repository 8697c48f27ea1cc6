"""Web Push: word of a turn, of a finished game or of a club's table, for a browser whose tab is closed."""
