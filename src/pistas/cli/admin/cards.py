"""The operator's view of the built-in cards: which go badly, and which wordings tables have upheld."""

from collections import Counter
from collections.abc import Callable

import click

from pistas.cards import Card, builtin_deck, builtin_decks
from pistas.cli.admin.common import change, printable, say, with_database
from pistas.content import LANGUAGES
from pistas.features.cards import revisions, totals, wordings
from pistas.features.cards.revisions import Revisions
from pistas.features.cards.totals import EARLY_CLUE, Totals, likely_range
from pistas.store.database import Database
from pistas.table.builtin_decks import deck_ids, deck_to_deal

Share = Callable[[Totals, int], tuple[int, int]]
"""From a card's totals and its open reports, how many times something happened and out of how many."""

_LISTS: dict[str, Share] = {
    "Most voided or swapped, of its plays": lambda card, reports: (card.voided, card.plays),
    "Most reported, of its plays": lambda card, reports: (reports, max(card.plays, reports)),
    "Most disliked, of its thumbs": lambda card, reports: (card.down, card.up + card.down),
    f"Too easy: solved by clue {EARLY_CLUE}, of its plays in which people guessed from its clues": (
        lambda card, reports: (card.early, card.telling)
    ),
    "Never solved, in such plays": lambda card, reports: (card.telling * (not card.solved), card.telling),
}
_most = click.option("--most", type=click.IntRange(1, 10_000), default=10, show_default=True, help="How many to show.")


@click.command()
@_most
@with_database
async def cards(db: Database, most: int) -> None:
    """List the built-in cards that go worst on this server."""
    known, sums, revised = _builtin_cards(), await totals.read(db), await Revisions.read(db)
    reports = await _reports(db)
    dealt = sorted((sums.keys() | reports.keys()) & known.keys() - revised.retired)
    say("In brackets is where the true share lies, 19 times in 20. Each list is ordered by the low end.")
    for title, share in _LISTS.items():
        counts = {card: share(sums.get(card, Totals()), reports.get(card, 0)) for card in dealt}
        ranges = {card: likely_range(*count) for card, count in counts.items() if count[0]}
        say("")
        say(title)
        for card in sorted(ranges, key=ranges.__getitem__, reverse=True)[:most]:
            (times, out_of), (low, high) = counts[card], ranges[card]
            level = revised.levels.get(card, known[card].level)
            say(f"  {card}  “{known[card].answer}”  {level}  {times} of {out_of} ({low:.0%} to {high:.0%})")
        if not ranges:
            say("  None.")
    if revised.retired:
        say("")
        say(f"Retired: {', '.join(sorted(revised.retired))}")


@click.command("retire-card")
@click.argument("card")
@with_database
async def retire_card(db: Database, card: str) -> None:
    """Stop dealing a built-in card, by its id."""
    if card not in _builtin_cards():
        raise click.ClickException(f"No built-in card has the id {printable(card)}; `pistas admin cards` shows ids.")
    await db.write(revisions.retire(card))
    say(f"Retired {card}. To undo: pistas admin restore-card {card}")


@click.command("restore-card")
@click.argument("card")
@with_database
async def restore_card(db: Database, card: str) -> None:
    """Deal a retired card again."""
    await change(db, [revisions.bring_back(printable(card))], f"{printable(card)} is not retired.")
    say(f"Restored {card}.")


@click.command("wordings")
@_most
@with_database
async def list_wordings(db: Database, most: int) -> None:
    """List the guesses at built-in cards that tables upheld on appeal."""
    known, found = _builtin_cards(), await wordings.waiting(db, wordings.BUILTIN, most)
    for each in found:
        answer = known[each.card].answer if each.card in known else "?"
        say(f"{each.times:4}  {each.card}  “{each.text}” for “{answer}”")
    say("To rule on one: pistas admin accept-wording CARD TEXT, or refuse-wording." if found else "No wordings.")


@click.command("accept-wording")
@click.argument("card")
@click.argument("text")
@with_database
async def accept_wording(db: Database, card: str, text: str) -> None:
    """Make an upheld wording count as right on this server."""
    await _rule(db, card, text, accept=True)
    say(f"“{text}” now counts for {card}.")


@click.command("refuse-wording")
@click.argument("card")
@click.argument("text")
@with_database
async def refuse_wording(db: Database, card: str, text: str) -> None:
    """Take an upheld wording off the list, or undo its acceptance."""
    await _rule(db, card, text, accept=False)
    say(f"“{text}” does not count for {card}.")


async def _rule(db: Database, card: str, text: str, *, accept: bool) -> None:
    ruling = wordings.rule(wordings.BUILTIN, printable(card), printable(text), accept=accept)
    await change(db, [ruling], "No table has upheld that wording for that card; see `pistas admin wordings`.")


def _builtin_cards() -> dict[str, Card]:
    return {card.id: card for name in builtin_decks() for card in builtin_deck(name).cards}


async def _reports(db: Database) -> dict[str, int]:
    """By card id. A report names its card by the table's deck and the answer."""
    query = "SELECT deck, subject, count(*) FROM reports WHERE kind = 'card' GROUP BY deck, subject"
    offered = {deck for lang in LANGUAGES for deck in deck_ids(lang)}
    counts: Counter[str] = Counter()
    for deck, answer, reports in await db.fetch(query):
        for card in deck_to_deal(deck).cards if deck in offered else ():
            if card.answer == answer:
                counts[card.id] += reports
    return counts


COMMANDS = (cards, retire_card, restore_card, list_wordings, accept_wording, refuse_wording)
