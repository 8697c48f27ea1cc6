"""Hosting on one's own computer: the host's page, and a link that works from anywhere."""
