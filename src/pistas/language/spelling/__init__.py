"""Is this the same word, written another way?"""
