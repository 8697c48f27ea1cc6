import subprocess
import sys
import unicodedata

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pistas.language import (
    LANGUAGES,
    answer_key,
    clue_fault,
    fold,
    holds_answer,
    is_blank,
    is_right,
    is_rude,
    mask_rude,
    same_guess,
)

seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)
langs = st.sampled_from(LANGUAGES)
words = st.text("abcdefghijlmnopqrstuvzáéíóúñ", min_size=3, max_size=12)
answers = st.lists(words, min_size=1, max_size=3).map(" ".join)
AWKWARD = "la a the es it y and o no mil cero cien un one hundred oh double second i xiv 2 1,000 3.5 & + - ? º ( )"
anything = st.text(max_size=30) | st.lists(st.sampled_from(AWKWARD.split()), max_size=7).map(" ".join)

ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety"


def in_words(n):
    for size, name in ((1_000_000, "million"), (1000, "thousand"), (100, "hundred")):
        if n >= size:
            rest = f"{' and' * (n % size < 100)} {in_words(n % size)}" if n % size else ""
            return f"{in_words(n // size)} {name}{rest}"
    if n < 20:
        return ONES.split()[n]
    return TENS.split()[n // 10] + (f"-{in_words(n % 10)}" if n % 10 else "")


@seeded
@given(answers, langs, st.booleans(), st.sampled_from(["NFC", "NFD"]), st.sampled_from(["¡{}!", " {} 🎉", "“{}”"]))
def test_how_an_answer_is_dressed_never_matters(answer, lang, strict, form, frame):
    guess = unicodedata.normalize(form, frame.format(answer.upper()))
    assert is_right(guess, answer, lang=lang, strict=strict)
    assert is_right(guess, "0", [answer], lang=lang, strict=strict)
    assert same_guess(guess, answer, lang=lang)


@seeded
@given(answers, st.sampled_from([("es", "no es {}"), ("es", "{} o patata"), ("en", "not {}"), ("en", "{} or soup")]))
def test_a_negation_or_a_second_guess_is_never_right(answer, frame):
    lang, guess = frame
    assert not is_right(guess.format(answer), answer, lang=lang)


@seeded
@given(st.integers(0, 999_999_999), st.integers(1, 1000))
def test_a_number_in_words_is_that_number_and_no_other(n, step):
    assert is_right(f"route {in_words(n)}", f"Route {n}", lang="en")
    assert not is_right(f"route {in_words(n + step)}", f"Route {n}", lang="en")
    assert not is_right(f"route {in_words(n + step)}", f"Route {in_words(n)}", lang="en")


@seeded
@given(words, langs)
def test_a_secret_is_seen_spaced_or_reversed(secret, lang):
    assume(len(secret) > 4)
    assert holds_answer(" ".join(secret), secret, lang=lang)
    assert holds_answer(secret[::-1], secret, lang=lang)


@settings(seeded, max_examples=600)
@given(anything, anything, langs)
def test_any_text_gets_an_answer(one, other, lang):
    right = is_right(one, other, lang=lang)
    assert right or not is_right(one, other, lang=lang, strict=True)
    assert is_blank(other) or not (right and not one.strip())
    assert same_guess(one, other, lang=lang) == same_guess(other, one, lang=lang)
    assert clue_fault(one, other, [], [one], lang=lang) is not None
    assert is_blank(one) or answer_key(one, lang=lang)
    assert fold(one) == " ".join(fold(one).split())
    assert len(mask_rude(one)) == len(one)
    assert (mask_rude(one) != one) == is_rude(one)


def test_importing_loads_no_dictionary_and_warming_leaves_nothing_to_load():
    script = """
import sys
from pistas.language import *
assert not {"simplemma", "wordfreq", "rapidfuzz"} & set(sys.modules)
warm("es")
opened = []
sys.addaudithook(lambda event, args: opened.append(args[0]) if event == "open" else None)
assert is_right("obeja", "Oveja", lang="es") and is_right("flores", "Flor", lang="es", strict=True)
assert clue_fault("lee oraf", "Faro", [], [], lang="es") and is_rude("shit") and has_rude_part("PUTA")
assert not opened, opened
"""
    subprocess.run([sys.executable, "-c", script], check=True)
