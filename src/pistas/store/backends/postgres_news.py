"""News between nodes, as it travels by NOTIFY. Each node has a channel, and is told only of the tables that it follows.

A payload is items between spaces: `TABLE:CHANGE`, or a whole row as `TABLE:SEQ:AT:MOVE:EVENTS`, so that the node need
not read it. PostgreSQL takes payloads of under 8,000 bytes.
"""

from binascii import a2b_base64
from typing import cast

from pistas.store.cluster import Change, Listener, LogRow

CHANNEL = "pistas_"
LONGEST_EVENTS = 2000
"""In base64, that and the rest of its item come to under 2,900 bytes."""
PAYLOAD_BYTES = 5000
"""A payload is closed with the item that passes this."""


def tell_of_rows(rows: str, node: str) -> str:
    """A query that sends `rows` of the log to the nodes that follow their tables, but for `node`."""
    item = f"""CASE WHEN length(events) > {LONGEST_EVENTS} THEN table_id || ':log'
               ELSE concat(table_id, ':', seq, ':', at, ':', move, ':', encode(events, 'base64')) END"""
    return _send(f"SELECT node, {item} AS item FROM {rows} JOIN presence USING (table_id) WHERE node <> {node}")


def tell_of(change: Change, table_ids: str, node: str) -> str:
    where = f"table_id = ANY({table_ids}::bigint[]) AND node <> {node}"
    return _send(f"SELECT node, table_id || ':{change}' AS item FROM presence WHERE {where}")


def deliver(payload: str, listener: Listener) -> None:
    for item in payload.split(" "):
        match item.split(":"):
            case table_id, seq, at, move, events:
                listener.on_row(
                    LogRow(int(table_id), int(seq), int(at), int(move) if move else None, a2b_base64(events))
                )
            case table_id, change:
                listener.on_change(int(table_id), cast(Change, change))


def _send(items: str) -> str:
    part = f"sum(length(item) + 1) OVER (PARTITION BY node ROWS UNBOUNDED PRECEDING) / {PAYLOAD_BYTES}"
    parts = f"SELECT node, item, {part} AS part FROM ({items}) AS items"
    return f"SELECT pg_notify('{CHANNEL}' || node, string_agg(item, ' ')) FROM ({parts}) AS parts GROUP BY node, part"
