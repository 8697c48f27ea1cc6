"""Groups: standings, the console, the report and the club. The rules of a group are in `table.group`."""
