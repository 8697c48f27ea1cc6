import type english from "../../en/table/objections";

export default {
  title: "Someter a votación",
  who: "¿Quién reclama?",
  appealTitle: "¿Una respuesta mal juzgada?",
  itWasRight: "Era correcta",
  itWasWrong: "No valía",
  challengeTitle: "¿Una pista ilegal?",
  challengeWhy: "Falsa, repetida, demasiado vaga o una negación amplia. Una impugnación por ronda.",
  challenge: "Impugnar",
  voidTitle: "¿Carta conocida o defectuosa?",
} satisfies typeof english;
