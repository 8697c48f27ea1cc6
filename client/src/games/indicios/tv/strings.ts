import { count, strings } from "../../../i18n/strings";

export const t = strings({
  en: {
    reads: (name: string) => `${name} reads`,
    answers: (name: string) => `${name} answers`,
    anyone: "Anyone may answer",
    callOut: "Call it out",
    players: (n: number) => count(n, "player"),
    wrong: "Wrong answers",
  },
  es: {
    reads: (name) => `Lee ${name}`,
    answers: (name) => `Responde ${name}`,
    anyone: "Responde cualquiera",
    callOut: "Responde en voz alta",
    players: (n) => count(n, "jugador", "jugadores"),
    wrong: "Fallos",
  },
});
