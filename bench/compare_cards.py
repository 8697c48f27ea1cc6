"""Sets two versions of the same cards side by side, blind and in random order, and counts a reader's choices.

    python -m bench.compare_cards deal BEFORE AFTER KEY.json --cards 30 > sheet.txt
    python -m bench.compare_cards score KEY.json < choices     # lines of "NUMBER A", "NUMBER B" or "NUMBER ="

BEFORE and AFTER are folders that hold `.cards` files. The reader gets the sheet, and never the key.
"""

import json
import random
import sys
from collections import Counter
from math import comb
from pathlib import Path

import click

from pistas.cards import Card
from pistas.cards.formats.cards_file import parse_cards

QUESTION = """\
You host games for ordinary families. The ten clues of a card are read out one by one, and a team scores more the sooner
it guesses. Which version of each card would you rather bring to the table? Answer A, B, or = if neither is better.
"""
folder = click.Path(exists=True, file_okay=False, path_type=Path)
key_file = click.argument("key", type=click.Path(dir_okay=False, path_type=Path))


@click.group()
def main() -> None:
    pass


@main.command()
@click.argument("before", type=folder)
@click.argument("after", type=folder)
@key_file
@click.option("--cards", default=30)
@click.option("--seed", default=1)
def deal(before: Path, after: Path, key: Path, cards: int, seed: int) -> None:
    """A card that is the same in both is drawn like any other, and counts as a tie without being shown."""
    old, new, chance = _cards_in(before), _cards_in(after), random.Random(seed)
    both = sorted(old.keys() & new.keys())
    drawn = chance.sample(both, min(cards, len(both)))
    changed = [answer for answer in drawn if old[answer].clues != new[answer].clues]
    letters_of_new = [chance.choice("AB") for _ in changed]
    click.echo(QUESTION)
    for number, (answer, letter) in enumerate(zip(changed, letters_of_new, strict=True), 1):
        click.echo(f"{number}. {answer}")
        for side in "AB":
            clues = (new if side == letter else old)[answer].clues
            click.echo(f"  {side}: " + " ".join(f"({place}) {clue}" for place, clue in enumerate(clues, 1)))
    key.write_text(json.dumps({"after": letters_of_new, "unchanged": len(drawn) - len(changed)}))


@main.command()
@key_file
def score(key: Path) -> None:
    dealt = json.loads(key.read_text())
    choices = {int(number): choice for number, choice in (line.split()[:2] for line in sys.stdin if line.strip())}
    if set(choices) != set(range(1, len(dealt["after"]) + 1)) or not set(choices.values()) <= set("AB="):
        raise click.ClickException("Each card on the sheet needs one line: its number, and A, B or =.")
    won = Counter(
        "tie" if choices[number] == "=" else "after" if choices[number] == letter else "before"
        for number, letter in enumerate(dealt["after"], 1)
    )
    decided = won["after"] + won["before"]
    luck = sum(comb(decided, wins) for wins in range(won["after"], decided + 1)) / 2**decided
    click.echo(f"after {won['after']}, before {won['before']}, tie {won['tie']}, unchanged {dealt['unchanged']}")
    click.echo(f"A coin would favour `after` as much with probability {luck:.2g}.")


def _cards_in(place: Path) -> dict[str, Card]:
    lines = (path.read_text(encoding="utf-8").split("\n") for path in sorted(place.rglob("*.cards")))
    return {card.answer: card for file in lines for _, card in parse_cards(file) if card.clues}


if __name__ == "__main__":
    main()
