import type english from "../../en/pages/rules";

export default {
  title: "Cómo se juega",
  game: "Juego",
  printed: "Regla impresa",
  reading: "Interpretación",
  printedIs: "La regla del propio juego, con nuestras palabras.",
  readingIs: "Cómo resuelve Pistas lo que las reglas impresas no aclaran.",
  whatIf: "¿Y si…?",
  everyGame: "En todos los juegos",
  play: "Crear una mesa",
  readings: [
    [
      "¿Importa la ortografía?",
      "Poco. Se perdonan mayúsculas, tildes, artículos y pequeñas erratas, salvo que el anfitrión active la ortografía estricta.",
    ],
    [
      "¿Cuándo son definitivos los puntos?",
      "Cuando todos los presentes pulsan Continuar, o 20 segundos después de que lo pulse el primero. Mientras haya una votación no se avanza, así que hasta la última ronda se puede reclamar.",
    ],
    [
      "¿Cómo se vota?",
      "Una votación dura 30 segundos, o un turno si se juega por turnos, y necesita a más de la mitad de los consultados, contando a quien se haya quedado sin conexión. Con empate o silencio, nada cambia. Los bots no votan.",
    ],
    [
      "¿El chat puede delatar la respuesta?",
      "El chat nunca cuenta como respuesta. Durante una ronda, lo que pueda ayudar a quienes adivinan se retiene hasta que se destapa.",
    ],
    [
      "¿Y si alguien nos hace esperar?",
      "La pantalla siempre dice a quién se espera. El anfitrión puede seguir al momento. Sin reloj, los demás pueden votar para seguir pasado un minuto.",
    ],
    ["¿Se repiten las cartas?", "En la misma mesa no, ni en otra partida, hasta que se acaba el mazo."],
    [
      "¿Qué es una respuesta cercana?",
      "La que bien puede nombrar lo mismo: una forma más larga o más corta, u otro nombre. Algo que solo se parece, o una lista de intentos, es un fallo.",
    ],
    [
      "¿Y si alguien se va?",
      "Si vuelve, conserva su lugar, sus puntos y sus turnos. Quien fue expulsado, o se fue antes de destapar la última carta, queda por debajo de todos los que siguieron.",
    ],
    ["¿Y si terminamos antes?", "Valen los puntos que haya. Si aún no se ha puntuado ninguna carta, no gana nadie."],
  ],
} satisfies typeof english;
