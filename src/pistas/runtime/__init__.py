"""The tables in a node's memory: the write path, timers, presence and delivery.

Features use the names below and `keys`, and nothing else in this package.
"""

from pistas.runtime.admissions import Order, Ticket
from pistas.runtime.change import Change, RowWriter
from pistas.runtime.open_table import OpenTable, Snapshot
from pistas.runtime.runtime import Runtime
from pistas.runtime.watchers import Watcher

__all__ = ["Change", "OpenTable", "Order", "RowWriter", "Runtime", "Snapshot", "Ticket", "Watcher"]
