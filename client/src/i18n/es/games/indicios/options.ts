import type english from "../../../en/games/indicios/options";

export default {
  goal: "Puntos para ganar",
  goalWhy: (minutes) => `Unos ${minutes} minutos. El juego impreso va a 400.`,
  spokenWhy: "Nadie escribe. Quien lee dice las pistas y pulsa Acierto o Fallo.",
  captainsWhy: "El equipo sugiere y responde un capitán, que va rotando.",
  bigTeams: "Con más de 4",
  always: "Siempre",
  never: "Nunca",
} satisfies typeof english;
