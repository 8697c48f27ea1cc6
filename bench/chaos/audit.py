"""Holds the database to everything that a crowd was told."""

from collections import Counter

from bench.chaos.crowd import gist
from pistas.games.indicios.events import Scored
from pistas.runtime.keys import move_digest
from pistas.store import open_database
from pistas.table.codec import event_decoder
from pistas.table.events import Paused
from pistas.table.evolve import evolve
from pistas.table.state import Table


async def audit(location, crowd):
    """Raises at the first broken promise, and otherwise gives the figures."""
    db = await open_database(str(location))
    try:
        tables = await db.fetch("SELECT id, code FROM tables")
        query = "SELECT seq, move, events FROM log WHERE table_id = $1 ORDER BY seq"
        logs = {code: await db.fetch(query, table_id) for table_id, code in tables}
        said = Counter(text for (text,) in await db.fetch("SELECT text FROM chat"))
    finally:
        await db.close()
    saved = Counter((code, move) for code, log in logs.items() for _, move, _ in log if move is not None)
    for (code, seat, move_id), move in crowd.acknowledged.items():
        times = saved[code, move_digest(seat, move_id)]
        assert times == 1, f"{move} was acknowledged, and is in the log {times} times"
        assert move["type"] != "chat" or said[move_id] == 1, f"{move} was said {said[move_id]} times"
    for (code, seat, move_id), move in crowd.refused.items():
        assert not saved[code, move_digest(seat, move_id)], f"{move} was refused, and is in the log"
    history, endings = _replay(logs)
    for moment, versions in crowd.shown.items():
        assert versions == {history.get(moment)}, f"{moment} was shown as {versions}, and is {history.get(moment)}"
    assert all(len(ends) == 1 for ends in endings.values()), "a card was scored twice"
    return {
        "acknowledged moves, each in the log once": len(crowd.acknowledged),
        "moves sent more than once": crowd.counts["sent again"],
        "states shown to players, each as in the log": len(crowd.shown),
        "cards, each scored once": len(endings),
        "of those, ended by their deadline": sum(ends == ["timeout"] for ends in endings.values()),
        "pauses": sum(type(e) is Paused for log in logs.values() for *_, row in log for e in event_decoder.decode(row)),
    }


def _replay(logs):
    history, endings = {}, {}
    for code, log in logs.items():
        assert [seq for seq, _, _ in log] == list(range(1, len(log) + 1)), f"the log of {code} has a gap"
        table = Table()
        for seq, _, events in log:
            for event in event_decoder.decode(events):
                table = evolve(table, event)
                if isinstance(event, Scored):
                    endings.setdefault((code, table.round_key), []).append(event.outcome)
            history[code, seq] = gist(table.prompt, table.play.scores)
    return history, endings
