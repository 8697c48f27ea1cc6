import type english from "../../en/table/pieces";
import { count } from "../../format";

export default {
  timeLeft: "Tiempo restante",
  podium: "Clasificación final",
  winner: "Gana",
  points: (n) => count(n, "punto"),
  chart: "Puntos ronda a ronda",
  clues: "Pistas",
  madeUp: "Inventada por quien lee",
  clueOf: (n, of) => `Pista ${n} de ${of}`,
  worth: (n) => `Vale ${n}`,
  toReaders: (n) => `y ${n} para quien lee`,
  strikes: (n, of) => `${n} de ${of} fallos`,
  someone: "Alguien",
  team: { yellow: "Equipo amarillo", blue: "Equipo azul" },
  initials: { yellow: "Am", blue: "Az" },
  out: { left: "se fue", absent: "se fue", moved: "cambió de mesa", removed: "fuera", banned: "fuera" },
  close: "Casi",
} satisfies typeof english;
