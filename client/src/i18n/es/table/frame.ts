import type english from "../../en/table/frame";

export default {
  others: (n) => `${n} más`,
  table: "Mesa",
  watching: "Mirando",
  yourTurn: "Te toca",
  reconnecting: "Reconectando…",
  reshuffled: "Se acabó el mazo y se ha vuelto a barajar.",
  clue: (n) => `Pista ${n}:`,
  overview: "Las mesas de la sala",
  tableNumber: (n) => `Mesa ${n}`,
  toMyTable: "Ir a mi mesa",
  watch: "Mirar",
  join: "Unirse",
  phase: {
    lobby: "A punto de empezar",
    clue: "Jugando",
    guess: "Jugando",
    reveal: "Puntuando",
    paused: "En pausa",
    over: "Terminada",
  },
} satisfies typeof english;
