import type english from "../../en/pages/daily";
import { count } from "../../format";

export default {
  title: "Carta del día",
  rules: "La misma carta para todos. Cada pista cuesta un punto, y con tres fallos se pierde.",
  yourAnswer: "Tu respuesta",
  answer: "Responder",
  nextClue: "Otra pista",
  giveUp: "Rendirse",
  giveUpWhy: "Verás la respuesta y se acabará tu racha.",
  tried: "Tus fallos",
  notIt: (text) => `No es «${text}».`,
  triedAlready: "Esa ya la probaste. No cuenta.",
  outcomes: {
    solved: (clue) => `Resuelta en la pista ${clue}`,
    strikes: () => "Tres fallos",
    gave_up: () => "Te rendiste",
  },
  points: (n) => count(n, "punto"),
  record: { streak: "Racha", best_streak: "Récord", solved: "Resueltas", played: "Jugadas" },
  streak: (n) => `${n} días seguidos`,
  share: "Compartir resultado",
  nextIn: (time) => `Próxima carta en ${time}`,
  nextReady: "Jugar la carta nueva",
  wholeCard: "La carta entera",
  playMore: "Jugar una partida",
} satisfies typeof english;
