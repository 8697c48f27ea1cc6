import type english from "../../../en/games/indicios/tv";

export default {
  reads: (name) => `Lee ${name}`,
  answers: (name) => `Responde ${name}`,
  anyone: "Responde cualquiera",
  callOut: "Responde en voz alta",
  ifNow: "si aciertan ahora",
  toRivals: (n, team) => `y +${n} para ${team}`,
  wrong: "Fallos",
} satisfies typeof english;
