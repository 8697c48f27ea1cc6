import type english from "../../en/pages/tables";
import { count } from "../../format";

export default {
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
} satisfies typeof english;
