import type english from "../../../en/games/breadcrumbs/rules";

export default {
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
    ["¿Y si mi respuesta se acerca?", "Sigue siendo tu único intento. Al destapar, se pregunta a los demás si vale."],
  ],
} satisfies typeof english;
