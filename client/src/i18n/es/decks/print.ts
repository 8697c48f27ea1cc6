import type english from "../../en/decks/print";
import { count } from "../../format";

export default {
  title: "Imprimir y jugar",
  lead: "Imprime a una cara, al 100 %, y corta por las marcas.",
  deck: "Mazo",
  builtIn: (language) => `Pistas · ${language}`,
  parts: "Qué imprimir",
  categories: "Categorías",
  all: "Todas",
  howMany: "Cartas para cada juego",
  shuffle: "Sacar otras cartas",
  paper: "Papel",
  papers: { a4: "A4", letter: "Carta" },
  print: (pages) => `Imprimir ${count(pages, "página")}`,
  preview: "Vista previa",
  rules: "Reglas",
} satisfies typeof english;
