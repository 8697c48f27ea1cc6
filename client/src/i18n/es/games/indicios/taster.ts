import type english from "../../../en/games/indicios/taster";

export default {
  name: "Indicios",
  pitch: "Dos equipos: acierta con menos pistas",
  task: "¿Qué soy?",
  clues: ["Me pierden en todas partes.", "El viento me da la vuelta.", "Te protejo de la lluvia."],
  answers: ["Un guante", "Un paraguas", "Un gorro"],
  solved: (points, rivals) => `¡Sí! ${points} puntos para ti y ${rivals} para el rival.`,
  worth: (points) => `Vale ${points}.`,
  next: "Otra pista",
} satisfies typeof english;
