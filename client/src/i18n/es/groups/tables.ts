import type english from "../../en/groups/tables";

export default {
  tableNumber: (n) => `Mesa ${n}`,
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
