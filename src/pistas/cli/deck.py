"""`pistas deck`: check a deck, or write it in another format."""

import sys
from collections.abc import Callable, Iterable
from typing import Any, NoReturn, get_args

import click

from pistas import cards as decks
from pistas.cards.shape import MARKS
from pistas.language import LANGUAGES

_source = click.argument("source", metavar="DECK")
_lang = click.option("--lang", type=click.Choice(LANGUAGES), help="A file's language.  [default: from its text]")
_ROLES = get_args(decks.Role)
_COLUMNS_HINT = "Settle it with --columns, as in --columns answer,clue or --columns category,answer."
_HINTS: dict[decks.FaultCode, str] = {
    "unclear_separator": (
        "Settle it with --separator none for one answer a line, --between MARK for several, "
        f"or --separator MARK for an answer and its clues. MARK is line, {', '.join(MARKS)} or any text."
    ),
    "unclear_columns": _COLUMNS_HINT,
    "duplicate_column": _COLUMNS_HINT,
    "no_answer_column": f"{_COLUMNS_HINT} Pass over a header with --first-row.",
    "unclear_group": "Settle it with --columns category,answer or --columns answer,clue.",
    "unclear_row": "Settle it with --first-row, the number of the first card's row.",
}


def _roles(_context: click.Context, _option: click.Parameter, value: str | None) -> tuple[str, ...]:
    roles = tuple(role.strip().lower() for role in value.split(",")) if value else ()
    if roles and not ("answer" in roles and set(roles) <= set(_ROLES)):
        raise click.BadParameter(f"give each column one of {', '.join(_ROLES)}, with commas between and one answer.")
    return roles


def _shape(command: Callable[..., None]) -> Callable[..., None]:
    """An option for each field of a `Shape`."""
    marks = f"{', '.join(MARKS)}, none or any text"
    for option in (
        click.option("--first-row", type=click.IntRange(1), help="The row of the first card, under any title."),
        click.option("--swap", is_flag=True, help="Swap the answer and the first clue."),
        click.option("--columns", callback=_roles, metavar="ROLES", help=f"What each column is: {', '.join(_ROLES)}."),
        click.option("--between", metavar="MARK", help=f"Between the cards on one line: {marks}."),
        click.option("--separator", metavar="MARK", help=f"Between an answer and its clues: line, {marks}."),
    ):
        command = option(command)
    return command


@click.group()
def deck() -> None:
    """Check or export a deck.

    DECK is a built-in deck (such as es or en-kids), a file, or - for standard input.
    """


@deck.command()
@_source
@click.option("--format", "form", type=click.Choice(["json", "csv"]), default="json", show_default=True)
@_lang
@_shape
def export(source: str, form: str, lang: str | None, **shape: Any) -> None:
    """Print DECK as JSON, or as CSV for Excel."""
    try:
        if source in decks.builtin_decks():
            whole, name, lang = decks.builtin_deck(source), "", lang or decks.builtin_language(source)
        else:
            draft = _read(source, decks.Shape(**shape))
            _report(draft.faults, err=True)
            if any(fault.blocking for fault in draft.faults):
                sys.exit(1)
            whole, name, lang = decks.Deck(draft.cards), draft.name, lang or decks.guess_language(draft.cards)
        click.echo(decks.to_json(whole, name) if form == "json" else decks.to_csv(whole, lang, name), nl=False)
    except decks.DeckError as error:
        _fail([error.fault], err=True)


@deck.command()
@_source
@_lang
@_shape
def check(source: str, lang: str | None, **shape: Any) -> None:
    """List DECK's faults by row, and exit with 1 if it has any."""
    if source in decks.builtin_decks():
        cards, faults = decks.builtin_deck(source).cards, decks.check_builtin(source)
    else:
        try:
            draft = _read(source, decks.Shape(**shape))
        except decks.DeckError as error:
            _fail([error.fault])
        cards, faults = draft.cards, decks.check_draft(draft, lang=lang or decks.guess_language(draft.cards))
    if faults:
        _fail(faults)
    with_clues = sum(bool(card.clues) for card in cards)
    click.echo(f"No faults. Cards for Breadcrumbs: {len(cards)}. Cards for Indicios: {with_clues}.")
    if not with_clues:
        click.echo("This deck cannot serve Indicios, which needs cards with clues.")


def _read(source: str, shape: decks.Shape) -> decks.Draft:
    try:
        with click.open_file(source, "rb") as file:
            data = file.read(decks.MAX_BYTES + 1)
    except OSError as error:
        hint = f"DECK is {', '.join(decks.builtin_decks())} or a file."
        raise click.ClickException(f"Cannot read {source}: {error.strerror}. {hint}") from None
    draft = decks.read_deck(data, source, shape)
    _report(draft.notes, err=True, kind="note")
    return draft


def _report(faults: Iterable[decks.Fault], *, err: bool, kind: str = "advice") -> None:
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    for fault in faults:
        line = f"{fault} {_HINTS.get(fault.code, '')}".rstrip() if fault.blocking else f"{fault} ({kind})"
        click.echo(line.encode(encoding, "replace").decode(encoding), err=err)


def _fail(faults: Iterable[decks.Fault], *, err: bool = False) -> NoReturn:
    _report(faults, err=err)
    sys.exit(1)
