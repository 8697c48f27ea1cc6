"""Sets the built-in cards for a solver who has not seen them, one clue at a time, and keeps the score.

    python bench/blind_solve.py deal RUN.json --lang es --cards 100 --seed 1
    python bench/blind_solve.py answer RUN.json < guesses    # lines of "NUMBER guess"; ten times
    python bench/blind_solve.py report RUN.json

The solver has one guess after every clue, at no cost, and the game's own judge gives the verdicts.
"""

import json
import random
import statistics
import sys
from pathlib import Path
from typing import Any

import click

from pistas.decks import CLUES_PER_CARD, builtin_deck
from pistas.language import is_right

UNSOLVED = CLUES_PER_CARD + 1
run_file = click.argument("path", type=click.Path(dir_okay=False, path_type=Path))


@click.group()
def main() -> None:
    pass


@main.command()
@run_file
@click.option("--lang", required=True)
@click.option("--cards", default=100)
@click.option("--seed", default=1)
@click.option("--category", multiple=True, help="Only these categories.")
def deal(path: Path, lang: str, cards: int, seed: int, category: tuple[str, ...]) -> None:
    pool = [c for c in builtin_deck(lang).cards if c.clues and (not category or c.category in category)]
    drawn = random.Random(seed).sample(pool, min(cards, len(pool)))
    hand = [{"answer": c.answer, "accept": c.accept, "clues": c.clues, "guesses": []} for c in drawn]
    _next_clue(path, {"lang": lang, "shown": 0, "cards": hand})


@main.command()
@run_file
def answer(path: Path) -> None:
    run = json.loads(path.read_text(encoding="utf-8"))
    guesses = dict(line.strip().partition(" ")[::2] for line in sys.stdin)
    for number, card in enumerate(run["cards"]):
        if "solved" not in card:
            guess = guesses.get(str(number), "")
            card["guesses"].append(guess)
            if is_right(guess, card["answer"], card["accept"], lang=run["lang"]):
                card["solved"] = run["shown"]
    _next_clue(path, run)


@main.command()
@run_file
@click.option("--each", is_flag=True, help="Also list every card, with the guesses it took.")
def report(path: Path, each: bool) -> None:
    cards = json.loads(path.read_text(encoding="utf-8"))["cards"]
    solves = [card.get("solved", UNSOLVED) for card in cards]
    if each:
        for solve, card in sorted(zip(solves, cards, strict=True), key=lambda pair: pair[0]):
            click.echo(f"{solve} {card['answer']}: {', '.join(card['guesses'][-3:])}")
    click.echo(f"{len(cards)} cards; median solve at clue {statistics.median(solves)}")
    click.echo(f"at clue one: {solves.count(1) / len(solves):.0%}")
    click.echo(f"by clue ten: {1 - solves.count(UNSOLVED) / len(solves):.0%}")
    click.echo(f"solved at clues 1 to 10, then never: {[solves.count(n) for n in range(1, UNSOLVED + 1)]}")


def _next_clue(path: Path, run: dict[str, Any]) -> None:
    run["shown"] += 1
    path.write_text(json.dumps(run, ensure_ascii=False), encoding="utf-8")
    unsolved = [(number, card) for number, card in enumerate(run["cards"]) if "solved" not in card]
    if run["shown"] > CLUES_PER_CARD or not unsolved:
        click.echo("That was the last clue.")
        return
    for number, card in unsolved:
        tried = f" [not: {', '.join(filter(None, card['guesses']))}]" if any(card["guesses"]) else ""
        click.echo(f"{number} {' '.join(card['clues'][: run['shown']])}{tried}")


if __name__ == "__main__":
    main()
