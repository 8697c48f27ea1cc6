import type english from "../../../en/games/breadcrumbs/options";

export default {
  length: "Duración",
  toTenWhy: "La variante de la caja: se juega a 10 puntos y nunca se baja de cero.",
  turnEachWhy: "Cada cual da las pistas una vez, o dos si hay tres jugadores.",
  turnEach: "Una vuelta",
  byClueWhy: "Los aciertos con la misma pista puntúan igual.",
  openTargetWhy: "Todos saben cuántos deben acertar.",
  blindWhy: "Quien da las pistas no ve las respuestas hasta el final.",
} satisfies typeof english;
