import { count, strings } from "../../i18n/strings";

export const t = strings({
  en: {
    title: "Leaderboard",
    game: "Game",
    none: "Nobody is on the board yet. Finish a public game against people, and the top is yours.",
    games: (n: number) => count(n, "game"),
    you: "You",
    yourPlace: (place: number, rating: number) => `You are number ${place}, with ${rating}.`,
    guest: (rating: number) => `Your rating is ${rating}. Add a profile to take your place here.`,
    how: "Everyone starts at 1000. Only public games that began without bots count, and quitting is last place. Anyone can read the built-in deck, so take the board lightly.",
    play: "Find a table",
  },
  es: {
    title: "Clasificación",
    game: "Juego",
    none: "Aún no hay nadie. Termina una partida pública contra personas y el primer puesto es tuyo.",
    games: (n) => count(n, "partida"),
    you: "Tú",
    yourPlace: (place, rating) => `Vas en el puesto ${place}, con ${rating}.`,
    guest: (rating) => `Tu nivel es ${rating}. Crea un perfil para ocupar tu puesto aquí.`,
    how: "Todo el mundo empieza con 1000. Solo cuentan las partidas públicas que empezaron sin bots, y abandonar es quedar en último lugar. Cualquiera puede leer el mazo incluido, así que no te lo tomes muy a pecho.",
    play: "Buscar mesa",
  },
});
