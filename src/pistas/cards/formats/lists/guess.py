"""What separates the parts of a list, decided from the whole list so that one odd line changes nothing."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from pistas.cards.fault import Fault, fault
from pistas.cards.formats.lists.cut import SEMICOLON, TIGHT_COMMA, TYPED, blocks, cards_on, cut, items
from pistas.cards.formats.sheet.cells import is_word_run
from pistas.cards.formats.sheet.grid import Row, word_count
from pistas.cards.formats.sheet.headerless import SENTENCE_WORDS
from pistas.cards.formats.sheet.layout import FULL_WIDTH
from pistas.cards.shape import LINE, NONE
from pistas.cards.vocabulary import phrases
from pistas.language import fold

_MOST = 0.6
_NEARLY_ALL = 0.75
_PATTERNS = {"semicolon": SEMICOLON, "comma": TIGHT_COMMA, **TYPED}
_BETWEEN = ("semicolon", "tab", "comma", "bar", " / ", "•", "·", " - ")
_ONE_HYPHEN = re.compile(r"[^-]+-[^-]+")
_WORDS = re.compile(r"[\w ]+")
_LONGEST_SAMPLE = 20_000


class Guess(NamedTuple):
    mark: str = NONE
    fault: Fault | None = None
    """A doubt, or a note."""


def guess_between(lines: Sequence[Row]) -> Guess:
    """What separates several cards on one line."""
    for mark in _BETWEEN:
        runs = [cards_on(row._replace(cells=[row.cells[0][:_LONGEST_SAMPLE]]), mark, []) for row in lines]
        titled = len(runs) > 1 and len(runs[0]) == 1
        rows, runs = lines[titled:], runs[titled:]
        if len(rows) == 1 and _is_one_card(rows[0].cells[0]):
            break
        if len(rows) == 1 and _are_cards(runs[0], mark):
            return Guess(mark)
        if len(rows) > 1 and mark in ("comma", "semicolon") and _are_word_runs(rows, runs):
            apart = len({row.category for row in rows}) == len(rows)
            if apart or all(row.cells[0].endswith((",", ";")) and ",," not in row.cells[0] for row in rows[:-1]):
                return Guess(mark) if apart or ", " in rows[0].cells[0] else Guess()
            if all(", " in row.cells[0] and _separator_of(run[0]) is None for row, run in zip(rows, runs, strict=True)):
                return Guess(mark, _doubt(rows[0]))
    if len(lines) == 1 and _are_loose_words(lines[0].cells[0][:_LONGEST_SAMPLE]):
        return Guess("space", _doubt(lines[0]))
    return Guess()


def _are_word_runs(rows: Sequence[Row], runs: Sequence[Sequence[str]]) -> bool:
    """A run that wraps after a comma may have little left for its last line."""
    wraps = rows[-2].cells[0].endswith((",", ";"))
    return _share([is_word_run(run) for run in (runs[:-1] if wraps else runs)]) > _MOST


def _are_loose_words(line: str) -> bool:
    words = fold(line).split()
    unlinked = len(words) >= SENTENCE_WORDS and phrases("words", "links").isdisjoint(words)
    return bool(_WORDS.fullmatch(line)) and (unlinked or len(words) > 6)


def _are_cards(run: Sequence[str], mark: str) -> bool:
    """All are pairs, or none is: in "faro - luz, torre, mar" the commas are in the meaning."""
    paired = [_separator_of(item) is not None for item in run]
    if len(run) > 1 and all(paired):
        return True
    return len(run) > 2 and not paired[0] and (mark != "bar" or len(run) > SENTENCE_WORDS)


def _is_one_card(line: str) -> bool:
    """An answer, and sentences after it."""
    for mark in ("tab", "semicolon", "comma", "bar"):
        answer, *clues = items(line[:_LONGEST_SAMPLE], mark) or [""]
        if len(clues) > 1 and _separator_of(answer) is None:
            stops = _share([clue.endswith((".", "?", "!")) for clue in clues]) > _MOST
            words = fmean(map(word_count, clues))
            if stops or words >= max(3 if len(clues) >= FULL_WIDTH - 1 else SENTENCE_WORDS, 2 * word_count(answer)):
                return True
    return False


def _separator_of(text: str) -> str | None:
    return "tab" if "\t" in text else next((name for name, mark in _PATTERNS.items() if mark.search(text)), None)


def guess_separator(lines: Sequence[Row]) -> Guess:
    """What separates an answer from its clues."""
    texts = [row.cells[0][:_LONGEST_SAMPLE] for row in lines]
    tabbed = sum("\t" in text for text in texts)
    if tabbed > len(texts) * _MOST or (tabbed and not any(all(map(mark.search, texts)) for mark in _PATTERNS.values())):
        return Guess("tab")
    for name in ("semicolon", "comma", "bar"):
        wide = [text for text in texts if len(cut(text, name)) >= FULL_WIDTH]
        if any(_is_one_card(text) or name != "comma" or TIGHT_COMMA.search(text) for text in wide):
            return Guess(name)
    found = {name: [pattern.search(text) for text in texts] for name, pattern in _PATTERNS.items()}
    shares = {name: _share_after_title([bool(match) for match in matches]) for name, matches in found.items()}
    # Of two marks that are as common, the one that comes first on a line parts it, and the other is in the meaning.
    best = max(found, key=lambda name: (shares[name], -fmean([m.start() for m in found[name] if m] or [0])))
    hits: Sequence[Row] = [row for row, match in zip(lines, found[best], strict=True) if match]
    if best in TYPED and len(hits) > 1 and _are_headed(lines, hits):
        return Guess(best)
    typed = [any(found[name][index] for name in TYPED) for index in range(len(lines))]
    if len(lines) == 1 and hits:
        return Guess(best, _doubt(hits[0]) if best == "colon" else None)
    if (len(hits) > 1 and shares[best] > _MOST) or (best in TYPED and len(lines) > 2 and all(typed)):
        if best == "colon" and _are_labelled_runs(hits):
            return Guess(best, fault(hits[0].number, "unclear_group", cut(hits[0].cells[0], best)[0]))
        # Many titles have a colon.
        unsure = best == "colon" and _share_after_title(typed) < _NEARLY_ALL
        return Guess(best, _doubt(hits[0]) if unsure else None)
    if other := _other_separator(lines, texts):
        return other
    columns = best not in TYPED and any(len(_PATTERNS[best].findall(row.cells[0])) > 1 for row in hits)
    if columns or (len(hits) > 1 and shares[best] >= 0.5 and best != "colon"):
        return Guess(best, _doubt(hits[0]))
    hits = hits or (lines if all(", " in text or text.endswith(")") for text in texts) else ())
    return Guess(NONE, fault(hits[0].number, "kept_whole", hits[0].cells[0]) if hits else None)


def _are_headed(lines: Sequence[Row], hits: Sequence[Row]) -> bool:
    """Whether all the other lines are headings: each follows a blank line, and has a hit straight under it."""
    used, found = {row.number for row in lines}, {row.number for row in hits}
    others = used - found
    return len(hits) > len(others) > 1 and all(number - 1 not in used and number + 1 in found for number in others)


def _are_labelled_runs(lines: Sequence[Row]) -> bool:
    """A line such as "Animals: cat, dog, cow" could be a category or a card."""
    return all(is_word_run(cut(row.cells[0], "colon")[1].split(",")) for row in lines)


def _other_separator(lines: Sequence[Row], texts: Sequence[str]) -> Guess | None:
    barred = [text.rpartition("|")[2] for text in texts if "|" in text]
    if len(barred) > _MOST * len(texts) and _share([word_count(text) >= SENTENCE_WORDS for text in barred]) >= 0.5:
        return Guess("bar", _doubt(next(row for row in lines if "|" in row.cells[0])))
    if (len(lines) > 1 or texts[0].count(", ") > 1) and _share_after_title([", " in text for text in texts]) == 1:
        return Guess("comma", _doubt(lines[-1 if ", " not in texts[0] else 0]))
    if len(lines) > 2 and all(map(_ONE_HYPHEN.fullmatch, texts)):
        return Guess("dash", _doubt(lines[0]))
    if len(lines) > 2 and all(text.count(" / ") == 1 for text in texts[1:]):
        return Guess(" / ", _doubt(lines[1]))
    return _stacked(lines)


def _stacked(lines: Sequence[Row]) -> Guess | None:
    """An answer on one line, and its clues on the next."""
    sizes = Counter(row.category for row in lines)
    if len(lines) + len(sizes.keys() - {""}) < 4 or max(sizes.values()) > 200:
        return None
    rows = blocks(lines)
    rows = rows[len(rows[0].cells) == 1 :]
    if len(rows) < 2 or not all(1 < len(row.cells) <= FULL_WIDTH for row in rows):
        return None
    if all(len(row.cells) == 2 and row.cells[0].endswith("?") and not row.cells[1].endswith("?") for row in rows):
        return Guess(LINE)
    explained = all(
        fmean(map(word_count, row.cells[1:])) >= max(SENTENCE_WORDS, 2 * word_count(row.cells[0])) for row in rows
    )
    if not (explained or max(sizes.values()) == 1) or any(row.category and not row.marked for row in lines):
        return None
    return Guess(LINE, _doubt(lines[0]))


def _share(flags: Sequence[bool]) -> float:
    return sum(flags) / len(flags)


def _share_after_title(flags: Sequence[bool]) -> float:
    return 1 if len(flags) > 2 and all(flags[1:]) else _share(flags)


def _doubt(row: Row) -> Fault:
    return fault(row.number, "unclear_separator", row.cells[0])
