import { count, strings } from "../i18n/strings";

export const t = strings({
  en: {
    timeLeft: "Time left",
    podium: "Final standings",
    winner: "Winner",
    points: (n: number) => count(n, "point"),
    chart: "Scores round by round",
    someone: "Someone",
    team: { yellow: "Yellow team", blue: "Blue team" },
    initials: { yellow: "Y", blue: "B" },
  },
  es: {
    timeLeft: "Tiempo restante",
    podium: "Clasificación final",
    winner: "Gana",
    points: (n) => count(n, "punto"),
    chart: "Puntos ronda a ronda",
    someone: "Alguien",
    team: { yellow: "Equipo amarillo", blue: "Equipo azul" },
    initials: { yellow: "Am", blue: "Az" },
  },
});
