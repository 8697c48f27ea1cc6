import type english from "../../../en/games/breadcrumbs/guide";

export default {
  look: "Empiezas dando las pistas. Toca la carta para ver tu secreto y cuántos deben acertarlo.",
  aim: (n) =>
    `Quieres justo ${n} ${n > 1 ? "aciertos" : "acierto"}, así que nada de obviedades. Apunta una pista cierta a lo que ${n > 1 ? "saben" : "sabe uno"}: una cita, una escena, un dicho.`,
  more: (n) =>
    `Te ${n > 1 ? "faltan" : "falta"} ${n}. Cada bot tiene un intento y puede esperar. Prueba una pista algo más clara.`,
  last: (n) => `Última pista: después, los que quedan deben responder. Te ${n > 1 ? "faltan" : "falta"} ${n}.`,
  met: "¡Objetivo cumplido! Ahora despista a los demás con pistas ciertas que digan poco.",
  tooMany: "Acertaron demasiados: esta ronda no sumas ni restas. Termínala.",
  reveal:
    "El objetivo exacto da 3 puntos; si nadie acierta, pierdes 1. Ahora adivinas tú: un intento por ronda, y cuanto antes, más vale.",
} satisfies typeof english;
