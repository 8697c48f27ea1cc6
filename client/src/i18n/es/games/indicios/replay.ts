import type english from "../../../en/games/indicios/replay";

export default {
  begins: (team) => `${team} lee`,
  clue: (n) => `Pista ${n}`,
  wrong: "Una respuesta fallida",
  reveal: "Se descubre la carta",
  again: "Tras votar, la carta se puntúa de nuevo",
  undone: "Quien lee rectifica",
  close: "Una respuesta cercana, que no cuesta nada",
} satisfies typeof english;
