import type english from "../../en/table/summary";

export default {
  decks: { general: "General", family: "Mezcla familiar", kids: "De 7 a 11 años", a2: "Para aprender" },
  levels: { any: "Variado", easy: "Fácil", normal: "Normal", hard: "Difícil" },
  strict: "Ortografía estricta",
  public: "Mesa pública",
  someCategories: (n) => `${n} categorías`,
  perTurn: (time) => `${time} por turno`,
  clock: (seconds) => `Reloj de ${seconds} s`,
  noClock: "Sin reloj",
  noChat: "Sin chat",
  locked: "Cerrada",
} satisfies typeof english;
