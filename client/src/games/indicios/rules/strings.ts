import { strings } from "../../../i18n/strings";
import type { Reading } from "../../rulebook";

export const t = strings({
  en: {
    dice: {
      title: "Two teams, two dice",
      printed:
        "Split into yellow and blue, as many a side as you like. Both teams throw a die, and the one with the smaller number starts as the readers.",
      reading: "The same number means another throw.",
      caption: "Two is less than five, so yellow reads and blue guesses.",
    },
    card: {
      title: "Answer, or ask for another clue",
      printed:
        "Every card hides one answer behind ten clues. The guessers hear the first, and then either answer or call for one more. They get a minute. Once they have it, the teams swap jobs.",
      reading: "The minute is for the whole card. The team shares three tries, and a miss does not bring a new clue.",
      caption: "Blue has heard four clues, and has missed once.",
    },
    points: {
      title: "Ten points to share",
      printed:
        "The readers take a point for each clue that was heard, and the guessers keep what is left of the ten. On the last two clues the guessers still get 1.",
      reading: "On those last two clues the readers still take their full 9 or 10, so dragging it out never pays.",
      caption: "Blue gets it on the fourth clue.",
    },
    fail: {
      title: "Three misses, or no time left",
      printed: "Either one loses the card. The guessers go back 3, and the readers go forward 10.",
      reading: "Giving up costs the same. No score goes under 0, and the teams swap jobs after a lost card too.",
      caption: "Had it gone badly for blue.",
    },
    board: {
      title: "Race to 400",
      printed:
        "Each team has one lane for units and one for tens, and leaves a small token on 100 for every hundred that it completes. Reach 400 first and you win.",
      reading:
        "That takes over an hour, so the host can pick a nearer goal. If both teams pass it on one card the higher score wins, and if they are level, play goes on.",
      caption: "Yellow has 237: two tokens, 30 and 7. Blue has 184: one token, 80 and 4.",
    },
    answer: "Umbrella",
    clues: ["I like to be carried.", "I often get lost.", "I fold up small.", "Clouds bring me out."],
    wrong: ["Suitcase", "Glove", "Jacket"] as [string, string, string],
    payouts: "Points by the clue on which the card is solved",
    clue: "Clue",
    guessers: "Guessers",
    readers: "Readers",
    readings: [
      [
        "Who sees the card?",
        "Only the reader, a job that goes round the team. Clues appear the moment they are asked for, so nobody can read slowly on purpose. At a public table no one sees the card.",
      ],
      [
        "Who answers for the team?",
        "Anyone. With more than four a side, or at a public table, you send suggestions and a captain chooses. The captain changes with each of your cards.",
      ],
      ["Does the same miss count twice?", "No. Trying a wrong answer again costs nothing."],
      [
        "What if an answer is judged unfairly?",
        "Appeal at the reveal. If most of the other team agrees, the verdict flips, and the points follow the clue that was showing at the time.",
      ],
      ["What if we know the card, or it is faulty?", "Ask to void it. If both teams agree, a new one is drawn."],
      [
        "Can I join late, or change sides?",
        "A newcomer goes to the smaller team and plays from the next card. You can change sides between cards. If a team is left empty, the game waits.",
      ],
    ] as Reading[],
  },
  es: {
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
    ],
  },
});
