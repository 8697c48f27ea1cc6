"""Those who only watch guess along. Nothing of theirs enters a table's log or its views."""
