"""The short codes that are lent to tables."""

from random import Random

from pistas.language import has_rude_part

# No vowels, so hardly a word; and none of B, D, G, L, Q, S or Z, which pass for 8, 0, 6, 1, O, 5 and 2.
ALPHABET = "CFHJKMNPRTVWX3479"
LENGTH = 5


def new_code(random: Random) -> str:
    while True:
        code = "".join(random.choices(ALPHABET, k=LENGTH))
        if not has_rude_part(code):
            return code


def as_code(typed: str) -> str | None:
    code = typed.strip().upper()
    return code if len(code) == LENGTH and code.isascii() and code.isalnum() else None
