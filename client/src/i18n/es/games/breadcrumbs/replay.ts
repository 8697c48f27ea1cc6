import type english from "../../../en/games/breadcrumbs/replay";

export default {
  begins: (name) => `${name} deja el rastro`,
  clue: (name, n) => `${name} da la pista ${n}`,
  guesses: (name) => `${name} responde`,
  reveal: "Se descubre el secreto",
  again: "Tras votar, la ronda se puntúa de nuevo",
} satisfies typeof english;
