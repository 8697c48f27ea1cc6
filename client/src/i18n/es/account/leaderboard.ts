import type english from "../../en/account/leaderboard";
import { count } from "../../format";

export default {
  title: "Clasificación",
  game: "Juego",
  none: "Aún no hay nadie. Termina una partida pública contra personas y el primer puesto es tuyo.",
  games: (n) => count(n, "partida"),
  you: "Tú",
  yourPlace: (place, rating) => `Vas en el puesto ${place}, con ${rating}.`,
  guest: (rating) => `Tu nivel es ${rating}. Crea un perfil para ocupar tu puesto aquí.`,
  how: "Todo el mundo empieza con 1000. Solo cuentan las partidas públicas que empezaron sin bots, y abandonar es quedar en último lugar. Cualquiera puede leer el mazo incluido, así que no te lo tomes muy a pecho.",
  play: "Buscar mesa",
} satisfies typeof english;
