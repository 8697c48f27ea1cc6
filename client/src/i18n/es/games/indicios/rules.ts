import type english from "../../../en/games/indicios/rules";

export default {
  dice: {
    title: "Dos equipos, dos dados",
    printed:
      "Se forman dos equipos, amarillo y azul, con tanta gente como se quiera. Cada uno tira un dado, y empieza leyendo el que saque el número más bajo.",
    reading: "Si sale el mismo número, se vuelve a tirar.",
    caption: "Dos es menos que cinco: lee el amarillo y adivina el azul.",
  },
  card: {
    title: "Responde o pide otra pista",
    printed:
      "Cada carta esconde una respuesta tras diez pistas. El equipo que adivina oye la primera, y responde o pide una más. Tiene un minuto. Cuando acierta, se cambian los papeles.",
    reading: "El minuto es para toda la carta. El equipo comparte tres intentos, y un fallo no trae una pista nueva.",
    caption: "El azul lleva cuatro pistas y un fallo.",
  },
  points: {
    title: "Diez puntos a repartir",
    printed:
      "El equipo que lee se lleva un punto por cada pista oída, y el que adivina, los que falten hasta diez. Con las dos últimas pistas, el que adivina se lleva 1 de todos modos.",
    reading: "Con esas dos últimas, el que lee cobra sus 9 o 10 puntos enteros, así que alargarlo nunca compensa.",
    caption: "El azul acierta con la cuarta pista.",
  },
  fail: {
    title: "Tres fallos, o sin tiempo",
    printed: "En los dos casos se pierde la carta. El equipo que adivina retrocede 3 y el que lee avanza 10.",
    reading: "Rendirse cuesta lo mismo. Nadie baja de 0, y tras una carta perdida también se cambian los papeles.",
    caption: "Si al azul le hubiera ido mal.",
  },
  board: {
    title: "Carrera hasta 400",
    printed:
      "Cada equipo tiene un carril de unidades y otro de decenas, y deja una ficha pequeña en el 100 por cada centena que completa. Gana el primero en llegar a 400.",
    reading:
      "Eso lleva más de una hora, así que el anfitrión puede acercar la meta. Si los dos la cruzan con la misma carta, gana el que tenga más; si empatan, se sigue jugando.",
    caption: "El amarillo tiene 237: dos fichas, 30 y 7. El azul, 184: una ficha, 80 y 4.",
  },
  answer: "Paraguas",
  clues: ["Me gusta que me lleven.", "Me pierdo a menudo.", "Me abro y me cierro.", "Salgo si hay nubes."],
  wrong: ["Maleta", "Guantes", "Abanico"],
  payouts: "Puntos según la pista con la que se acierta",
  clue: "Pista",
  guessers: "Adivinan",
  readers: "Leen",
  readings: [
    [
      "¿Quién ve la carta?",
      "Solo quien lee, que va rotando dentro del equipo. Las pistas salen en cuanto se piden, así que nadie puede leer despacio a propósito. En una mesa pública no la ve nadie.",
    ],
    [
      "¿Quién responde por el equipo?",
      "Cualquiera. Con más de cuatro por equipo, o en una mesa pública, se envían sugerencias y elige un capitán, que cambia cada vez que le toca al equipo.",
    ],
    ["¿El mismo fallo cuenta dos veces?", "No. Repetir una respuesta fallida no cuesta nada."],
    [
      "¿Y si una respuesta se juzga mal?",
      "Reclama al destapar. Si la mayoría del otro equipo te da la razón, el veredicto cambia y se puntúa con la pista que había en ese momento.",
    ],
    ["¿Y si la carta es conocida o está mal?", "Pide anularla. Si los dos equipos están de acuerdo, se saca otra."],
    [
      "¿Puedo llegar tarde o cambiar de equipo?",
      "Quien llega va al equipo más pequeño y juega desde la siguiente carta. Se cambia de equipo entre carta y carta. Si un equipo se queda vacío, la partida espera.",
    ],
    [
      "¿Y si una respuesta se acerca?",
      "Se pide decirla de otra forma, y no es un fallo. Pasa dos veces por carta como mucho. Si luego se pierde la carta, se pregunta al otro equipo si vale.",
    ],
    [
      "¿Y si una carta tiene menos de diez pistas?",
      "Sus pistas se reparten los mismos diez puntos. Una sola puntúa como la quinta; tres, como la segunda, la quinta y la novena.",
    ],
  ],
} satisfies typeof english;
