"""Breaks real servers under load, and checks what their players were told against what the database holds."""
