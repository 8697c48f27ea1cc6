import json
from pathlib import Path

import pytest

from pistas.language import LANGUAGES, answer_key, fold, is_blank, is_right, same_guess

CASES = Path(__file__).with_name("cases")


def cases(name, lang):
    lines = (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [case for case in map(json.loads, lines) if case["lang"] == lang]


def misjudged(some):
    return [c for c in some if is_right(c["guess"], c["answer"], c["accept"], lang=c["lang"]) != c["right"]]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["sample", "tuning", "held_out"])
def test_every_case_gets_its_verdict_but_those_that_the_docs_name(name, lang):
    some = cases(name, lang)
    assert len(some) > 50
    assert {case["guess"] for case in misjudged(some)} <= {"botilla", "pepped", "podio 1️⃣"}


@pytest.mark.parametrize(
    ("lang", "answer", "guess"),
    [
        ("es", "Señal", "senal"),
        ("es", "Fresa", "freza"),
        ("es", "Caballo", "cavallo"),
        ("es", "Piscina", "pisina"),
        ("es", "Ciempiés", "cien pies"),
        ("es", "Lago", "lagos"),
        ("es", "Dios", "dioses"),
        ("es", "Carlos II", "carlos 2.º"),
        ("es", "2000000", "dos millones"),
        ("es", "Siglo XIII", "siglo décimo tercero"),
        ("es", "Mercurio (planeta)", "mercurio"),
        ("es", "3,14", "3.14"),
        ("es", "-5", "menos cinco"),
        ("en", "C++", "c plus plus"),
        ("en", "1905", "nineteen oh five"),
        ("en", "1900", "nineteen hundred"),
        ("en", "2,500,000", "two million five hundred thousand"),
        ("en", "1984", "MCMLXXXIV"),
        ("en", "Apollo 11", "apolo11"),
        ("en", "St. Patrick", "saint patrick"),
        ("en", "Necessary", "neccessary"),
        ("en", "Dinosaur", "dinasour"),
        ("en", "Kiwi", "kiwis"),
        ("es", "Luis XIV", "luis catorse"),
        ("es", "Felipe II", "felipe segudno"),
        ("es", "32", "treintaidós"),
        ("es", "Reloj", "relog"),
        ("es", "Vaso", "baso"),
        ("es", "Gol", "goool"),
        ("es", "Metro", "metro Ⓜ️"),
        ("es", "Faro", "fácil, faro"),
        ("es", "Faro", "no estoy segura pero juraría que es un faro"),
        ("es", "2 + 2", "dos más dos"),
        ("en", "Mac and cheese", "mac+cheese"),
        ("en", "Area 51", "area fiftyone"),
        ("en", "Henry VIII", "henry the eigth"),
        ("en", "Roaring Twenties", "roaring 20s"),
        ("en", "Cacti", "cactuses"),
        ("en", "Meatloaf", "meatloaves"),
        ("en", "Medallist", "medalist"),
        ("en", "The Lion King", "teh lion king"),
        ("en", "Owl", "wait, we think it has got to be an owl"),
        ("en", "Москва", "МОСКВА"),
    ],
)
def test_forgiven(lang, answer, guess):
    assert is_right(guess, answer, lang=lang)


@pytest.mark.parametrize(
    ("lang", "answer", "guess"),
    [
        ("es", "Años", "anos"),
        ("es", "Apolo 11", "apolo 11 no"),
        ("es", "Médico", "seguro médico"),
        ("es", "Leyenda", "soy leyenda"),
        ("es", "Jirafa", "jirafales"),
        ("es", "Bus", "buzz"),
        ("es", "1001", "mi"),
        ("es", "Lady Di", "lady 501"),
        ("es", "Vitamina C", "vitaminad"),
        ("es", "Esposas", "esposa"),
        ("es", "-5", "5"),
        ("en", "C++", "c"),
        ("en", "Banana", "bandana"),
        ("en", "Pizza", "pisa"),
        ("en", "Mummy", "mommy"),
        ("en", "X-Men", "ten men"),
        ("en", "Xi", "11"),
        ("en", "Apollo 11", "apolo13"),
        ("es", "Apolo 3", "apolo trese"),
        ("es", "60", "sedenta"),
        ("es", "Cerrar", "serrar"),
        ("es", "Paz", "paa"),
        ("es", "Centímetro", "centilitro"),
        ("es", "Descuento", "vale descuento"),
        ("en", "Rider", "easy rider"),
        ("en", "Machine", "answer machine"),
        ("en", "Dragon", "aragon"),
        ("es", "Alemania", "almunia"),
        ("en", "Dice", "dies"),
        ("en", "Apollo 30", "apollo thirteeen"),
    ],
)
def test_refused(lang, answer, guess):
    assert not is_right(guess, answer, lang=lang)


@pytest.mark.parametrize(
    ("lang", "answer", "guess", "right"),
    [
        ("es", "Camión", "¡EL CAMIÓN!", True),
        ("es", "Camión", "camio\u0301n", True),
        ("es", "Camión", "será un camión", True),
        ("es", "Camión", "camiones", True),
        ("es", "Joven", "jóvenes", True),
        ("es", "Luis XVI", "luis dieciséis", True),
        ("es", "Luis XVI", "luis dieciseis", False),
        ("es", "Lápiz", "lapices", False),
        ("es", "Camión", "camion", False),
        ("es", "Examen", "exámen", False),
        ("es", "Albañil", "albanil", False),
        ("es", "Oveja", "obeja", False),
        ("es", "Luis XIV", "luis catorse", False),
        ("en", "Calendar", "calender", False),
        ("es", "Hipopótamo", "hipopótsmo", False),
        ("en", "Colour", "color", True),
        ("en", "Spider-Man", "spiderman", True),
        ("en", "Strawberry", "strawberries", True),
        ("en", "Strawberry", "strawberrys", False),
        ("en", "Watermelon", "watermellon", False),
    ],
)
def test_strict_spelling_forgives_only_what_is_spelled_right(lang, answer, guess, right):
    assert is_right(guess, answer, lang=lang, strict=True) is right


@pytest.mark.parametrize(
    ("lang", "first", "second", "same"),
    [
        ("es", "camión", "creo que son los CAMIONES", True),
        ("es", "la cometa", "un cometa", True),
        ("es", "hipopotsmo", "hipopotamo", False),
        ("es", "ano", "año", False),
        ("es", "mes", "me", False),
        ("en", "is it a mouse?", "mice", True),
        ("en", "new", "news", False),
        ("en", "i think it's a cat", "i think it's a dog", False),
    ],
)
def test_a_repeated_guess(lang, first, second, same):
    assert same_guess(first, second, lang=lang) is same
    assert same_guess(second, first, lang=lang) is same


def test_answer_keys_meet_only_for_one_answer():
    def keys(*answers):
        return len({answer_key(answer, lang="es") for answer in answers})

    assert keys("Los tres mosqueteros", "3 MOSQUETEROS", "tres-mosqueteros") == 1
    assert keys("Año", "Ano", "Casa", "Caza", "C", "C++", "Es", "La", "Segundo", "Dos") == 10


def test_fold_and_blank():
    assert fold("  ¡Árbol   de\tNavidad! 🎄 Ocean’s ÑU_2") == "arbol de navidad oceans nu 2"
    assert all(map(is_blank, ["", " ", "¿?", "🐶", "\u200b\u3164", "\u0301", "™"]))
    assert not any(map(is_blank, ["7", "ñ", "猫"]))


def test_an_unknown_language_is_named():
    with pytest.raises(ValueError, match="unknown language 'xx'"):
        is_right("a", "a", lang="xx")
