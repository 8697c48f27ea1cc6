import type english from "../../en/table/pieces";
import { count } from "../../format";

export default {
  timeLeft: "Tiempo restante",
  podium: "Clasificación final",
  winner: "Gana",
  points: (n) => count(n, "punto"),
  chart: "Puntos ronda a ronda",
  someone: "Alguien",
  team: { yellow: "Equipo amarillo", blue: "Equipo azul" },
  initials: { yellow: "Am", blue: "Az" },
} satisfies typeof english;
