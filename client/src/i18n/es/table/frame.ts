import type english from "../../en/table/frame";

export default {
  menu: "Menú",
  face: "Elige tu cara",
  others: (n) => `${n} más`,
  table: "Mesa",
  watching: "Mirando",
  yourTurn: "Te toca",
  reconnecting: "Reconectando…",
  reshuffled: "Se acabó el mazo y se ha vuelto a barajar.",
  clue: (n) => `Pista ${n}:`,
  overview: "Las mesas de la sala",
  left: (names, n) => `${names} ya no ${n > 1 ? "están" : "está"} en la mesa.`,
  standsIn: (name) => `Un bot juega por ${name}.`,
  youHost: "Ahora diriges tú la mesa.",
  carried: {
    appeal: "Se acepta la reclamación y la ronda se vuelve a puntuar.",
    challenge: "La pista se declara ilegal.",
    void: "La carta se anula y sale otra.",
    skip: "La mesa votó no esperar.",
  },
  refused: "La votación no se aprobó.",
  lapsed: "Faltaron votos.",
  stands: {
    appeal: "El veredicto se mantiene.",
    challenge: "La pista vale.",
    void: "La carta cuenta.",
    skip: "No se saltó a nadie.",
  },
  votedOut: (name) => `La mesa expulsó a ${name}.`,
  stays: (name) => `${name} se queda.`,
} satisfies typeof english;
