import type english from "../../en/pages/home";

export default {
  tagline: "Dos juegos de pistas, cada cual en su teléfono",
  me: "Mis partidas",
  code: "Código de mesa",
  join: "Unirse",
  create: "Crear una mesa",
  backTo: (code) => `Volver a la mesa ${code}`,
  solo: "Jugar ya",
  soloWhy: "A solas, contra bots",
  playBots: "Jugar contra bots",
  nameless: "Jugador",
  quick: "Mesa rápida",
  quickWhy: "Con quien esté en línea",
  findTable: "Buscar mesa",
  daily: {
    title: "Carta del día",
    fresh: "La de hoy te espera",
    begun: (clue) => `Vas por la pista ${clue}`,
    solved: (clue) => `Resuelta en la pista ${clue}`,
    lost: "Perdida. Mañana hay otra",
    streak: (days) => `Racha de ${days}`,
  },
  more: "Más",
  links: {
    rules: "Cómo se juega",
    tables: "Mesas públicas",
    decks: "Tus mazos",
    tv: "En la tele",
    leaderboard: "Clasificación",
  },
} satisfies typeof english;
