"""Cut a list's lines into cards, and each card into its parts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from pistas.cards.fault import Fault, fault
from pistas.cards.formats.delimited import SEPARATORS, records
from pistas.cards.formats.sheet.grid import Row, filled_rows, word_count
from pistas.cards.shape import MARKS, NONE
from pistas.cards.vocabulary import phrases

# Each leaves alone what only looks like it: "Spider-Man", "10:30", "https://", ":)" and ";)".
TYPED = {
    "dash": re.compile(
        r"(?<=\S)(?: ?(?:-{1,2}>|[→⇒➜➔➡]\ufe0f?) ?| -{1,2} |(?<!\d) ?[–—] ?| [–—] |(?<=\w)- | -(?=[^\W\d]))(?=\s*\S)"
    ),
    "equals": re.compile(r"(?<=[^<>!=]) ?=>?(?![=)(])(?=\s*\S)"),
    "colon": re.compile(r"(?<=.)(?:(?<!\d)|(?!:\d))::?(?!//|-?[)(]|[DPp]\b)(?=\s*\S)"),
    "question": re.compile(r"(?<=\?) (?=\w|\([^()]++\)$)"),
    "gap": re.compile(r"(?<=[^\s:=–—-]) {3,}+(?=[^:=–—-])|(?<=[^\s.]) ?\.{4,}+ ?(?=\w)"),
}
_IN_BRACKETS = re.compile(r"\(([^()]+)\)")
SEMICOLON = re.compile(r";(?!-?[)(]|[DPp]$)")
# People put a space after a comma; programs do not.
TIGHT_COMMA = re.compile(r'(?:(?<!\d)|(?!,\d)),(?!\s)|", +"')


def cut(line: str, separator: str) -> list[str]:
    """A typed separator cuts a line once, since a meaning may hold it again."""
    if separator == NONE:
        return [line]
    mark = MARKS.get(separator, separator)
    if separator in TYPED:
        for pattern in (TYPED[separator], *TYPED.values()):
            if len(parts := pattern.split(line, 1)) > 1:
                bracketed = parts[0].endswith("?") and _IN_BRACKETS.fullmatch(parts[1])
                return [parts[0], bracketed[1]] if bracketed else parts
        return [line]
    if mark in SEPARATORS:
        return next(records(line.replace("\n", " "), mark, lenient=True), (0, [line]))[1]
    return line.split(mark, 1)


def cut_rows(lines: Sequence[Row], separator: str) -> list[Row]:
    """Where the separator is never set off by spaces, as in "faro-lighthouse", its bare mark serves."""
    if separator in TYPED and not any(TYPED[separator].search(row.cells[0]) for row in lines):
        return _like((row, row.cells[0].split(MARKS[separator], 1)) for row in lines)
    parts = [(row.number, cut(row.cells[0], separator)) for row in lines]
    if separator == "comma":
        parts = with_commas_rejoined(parts)
    return _like((row, cells) for row, (_, cells) in zip(lines, parts, strict=True))


def items(line: str, between: str) -> list[str]:
    mark = MARKS.get(between, between)
    found = SEMICOLON.split(line) if mark == ";" else cut(line, between) if mark in SEPARATORS else line.split(mark)
    return [item.strip() for item in found if item.strip()]


def spread(lines: Sequence[Row], between: str, notes: list[Fault]) -> list[Row]:
    """A row for each of the cards on a line."""
    return _like((row, [item]) for row in lines for item in cards_on(row, between, notes))


def cards_on(row: Row, between: str, notes: list[Fault]) -> list[str]:
    """A run of words may end as a sentence does: "cat, dog and cow."."""
    found = items(row.cells[0], between)
    if len(found) < 2 or between not in ("comma", "semicolon"):
        return found
    *others, last = found
    if last.count(".") == 1 and not others[-1].endswith("."):
        last = last.removesuffix(".")
    words = last.split(None, 5)
    half = len(words) // 2
    if len(words) > 1 and words[0] in phrases("words", "and"):
        return [*others, last.split(None, 1)[1]]
    if len(words) in (3, 5) and words[half] in phrases("words", "and") and {*map(word_count, others)} == {half}:
        notes.append(fault(row.number, "split_item", last))
        return [*others, " ".join(words[:half]), " ".join(words[-half:])]
    return [*others, last]


def blocks(lines: Sequence[Row]) -> list[Row]:
    """A row for each heading with its lines, or each run between blank lines, or else each two lines."""
    if any(row.category for row in lines):
        groups = [list(group) for _, group in groupby(lines, lambda row: row.category)]
        return filled_rows(
            (g[0].number, [*filter(None, [g[0].category]), *(row.cells[0] for row in g)]) for g in groups
        )
    starts = [index for index, (above, row) in enumerate(pairwise(lines), 1) if row.number > above.number + 1]
    if len(starts) in (0, len(lines) - 1):
        starts = list(range(2, len(lines), 2))
    runs = (lines[start:end] for start, end in pairwise([0, *starts, len(lines)]))
    return filled_rows((run[0].number, [row.cells[0] for row in run]) for run in runs if run)


def with_commas_rejoined(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """Quizlet quotes nothing, so in its two columns a comma with a space after it is part of the text."""
    joined = [(number, ",".join(cells), cells) for number, cells in rows]
    split = [(number, TIGHT_COMMA.split(line) if len(cells) > 2 else cells) for number, line, cells in joined]
    uneven = any(len(cells) > 2 for _, cells in rows)
    pairs = all(len(new) == min(len(old), 2) for (_, new), (_, old) in zip(split, rows, strict=True))
    return split if uneven and pairs else rows


def _like(parts: Iterable[tuple[Row, list[str]]]) -> list[Row]:
    """New cells, each with its row's number, category and bullet."""
    origins: list[Row] = []

    def numbered() -> Iterator[tuple[int, list[str]]]:
        for row, cells in parts:
            origins.append(row)
            yield len(origins) - 1, cells

    return [origins[row.number]._replace(cells=row.cells) for row in filled_rows(numbered())]
