"""Definitions that people wrote: those of Princeton's WordNet 3.0, as Debian's `wordnet-base` installs it."""

import os
from functools import cache
from pathlib import Path
from zlib import crc32

from pistas.bots.knowledge.lexicon import read_entries
from pistas.language import holds_answer

FOLDER = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
PART_OF_SPEECH = {"verbs": "verb", "qualities": "adj"}


def definitions(practice=False):
    """Each English answer's first sense, which may not be the lexicon's. Half are for fitting, half for figures."""
    cases = []
    for entry in read_entries("en"):
        senses = _senses(PART_OF_SPEECH.get(entry.category, "noun")).get(entry.answer.lower().replace(" ", "_"))
        in_half = (crc32(entry.answer.encode()) % 2 == 0) == practice
        if in_half and senses and not holds_answer(senses[0], entry.answer, lang="en"):
            cases.append({"lang": "en", "answer": entry.answer, "clues": senses[:1], "senses": len(senses)})
    return cases


@cache
def _senses(part):
    """Each word's definitions, the commonest sense first, without their examples."""
    if not FOLDER.is_dir():
        raise SystemExit(f"WordNet is not in {FOLDER}. Install `wordnet-base`, or name its folder in WNSEARCHDIR.")
    glosses = {line[:8]: line.partition("|")[2].partition('"')[0].strip(" ;:") for line in _lines(f"data.{part}")}
    senses = {}
    for word, _, count, *fields in map(str.split, _lines(f"index.{part}")):
        senses[word] = [glosses[offset] for offset in fields[-int(count) :]]
    return senses


def _lines(name):
    """Those of the licence, at the top, begin with a space."""
    return [line for line in (FOLDER / name).read_text(encoding="ascii").splitlines() if not line.startswith(" ")]
