"""Small decks of one's own, as a program would send them."""

ANSWERS = ("Piñata", "Cigüeña", "Volcán", "Brújula", "Acordeón")
COLOURS = ("rojo", "verde", "azul", "gris", "negro", "blanco", "rosa", "lila", "ocre", "beis")


def whole_card(answer, number):
    clues = [f"Tengo {number} botones de color {colour}." for colour in COLOURS]
    return {"answer": answer, "accept": [], "category": "Fiesta", "clues": clues}


def secret(answer, category=""):
    return {"answer": answer, "accept": [], "category": category, "clues": []}


FIVE = [whole_card(answer, number) for number, answer in enumerate(ANSWERS, 2)]


def spanish_excel(cards):
    """Semicolons, Windows-1252 and a title row. The first card is on row 3."""
    header = ["Respuesta", "Categoría", *(f"Pista {number}" for number in range(1, 11))]
    rows = [["Cumpleaños de Iñaki"], header, *([c["answer"], c["category"], *c["clues"]] for c in cards)]
    return "".join(";".join(row + [""] * (12 - len(row))) + "\r\n" for row in rows).encode("cp1252")


async def save_deck(api, cards=FIVE, name="Fiesta", *, headers=None, **more):
    return await api.request("POST", "/decks", {"name": name, "lang": "es", "cards": cards, **more}, headers=headers)


async def edit_deck(api, ticket, cards, name="Fiesta"):
    body = {"name": name, "lang": "es", "cards": cards, "version": ticket["version"]}
    return await api.request("PUT", f"/decks/{ticket['id']}", body, headers=key_of(ticket))


def key_of(ticket):
    return {"Pistas-Deck-Key": ticket["key"]}
