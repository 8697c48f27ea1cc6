import type english from "../../en/groups/report";
import { count } from "../../format";

export default {
  title: "Informe",
  period: "Periodo",
  today: "Hoy",
  always: "Todos los días",
  view: "Ver",
  byWord: "Por palabra",
  byPerson: "Por persona",
  empty: "No se ha jugado ninguna carta en este periodo.",
  got: (got, of) => `Aciertos: ${got} de ${of}`,
  gotWords: (got, of) => `Acertó ${got} de ${count(of, "palabra")}`,
  meanClue: (clue) => `en la pista ${clue} de media`,
  person: "Nombre",
  word: "Palabra",
  result: "Resultado",
  typed: "Escribió",
  results: {
    right: (clue) => `En la pista ${clue}`,
    team: (clue) => `Su equipo, en la ${clue}`,
    wrong: () => "Falló",
    silent: () => "Sin respuesta",
    gave_clues: () => "Dio las pistas",
  },
  someone: "Alguien",
  again: (n) => (n === 1 ? "Repetir la más difícil" : `Repetir las ${n} más difíciles`),
  deckName: (day) => `Las más difíciles, ${day}`,
  print: "Imprimir",
  download: "CSV",
  erase: "Borrar el informe",
  eraseWarning: "Todas las palabras, respuestas y pistas salen del informe para siempre. La clasificación se conserva.",
} satisfies typeof english;
