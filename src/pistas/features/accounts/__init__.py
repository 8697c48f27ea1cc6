"""Profiles, their sessions, and each person's right to their data."""
