"""What can befall a cluster. Every table has players on both nodes, and some race each guess against its deadline."""

import asyncio
from collections import defaultdict
from random import Random

from bench.chaos.audit import audit
from bench.chaos.crowd import crowd_at
from bench.chaos.one_node import is_down
from tests.kit.patience import eventually
from tests.kit.postgres import Postgres
from tests.kit.server import Server

CUT = "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE application_name = 'pistas listener'"


async def cluster(folder, seed, times, tables):
    random, resumed = Random(seed), defaultdict(list)
    with Postgres() as postgres, Server(url := postgres.new_database()) as east, Server(url) as west:
        async with crowd_at([east, west], seed, tables, racing=max(tables // 2, 1)) as crowd:

            async def kill_a_node():
                node = random.choice([east, west])
                node.kill()
                took = await crowd.playing()
                await asyncio.to_thread(node.start)
                return took

            async def crash_postgresql():
                await asyncio.to_thread(postgres.stop, "immediate")
                for api in crowd.apis:
                    await is_down(api)
                await asyncio.sleep(random.uniform(0, 2))
                await asyncio.to_thread(postgres.start)
                return await crowd.playing()

            async def cut_the_listeners():
                async def cut():
                    return await asyncio.to_thread(postgres.psql, CUT) == "2"

                await eventually(cut)
                return await crowd.playing()

            for _ in range(times):
                for fault in random.sample([kill_a_node, crash_postgresql, cut_the_listeners], 3):
                    await asyncio.sleep(random.uniform(0, 1))
                    resumed[f"{fault.__name__.replace('_', ' ')}: seconds until every table plays"].append(
                        await fault()
                    )
            await eventually(lambda: crowd.counts["races"])
        races = {"guesses aimed at a deadline": crowd.counts["races"], "of those, in time": crowd.counts["races won"]}
        return {**resumed, **races, **await audit(url, crowd)}


async def failover(folder, seed, times, tables):
    """The primary is killed and its synchronous standby promoted. The nodes, which are given both, are left alone."""
    random, resumed = Random(seed), []
    with Postgres() as primary, Postgres(standby_of=primary) as standby:
        url = primary.new_database().replace(f":{primary.port}", f":{primary.port},127.0.0.1:{standby.port}")
        url += "?target_session_attrs=read-write"
        with Server(url) as east, Server(url) as west:
            async with crowd_at([east, west], seed, tables) as crowd:
                for number in range(times):
                    if number:
                        await asyncio.to_thread(standby.stand_by_for, primary)
                    await asyncio.sleep(random.uniform(0.5, 1.5))
                    await asyncio.to_thread(primary.stop, "immediate")
                    await asyncio.to_thread(standby.promote)
                    primary, standby = standby, primary
                    resumed.append(await crowd.playing())
            return {"seconds from the promotion until every table plays": resumed, **await audit(url, crowd)}


async def rolling_restart(folder, seed, times, tables):
    """Each node in turn is stopped and started, as for a change of settings."""
    resumed = []
    with Postgres() as postgres, Server(url := postgres.new_database()) as east, Server(url) as west:
        async with crowd_at([east, west], seed, tables) as crowd:
            for node in [east, west] * times:
                stopping = asyncio.create_task(asyncio.to_thread(node.stop))
                resumed.append(await crowd.playing())
                assert await stopping == 0
                resumed.append(await crowd.playing())
                await asyncio.to_thread(node.start)
                await asyncio.sleep(1)
        figures = await audit(url, crowd)
        assert not figures["pauses"], "a table was paused"
        return {"seconds until every table plays": resumed, "seconds that a move took": crowd.latencies, **figures}
