import pytest

from pistas.language import clue_fault, holds_answer, spelled_name


def fault(lang, secret, clue, *earlier):
    answer, *accept = secret.split("|")
    return clue_fault(clue, answer, accept, earlier, lang=lang)


@pytest.mark.parametrize("clue", ["", "  \n", "\u200b\u3164", "\u2800", "...", "???", "--"])
def test_an_empty_clue(clue):
    assert fault("es", "Faro", clue) == "clue_empty"


@pytest.mark.parametrize(
    ("lang", "clue", "old"),
    [("es", "¡La COSTA!", "costa"), ("es", "es rojo", "rojo"), ("en", "ships", "ship"), ("en", "🌊 ", "🌊")],
)
def test_a_repeat(lang, clue, old):
    assert fault(lang, "Faro", clue, "luz", old) == "clue_repeated"


@pytest.mark.parametrize(("clue", "old"), [("🚢", "🌊"), ("big 🚢", "big"), ("red ship", "ship"), ("bear", "beer")])
def test_a_clue_that_adds_something_is_no_repeat(clue, old):
    assert fault("en", "Lighthouse", clue, old) is None


@pytest.mark.parametrize(
    ("lang", "clue"),
    [
        ("es", "Es un objeto"),
        ("es", "es algo..."),
        ("es", "una cosa"),
        ("en", "It’s something"),
        ("en", "it is a thing"),
        ("en", "an object"),
    ],
)
def test_a_vague_clue(lang, clue):
    assert fault(lang, "Faro", clue) == "clue_vague"


@pytest.mark.parametrize(
    ("lang", "clue"),
    [
        ("es", "No es una mesa."),
        ("es", "no es un cepillo de dientes"),
        ("en", "it isn't a banana"),
        ("en", "It is not an apple"),
        ("en", "not a car"),
    ],
)
def test_a_broad_negative(lang, clue):
    assert fault(lang, "Faro", clue) == "clue_negative"


@pytest.mark.parametrize(
    ("lang", "secret", "clue"),
    [
        ("es", "Faro", "es un FARO alto"),
        ("es", "Faro", "f a r o"),
        ("es", "Faro", "se escribe F-A-R-O"),
        ("es", "Faro", "fa ro"),
        ("es", "Faro", "f4r0"),
        ("es", "Faro", "fa\u200bro"),
        ("es", "Faro", "oraf"),
        ("es", "Faro", "piensa en oraf"),
        ("es", "Faro", "lee o r a f"),
        ("es", "Faro", "los faros del coche"),
        ("es", "Roma", "amor al revés"),
        ("es", "Lápiz", "caja de lapices"),
        ("es", "Año", "un año entero"),
        ("es", "Té", "hora del té"),
        ("es", "Patata|papa", "papas fritas"),
        ("es", "La Sirenita", "una sirenita pelirroja"),
        ("es", "Apolo 11", "la misión apolo once"),
        ("en", "Spider-Man", "like spiderman"),
        ("en", "Spiderman", "a spider-man film"),
        ("en", "Harry Potter", "rettop yrrah"),
        ("en", "Fred", "Fred's name"),
        ("en", "Mouse", "three blind mice"),
        ("en", "Ox", "strong as an ox"),
        ("en", "It", "it"),
        ("en", "United States|US", "the US flag"),
    ],
)
def test_the_secret_spelled_out(lang, secret, clue):
    assert fault(lang, secret, clue) == "clue_spells_secret"


@pytest.mark.parametrize(
    ("lang", "secret", "clue"),
    [
        ("es", "Serpiente", "no tiene patas"),
        ("es", "Espejismo", "no es lo que parece"),
        ("es", "Superman", "no es un pájaro ni un avión"),
        ("es", "Ballena", "no es un pez, respira"),
        ("es", "Perro", "es un animal"),
        ("es", "Reloj", "es un objeto redondo"),
        ("es", "Los Cuatro Fantásticos", "La Cosa"),
        ("es", "Sol", "sale todos los días"),
        ("es", "Roma", "ciudad del amor"),
        ("es", "Dedos", "tienes más de dos"),
        ("es", "Delfín", "nada cerca del fin del mundo"),
        ("es", "Té", "te despierta"),
        ("es", "Uña", "una se muerde"),
        ("es", "Mono", "no lleva moño"),
        ("es", "Mes", "me dura treinta días"),
        ("es", "Torre Eiffel", "torre de París"),
        ("en", "Mirage", "not what it seems"),
        ("en", "Fred", "red"),
        ("en", "Red", "Fred"),
        ("en", "Seahorse", "not a real pony"),
        ("en", "Wedding", "something borrowed"),
        ("en", "Saw", "it was sharp"),
        ("en", "It", "it has a clown"),
        ("en", "United States|US", "most of us know its flag"),
        ("en", "News", "always new"),
        ("en", "Glasses", "made of glass"),
        ("en", "Pizza", "🇮🇹🧀🍅"),
        ("en", "SOS", "... --- ..."),
    ],
)
def test_an_honest_clue_passes(lang, secret, clue):
    assert fault(lang, secret, clue) is None


def test_holds_answer_is_the_spelled_out_check_alone():
    assert holds_answer("Soy un faro.", "Faro", lang="es")
    assert not holds_answer("Es un objeto.", "Faro", lang="es")
    assert not holds_answer("", "", lang="es")


@pytest.mark.parametrize(
    ("clue", "words"),
    [("Se parece a un «tren», ¿no?", "tren"), ("es el ferro carril viejo", "ferro carril"), ("va por raíles", None)],
)
def test_the_words_that_spell_the_secret_are_named(clue, words):
    assert spelled_name(clue, "Tren", ["ferrocarril"], lang="es") == words
