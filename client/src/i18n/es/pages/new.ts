import type english from "../../en/pages/new";

export default {
  title: "Prepara la mesa",
  create: "Crear la mesa",
  linkedDeck: "El mazo del enlace",
} satisfies typeof english;
