"""Players' reports, and the operator's bans and removals."""
