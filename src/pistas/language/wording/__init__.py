"""Is this the same thing, in more words, in fewer, or in another order?"""
