import pytest

from pistas.language import has_rude_part, is_rude, is_rude_name, mask_rude


@pytest.mark.parametrize(
    "text",
    [
        *("fuck", "MotherFucker", "f u c k", "F.U.C.K", "f*ck", "fuuuuck", "ｆｕｃｋ", "fu\u200bck", "fu\u0441k"),
        *("sh1t", "$hit", "a$$", "BigDick", "what a b i t c h", "shit!"),
        *("puta", "PUTAS", "put4", "puta69", "la_puta", "coño", "con\u0303o", "cabron", "Cabrón", "gilipollas"),
    ],
)
def test_rude_words_and_their_disguises(text):
    assert is_rude(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Scunthorpe", "cocktail", "assassin", "class", "assess", "Dickens", "Moby Dick", "shiitake", "Shiite"),
        *("Niger", "snigger", "put a hat on", "as", "455", "title", "Hancock", "therapist", "Spice", "***"),
        *("computadora", "cono", "año", "disputa", "cálculo", "pollo", "tetera", "negro", "Concha", "vergüenza", ""),
    ],
)
def test_innocent_words(text):
    assert not is_rude(text)
    assert mask_rude(text) == text


def test_masking_leaves_the_rest_as_typed():
    assert mask_rude("¡Qué MIERDA de ﬁesta, José! 🎉 s h i t") == "¡Qué ****** de ﬁesta, José! 🎉 * * * *"


def test_a_code_is_searched_throughout():
    assert all(map(has_rude_part, ["PUTA", "XASS", "CONO", "KKKB", "5HIT", "xfck"]))
    assert not any(map(has_rude_part, ["BRMT", "LUNA", "GHJK", ""]))


def test_the_tables_language_decides_first():
    assert not is_rude_name("Kike", "es")
    assert mask_rude("ven, Kike", "es") == "ven, Kike"
    assert is_rude_name("Kike", "en")
    assert mask_rude("marica", "es") == "******" != mask_rude("marica", "en")
    assert is_rude("fuck", "es")
    assert is_rude("puta", "en")


@pytest.mark.parametrize("lang", ["es", "en"])
def test_real_names_and_numbers_pass(lang):
    names = "Dick|Dick S|Nazia|Assia|Anass|Concha|Penélope|Cockburn|Fukuda|Vergara|Putin|Cassie|Titus|Agent 455"
    assert [name for name in names.split("|") if is_rude_name(name, lang)] == []
    assert not any(is_rude(text, lang) for text in ("quedan 45s", "$45s", "A55", "7175", "a 5 s"))


@pytest.mark.parametrize("lang", ["es", "en"])
def test_a_decorated_or_glued_name_is_still_rude(lang):
    names = "xXputaXx|xxputaxx|oOputaOo|x_puta_x|putaxd|69puta69|elputoamo|bigdick|Dick Head|MrAss|Hitler88|4ss"
    assert [name for name in names.split("|") if not is_rude_name(name, lang)] == []
    assert mask_rude("hola xXputaXx", lang) == "hola ********"
