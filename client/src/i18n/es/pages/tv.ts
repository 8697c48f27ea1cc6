import type english from "../../en/pages/tv";

export default {
  title: "Pantalla grande",
  heading: "Pon la partida en esta pantalla",
  why: "Escribe el código que sale en el teléfono del anfitrión. Esta pantalla no ocupa lugar ni muestra secretos antes de tiempo.",
  noTable: "¿Aún no hay código?",
  create: "Crea una mesa",
  code: "Código de la mesa",
  keys: "Letras y cifras",
  erase: "Borrar",
  otherTable: "Poner otra mesa",
} satisfies typeof english;
