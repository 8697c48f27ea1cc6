import type english from "../../../en/games/breadcrumbs/taster";

export default {
  name: "Breadcrumbs",
  pitch: "Da pistas que solo algunos capten",
  task: "Tu secreto es PIZZA y deben acertar justo 2 de estos 3. Elige una pista.",
  clues: ["Es redonda", "Llega en moto", "Lleva pepperoni"],
  outcomes: ["Muy difícil: nadie acierta.", "Justo 2. ¡Ganas 3 puntos!", "Muy fácil: aciertan los 3."],
} satisfies typeof english;
