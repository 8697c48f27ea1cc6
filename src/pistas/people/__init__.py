"""People beyond one table: profiles, lists, records, ratings, replays and reports."""
