import type english from "../../en/pages/run";
import { count } from "../../format";

export default {
  title: "Reto sin fin",
  where: (level, card) => `Nivel ${level} · Carta ${card}`,
  lives: (n) => `Te ${n === 1 ? "queda" : "quedan"} ${count(n, "vida")}`,
  points: (n) => count(n, "punto"),
  rules: "Con tres fallos pierdes la carta y una vida. Cuanto antes aciertes, más puntos.",
  challenged: (n) => `¡Te han retado! Juega las mismas cartas y supera ${count(n, "punto")}.`,
  mostClues: (n) => `Solo ${n} pistas en este nivel.`,
  toBeat: (n) => `Por superar: ${n}.`,
  yourBest: (n) => `Tu récord: ${n}.`,
  giveUpWhy: "Verás la respuesta y perderás una vida.",
  won: (n) => `+${count(n, "punto")}`,
  lifeLost: "Pierdes una vida",
  next: "Otra carta",
  outOfLives: "Sin vidas",
  cleared: "¡Has jugado todas las cartas!",
  newBest: "¡Nuevo récord personal!",
  record: { solved: "Resueltas", level: "Nivel", best: "Tu récord" },
  ahead: (n) => `Ganas el reto. Quien te sigue tiene ${count(n, "punto")}.`,
  level: "El reto queda en empate.",
  behind: (n) => `La mejor marca con estas cartas es de ${count(n, "punto")}.`,
  challenge: "Retar a alguien",
  dare: (points, level) =>
    `Pistas · Reto sin fin: ${count(points, "punto")}, nivel ${level}. ¿Me ganas con las mismas cartas?`,
  again: "Nuevo reto",
} satisfies typeof english;
