"""Rows of cells, from CSV, a workbook or the clipboard, made into cards."""
