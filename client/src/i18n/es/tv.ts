import type english from "../en/tv";

export default {
  join: "Únete con tu teléfono",
  orGoTo: "Escanea, o pon el código en",
  allIn: "Ya estamos todos",
  locked: "La mesa está cerrada",
  host: "anfitrión",
  away: "está ausente",
  toContinue: (names) => `Esperando a ${names} para continuar`,
  findYourTable: "Tu teléfono te lleva a tu mesa",
  audience: (right, of) => `Público: ${right} de ${of} aciertan`,
  voteOnPhone: "Vota en tu teléfono",
  sounds: "Sonidos",
  voice: "Leer las pistas",
  fullScreen: "Pantalla completa",
} satisfies typeof english;
