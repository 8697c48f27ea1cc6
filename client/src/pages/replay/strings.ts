import { strings } from "../../i18n/strings";

export const t = strings({
  en: {
    title: "Replay",
    step: "Step",
    stepOf: (n: number, of: number) => `Step ${n} of ${of}`,
    previous: "Previous step",
    next: "Next",
    again: "From the start",
    toEnd: "Skip to the result",
    ending: { finished: "Final standings", ended: "The host ended the game here", abandoned: "The game was abandoned" },
    share: "Share",
    csv: "Results as CSV",
  },
  es: {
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
    share: "Compartir",
    csv: "Resultados en CSV",
  },
});
