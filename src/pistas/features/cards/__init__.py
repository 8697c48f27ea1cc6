"""What the built-in cards learn from play on this server, and the wordings that tables have upheld."""
