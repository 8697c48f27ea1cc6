"""What each device is shown of a table. A view is built field by field, never by removing from the state."""
