import subprocess
import sys

from pistas.bots.strategies import STRATEGIES
from pistas.games import GAMES
from tests.bots.test_games import alone_with_bots


def test_each_strategy_is_for_a_game():
    assert STRATEGIES.keys() <= GAMES.keys()


async def test_a_table_goes_on_when_its_game_has_no_strategy(node, monkeypatch, caplog):
    monkeypatch.delitem(STRATEGIES, "breadcrumbs")
    ana = await alone_with_bots(node, "breadcrumbs", "en", [{}] * 2, clock=20)
    await ana.move("clue", text="qzx")
    await node.wait(19)
    assert len((await ana.table())["awaited"]) == 2
    await node.wait(3)
    assert (await ana.table())["awaited"] == [ana.id]
    assert not caplog.records


def test_a_server_loads_no_numpy_until_a_bot_must_move():
    program = """
import sys
import pistas.cli, pistas.cli.server, pistas.bots.llm.drafts
from pistas.bots import make_brain
make_brain(), make_brain("http://127.0.0.1", "tiny")
print("numpy" in sys.modules)
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == "False"
