import type english from "../../en/pages/replay";

export default {
  title: "Repetición",
  step: "Paso",
  stepOf: (n, of) => `Paso ${n} de ${of}`,
  previous: "Paso anterior",
  next: "Siguiente",
  again: "Desde el principio",
  toEnd: "Saltar al resultado",
  ending: {
    finished: "Clasificación final",
    ended: "El anfitrión terminó aquí",
    abandoned: "La partida se abandonó",
  },
  cutShort: "La partida fue demasiado larga para repetirla entera. Así terminó.",
  share: "Compartir",
  csv: "Resultados en CSV",
} satisfies typeof english;
