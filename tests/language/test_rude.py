import pytest

from pistas.language import has_rude_part, is_rude, mask_rude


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
