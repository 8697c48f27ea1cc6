import type { Reading } from "../../games/rulebook";
import { strings } from "../../i18n/strings";

export const t = strings({
  en: {
    title: "How to play",
    game: "Game",
    printed: "Printed rule",
    reading: "Our reading",
    printedIs: "The game’s own rule, retold.",
    readingIs: "How Pistas settles what the printed rules leave open.",
    whatIf: "What if…?",
    everyGame: "In every game",
    play: "Create a table",
    readings: [
      [
        "Does spelling matter?",
        "Not much. Capitals, accents, articles and small slips are forgiven, unless the host turns on strict spelling.",
      ],
      [
        "When are the points final?",
        "When the reveal closes: once everyone there has pressed Continue, or 20 seconds after the first press. A vote holds it open, so even the last round can be appealed.",
      ],
      [
        "How do votes work?",
        "A vote lasts 30 seconds, or a turn when playing by turns, and needs more than half of those asked. A draw, or no answer, changes nothing. Bots have no vote.",
      ],
      [
        "Can chat give the answer away?",
        "Chat never counts as a guess. During a round, anything that could tip off those who are guessing is kept back until the reveal.",
      ],
      [
        "What if someone holds us up?",
        "The screen always says whom you are waiting for. The host can move on at once. With the clock off, the rest of you can vote to move on after a minute.",
      ],
      ["Will we see a card twice?", "Not at the same table, even in a new game, until the deck has run out."],
    ] as Reading[],
  },
  es: {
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
        "Una votación dura 30 segundos, o un turno si se juega por turnos, y necesita a más de la mitad de los consultados. Con empate o silencio, nada cambia. Los bots no votan.",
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
    ],
  },
});
