"""Reading and writing decks: a file for each format. `read.py` tells which one a file is in."""
