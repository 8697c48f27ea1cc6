"""Opening a table, taking a seat and playing from it."""
