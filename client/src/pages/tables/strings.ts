import { count, strings } from "../../i18n/strings";

export const t = strings({
  en: {
    title: "Public tables",
    game: "Game",
    lang: "Language of the cards",
    both: "Both",
    any: "Any",
    none: "No table is open just now. Quick play starts a game in seconds, with bots until people come.",
    waiting: "Waiting",
    playing: "In play",
    here: (present: number, seated: number) =>
      present === seated ? `${count(present, "person", "people")} here` : `${present} of ${seated} here`,
    bots: (n: number) => count(n, "bot"),
    perTurn: (time: string) => `${time} a turn`,
    join: "Join",
    back: "Return",
    full: "No free seat",
    watch: "Watch",
    quick: "Quick play",
    open: "Open a public table",
  },
  es: {
    title: "Mesas públicas",
    game: "Juego",
    lang: "Idioma de las cartas",
    both: "Ambos",
    any: "Cualquiera",
    none: "Ahora no hay mesas abiertas. La mesa rápida empieza en segundos, con bots hasta que llegue gente.",
    waiting: "Esperando",
    playing: "En juego",
    here: (present, seated) =>
      present === seated ? `${count(present, "persona")} en línea` : `${present} de ${seated} en línea`,
    bots: (n) => count(n, "bot"),
    perTurn: (time) => `${time} por turno`,
    join: "Unirse",
    back: "Volver",
    full: "Sin lugar libre",
    watch: "Mirar",
    quick: "Mesa rápida",
    open: "Abrir una mesa pública",
  },
});
