"""The daily card."""
