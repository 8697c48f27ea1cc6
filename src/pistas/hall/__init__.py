"""The running tables: the one write path, deadlines, presence and matchmaking."""
