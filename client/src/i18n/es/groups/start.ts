import type english from "../../en/groups/start";
import { count } from "../../format";

export default {
  title: "Grupos",
  yours: "Tus grupos",
  start: "Crea uno",
  kinds: { class: "Una clase", tournament: "Un torneo", club: "Un club", room: "Una mesa grande" },
  why: {
    class: "Hasta 120 estudiantes con un solo código, un panel en directo y un informe por palabra.",
    tournament: "Rondas según la clasificación y una mesa final.",
    club: "Un enlace fijo para tu gente, con tabla de temporada y todas las repeticiones.",
  },
  name: "Nombre del grupo",
  examples: { class: "Inglés 2.º B", tournament: "Copa de invierno", club: "Los jueves" },
  rounds: "Rondas antes de la final",
  create: "Crear",
  open: (n) => count(n, "mesa abierta", "mesas abiertas"),
} satisfies typeof english;
