import { strings } from "../../../i18n/strings";
import type { Reading } from "../../rulebook";

export const t = strings({
  en: {
    secret: {
      title: "One of you has a secret",
      printed:
        "Each round has one Cluegiver, and everyone else is a Guesser. The Cluegiver draws a secret and a target, which is the exact number of Guessers who should work it out.",
      reading:
        "The target is drawn by chance. It is at least one and never all of the Guessers, and they learn it only at the reveal.",
      caption: "Ana’s card. She wants two of her four friends to get it, and the other two to miss.",
    },
    trail: {
      title: "Follow the trail, and guess once",
      printed:
        "Up to five clues come, one at a time. After any of them you may use your only guess, or hold out for more. The round lasts until everyone has guessed, and the fifth clue is the last chance.",
      reading:
        "Guessers see who has answered, but not what, nor whether it was right. The Cluegiver sees every guess, and can steer.",
      caption: "Ana starts with something that only Ben will understand, then opens up.",
    },
    clues: {
      title: "Any clue goes, if it is true and new",
      printed:
        "Use a word, a name, a description or an in-joke. What you may not do is lie, say the same thing again, say next to nothing, or rule out one thing among thousands.",
      reading:
        "A repeat, a plainly empty clue or one that spells the secret bounces back at no cost. Anything else can be challenged at the reveal, once a round. If most Guessers agree, the Cluegiver cannot win the 3.",
      caption: "Clues for “lighthouse”.",
    },
    score: {
      title: "Turn the guesses over",
      printed:
        "The quickest right guess earns 3, the next 2, and the rest 1 each. A miss earns nothing. The Cluegiver earns 3 for landing exactly on the target, nothing for too many or too few, and loses 1 if no one gets it.",
      reading:
        "Quickest means first to reach the server. With “No race to type”, on a shared phone or when playing by turns, right guesses on the same clue earn the same.",
      caption: "Ben and Dan got it, in that order. Two is just what Ana wanted.",
    },
    end: {
      title: "A turn each, and the top score wins",
      printed:
        "The game is over when you have all given the clues: twice each if there are three of you. Totals can be negative. In the box variant you race to 10 instead, and nobody sinks under zero.",
      reading: "Level scores share the win. In the box variant the round is finished first, and the top score wins.",
      caption: "Five rounds later.",
    },
    answer: "Lighthouse",
    yourSecret: "Your secret",
    laid: ["Where Ben lost his hat", "It works nights", "Sailors are glad of it"],
    wrong: ["Owl", "Harbour"] as [string, string],
    judged: [
      ["Where Ben lost his hat", "an in-joke is fine"],
      ["It has wheels", "false"],
      ["Ben lost his hat there", "said already"],
      ["It exists", "too vague"],
      ["It is not a sandwich", "rules out almost nothing"],
    ] as [clue: string, why: string][],
    readings: [
      [
        "When does the next clue come?",
        "Once everyone still in has guessed or pressed Wait, or when the clock runs out: 45 seconds, unless the host changes it. After pressing Wait you can still guess while the next clue is being written.",
      ],
      ["What if I never guess?", "Letting the last clue go by counts as a miss."],
      ["What if I don’t know my secret?", "You may swap it once, before your first clue. Your target does not change."],
      [
        "What if a guess is judged unfairly?",
        "Appeal at the reveal. If more than half of the other people agree, the verdict flips and the points are worked out again.",
      ],
      [
        "What if the Cluegiver goes quiet or leaves?",
        "With no clue given, the round is dropped, and running out of time costs the Cluegiver 1. Otherwise the Guessers get one final try and score as usual, but the Cluegiver cannot win the 3.",
      ],
      [
        "What if a Guesser leaves?",
        "A guess that they made still counts. If they made none and the target has become too high, it comes down, and the Cluegiver is spared the −1. With fewer than three players the game waits for a person or a bot.",
      ],
      [
        "Can I join late?",
        "Yes, while there are fewer than eight. You start guessing in the next round, and give the clues last.",
      ],
    ] as Reading[],
  },
  es: {
    secret: {
      title: "Alguien tiene un secreto",
      printed:
        "En cada ronda una persona da las pistas y las demás adivinan. Quien da las pistas saca un secreto y un objetivo: el número exacto de personas que deben dar con él.",
      reading:
        "El objetivo sale al azar. Es uno como mínimo y nunca son todos, y los demás no lo conocen hasta que se destapan las respuestas.",
      caption: "La carta de Ana. Quiere que acierten dos de sus cuatro amigos y que fallen los otros dos.",
    },
    trail: {
      title: "Sigue el rastro y responde una vez",
      printed:
        "Llegan hasta cinco pistas, de una en una. Tras cualquiera de ellas puedes gastar tu único intento o esperar otra. La ronda dura hasta que todos responden, y la quinta pista es la última oportunidad.",
      reading:
        "Quienes adivinan ven quién ha respondido, pero no qué, ni si acertó. Quien da las pistas lo ve todo y puede corregir el rumbo.",
      caption: "Ana empieza con algo que solo entenderá Ben, y luego lo hace más fácil.",
    },
    clues: {
      title: "Vale cualquier pista cierta y nueva",
      printed:
        "Sirve una palabra, un nombre, una descripción o un guiño privado. Lo que no vale es mentir, repetirse, no decir casi nada o descartar una cosa entre miles.",
      reading:
        "Una pista repetida, claramente vacía o que nombra el secreto se rechaza sin castigo. Las demás se pueden impugnar al destapar, una vez por ronda. Si la mayoría de quienes adivinan lo apoya, quien la dio ya no puede ganar los 3 puntos.",
      caption: "Pistas para «faro».",
    },
    score: {
      title: "Se destapan las respuestas",
      printed:
        "El acierto más rápido gana 3 puntos; el siguiente, 2, y los demás, 1. Fallar no da nada. Quien da las pistas gana 3 si logra el objetivo, nada si se pasa o no llega, y pierde 1 si no acierta nadie.",
      reading:
        "El más rápido es el que llega antes al servidor. Con «Sin carreras», con un teléfono compartido o jugando por turnos, los aciertos con la misma pista valen lo mismo.",
      caption: "Aciertan Ben y Dan, en ese orden. Dos, justo lo que quería Ana.",
    },
    end: {
      title: "Una vuelta, y gana quien más suma",
      printed:
        "La partida acaba cuando todos han dado pistas: dos veces cada uno si hay tres jugadores. Se puede quedar en negativo. En la variante de la caja se corre hasta 10 puntos y nadie baja de cero.",
      reading:
        "Si hay empate, se comparte la victoria. En la variante de la caja se termina la ronda y gana quien más tenga.",
      caption: "Cinco rondas después.",
    },
    answer: "Faro",
    yourSecret: "Tu secreto",
    laid: ["Donde Ben perdió la gorra", "Hace el turno de noche", "Los marinos lo agradecen"],
    wrong: ["Búho", "Puerto"],
    judged: [
      ["Donde Ben perdió la gorra", "un guiño privado vale"],
      ["Tiene ruedas", "es falsa"],
      ["Allí perdió Ben la gorra", "ya se ha dicho"],
      ["Existe", "demasiado vaga"],
      ["No es un zapato", "no descarta casi nada"],
    ],
    readings: [
      [
        "¿Cuándo llega la siguiente pista?",
        "Cuando todos los que quedan han respondido o han pulsado Esperar, o al agotarse el reloj: 45 segundos, si el anfitrión no lo cambia. Tras pulsar Esperar aún puedes responder mientras se escribe la pista.",
      ],
      ["¿Y si no respondo nunca?", "Dejar pasar la última pista cuenta como un fallo."],
      [
        "¿Y si no conozco mi secreto?",
        "Puedes cambiarlo una vez, antes de tu primera pista. El objetivo sigue siendo el mismo.",
      ],
      [
        "¿Y si una respuesta se juzga mal?",
        "Reclama al destapar. Si más de la mitad de las otras personas te da la razón, el veredicto cambia y se vuelven a contar los puntos.",
      ],
      [
        "¿Y si quien da las pistas calla o se va?",
        "Si no había dado ninguna, la ronda se anula, y agotar el tiempo le cuesta 1 punto. Si ya había alguna, los demás tienen un último intento y puntúan como siempre, pero quien las daba no puede ganar los 3.",
      ],
      [
        "¿Y si se va alguien que adivina?",
        "Si ya había respondido, su respuesta cuenta. Si no, y el objetivo queda demasiado alto, se rebaja y se perdona el −1. Con menos de tres jugadores, la partida espera a una persona o a un bot.",
      ],
      [
        "¿Puedo llegar tarde?",
        "Sí, mientras haya menos de ocho. Empiezas a adivinar en la siguiente ronda y das las pistas al final.",
      ],
    ],
  },
});
