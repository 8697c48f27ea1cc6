"""Finding a table: quick play, the public list and one's own."""
