"""The cast of bots, for choosing one."""
