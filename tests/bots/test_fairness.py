import ast
import subprocess
import sys
from pathlib import Path

from pistas.bots import make_brain
from pistas.games.game import DealtCard
from pistas.table.step import Step
from tests.kit.node import node as running_node

ROOT = Path(__file__).parents[2]
CLUES = ("africa", "has spots", "very tall", "eats acacia leaves", "long neck")


class Watched:
    """The real brain, with a record of what it was shown and what it did."""

    def __init__(self):
        self.brain, self.views, self.moves = make_brain(), [], []
        self.prepare, self.explain, self.close = self.brain.prepare, self.brain.explain, self.brain.close

    async def choose(self, view):
        move = await self.brain.choose(view)
        if view.table.phase != "reveal":
            self.views.append(view)
            self.moves.append((view.you.id, move))
        return move


async def a_round_about(secret, database, monkeypatch):
    """Ana gives the same clues whatever the card says. Gives the brain's record and the reveal."""
    monkeypatch.setattr(Step, "draw", lambda step, want: DealtCard(secret, clues=(f"I am a {secret}",) * 10))
    brain = Watched()
    async with running_node(database, brain=brain, seed=1) as node:
        ana = await node.api.create("breadcrumbs", options={"clock": 0})
        for strength in ("easy", "normal", "hard"):
            await ana.move("add_bot", strength=strength)
        await ana.move("start")
        for clue in CLUES:
            if (await ana.table())["phase"] == "clue":
                await ana.move("clue", text=clue)
                await node.wait(7)
        return brain, (await ana.table())["reveal"]


async def test_swap_the_secret_and_keep_the_clues_and_the_bots_make_the_same_moves(tmp_path, monkeypatch):
    first, giraffe = await a_round_about("Giraffe", tmp_path / "first.db", monkeypatch)
    second, teapot = await a_round_about("Teapot", tmp_path / "second.db", monkeypatch)

    assert (giraffe["answer"], teapot["answer"]) == ("Giraffe", "Teapot")
    assert sorted(first.moves, key=repr) == sorted(second.moves, key=repr)
    assert any(guess["right"] for guess in giraffe["guesses"])
    assert not any(guess["right"] for guess in teapot["guesses"])
    assert "Teapot" not in repr(second.views)


def test_a_guesser_opens_no_deck():
    program = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
from pistas.bots.strategies import choose
from tests.bots.views import breadcrumbs, indicios
print(choose(breadcrumbs("long neck", "tallest animal", "acacia")).text, choose(indicios("I purr", "I meow")).text)
print(any(path.endswith("animals.txt") for path in opened), any(path.endswith(".cards") for path in opened))
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT, check=True)
    assert ran.stdout.split() == ["Giraffe", "Cat", "True", "False"]


def test_the_bots_import_nothing_of_the_decks_but_the_size_of_a_card():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "src/pistas/bots").rglob("*.py")]
    imports = {
        f"{getattr(node, 'module', '')}.{name.name}"
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in node.names
    }
    assert {name for name in imports if "cards" in name or "dealer" in name} == {"pistas.cards.card.CLUES_PER_CARD"}
