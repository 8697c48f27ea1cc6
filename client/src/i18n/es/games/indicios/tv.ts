import type english from "../../../en/games/indicios/tv";
import { count } from "../../../format";

export default {
  reads: (name) => `Lee ${name}`,
  answers: (name) => `Responde ${name}`,
  anyone: "Responde cualquiera",
  callOut: "Responde en voz alta",
  players: (n) => count(n, "jugador", "jugadores"),
  wrong: "Fallos",
} satisfies typeof english;
