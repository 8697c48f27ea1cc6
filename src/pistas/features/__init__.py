"""A folder for each thing that the server offers. Its `routes.py` ends in a `Feature`, for `cli/features.py`."""
