"""A short run of each trial of `make chaos`, which raises at a broken promise."""

import sqlite3
import sys
from contextlib import closing

import pytest

from bench.chaos.audit import audit
from bench.chaos.crowd import crowd_at
from bench.chaos.one_node import clock_jumps, full_disk, kills, sigterm
from bench.chaos.two_nodes import cluster, failover, rolling_restart
from tests.kit.patience import eventually

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="it limits another process, or fakes its clock")


@pytest.mark.parametrize(
    ("trial", "times"),
    [
        (kills, 6),
        (cluster, 1),
        (failover, 1),
        (rolling_restart, 1),
        (sigterm, 1),
        *(pytest.param(trial, 1, marks=needs_linux) for trial in (full_disk, clock_jumps)),
    ],
)
async def test_nothing_is_lost_or_done_twice(trial, times, tmp_path):
    figures = await trial(tmp_path, seed=1, times=times, tables=2)
    assert figures["acknowledged moves, each in the log once"] > 0


async def test_the_audit_notices_a_lost_move_and_a_doubled_one(node, sqlite_file):
    async with crowd_at([node.api], seed=1, tables=1) as crowd:
        await eventually(lambda: any(move["type"] == "chat" for move in crowd.acknowledged.values()))
    await audit(sqlite_file, crowd)
    for damage, complaint in [
        ("INSERT INTO chat SELECT table_id, -seq, seat, team, held_in, text FROM chat", "was said 2 times"),
        ("DELETE FROM log WHERE move IS NOT NULL", "in the log 0 times"),
    ]:
        with closing(sqlite3.connect(sqlite_file)) as db, db:
            db.execute(damage)
        with pytest.raises(AssertionError, match=complaint):
            await audit(sqlite_file, crowd)
