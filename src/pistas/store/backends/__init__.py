"""The two databases behind `Database`."""
