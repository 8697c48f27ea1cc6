"""Faces and awards, which a person keeps from one table to the next."""
