import type english from "../../../en/games/indicios/guide";

export default {
  first: "Las pistas describen una sola cosa y son cada vez más fáciles. Responde si la sabes, o pide la siguiente.",
  worth: (n) => `Si aciertas ahora, sumas ${n}. Cada pista más le pasa un punto al otro equipo.`,
  strike: "Un fallo aún no cuesta nada, pero al tercero pierdes la carta.",
  suggested: "Tu compañero tiene una idea. Tócala para responder con ella, si te convence.",
  reveal: "Cuanto antes resuelvas una carta, más de sus diez puntos te llevas. Ahora los equipos se cambian.",
  theirs: "En la carta de los bots, tu equipo suma un punto por cada pista que necesiten. Después adivinas tú.",
} satisfies typeof english;
