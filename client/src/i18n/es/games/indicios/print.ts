import type english from "../../../en/games/indicios/print";

export default {
  cards: "Cartas de Indicios",
  board: "Tablero de Indicios",
  noClues: "Ninguna de estas cartas tiene pistas, así que no hay cartas de Indicios que imprimir.",
  units: "Unidades",
  tens: "Decenas",
  boardHow:
    "Cada equipo tiene una ficha en sus unidades y otra en sus decenas. Por cada centena, deja una ficha pequeña en el 100.",
  tokens: "Recorta: dos fichas y cuatro centenas por equipo.",
  rules: {
    about: "Dos equipos · un dado y un reloj de un minuto",
    steps: [
      "Un equipo es el amarillo y el otro, el azul, con sus fichas en el 0. Cada uno tira el dado: empieza leyendo el que saque menos.",
      "Quien lee saca una carta, pone en marcha el minuto y lee la primera pista.",
      "El otro equipo responde o pide otra pista, hasta la última. Puede fallar dos veces; a la tercera pierde la carta.",
      "La carta se puntúa con el número de la última pista leída, se mueven las fichas y se cambian los papeles.",
    ],
    head: ["La carta", "Quien adivina", "Quien lee"],
    scores: [
      ["Se resuelve con 1 a 8 pistas", "10 menos las pistas leídas", "Las pistas leídas"],
      ["Se resuelve con 9 o 10 pistas", "1", "Las pistas leídas"],
      ["Se pierde, por tiempo o al tercer fallo", "−3", "10"],
    ],
    end: "Nunca se baja de 0. Gana el primer equipo que llegue a 400; para unos 20 minutos, basta con llegar a 100.",
  },
} satisfies typeof english;
