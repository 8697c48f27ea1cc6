import type english from "../../../en/games/breadcrumbs/print";

export default {
  secrets: "Secretos y objetivos de Breadcrumbs",
  secret: "Secreto",
  target: "Objetivo",
  mustGetIt: (n) => (n === 1 ? "debe acertar" : "deben acertar"),
  players: (n) => (n === 8 ? "8 jugadores" : `De ${n} a 8 jugadores`),
  rules: {
    about: "De 3 a 8 jugadores · unos 24 minutos · papel y lápiz para cada cual",
    steps: [
      "Aparta los objetivos que pidan más jugadores de los que hay y baraja el resto antes de cada ronda.",
      "Quien da las pistas saca un secreto y un objetivo sin mostrarlos. El objetivo dice cuántos de los demás deben acertar: ni más ni menos.",
      "Da hasta cinco pistas, de una en una. Todas deben ser ciertas y aportar algo. No vale repetir, ni no decir nada («es una cosa»), ni negar por negar («no es un zapato»).",
      "Los demás tienen un solo intento. Tras cualquier pista, escribe tu respuesta y enséñasela solo a quien da las pistas, que las guarda en orden. Tras la quinta hay que responder.",
      "Se destapa todo y se puntúa.",
    ],
    head: ["Quien da las pistas", "Puntos", "Quienes adivinan", "Puntos"],
    scores: [
      ["Logra el objetivo", "3", "Primer acierto", "3"],
      ["No lo clava, pero alguien acierta", "0", "Segundo acierto", "2"],
      ["Nadie acierta", "−1", "Los demás aciertos", "1"],
    ],
    end: "Un fallo no puntúa, y el total puede ser negativo. Se acaba cuando todos han dado las pistas una vez (dos, si hay tres jugadores). Gana quien más sume.",
  },
} satisfies typeof english;
