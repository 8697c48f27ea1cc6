import type english from "../../en/table/report";

export default {
  player: (name) => `Quien administra este servidor verá la denuncia y lo último que ${name} escribió aquí.`,
  card: (answer) => `Quien administra este servidor revisará ${answer ? `«${answer}»` : "la carta en juego"}.`,
  reason: "¿Qué ocurre?",
  reasons: {
    offensive: "Ofende",
    cheating: "Hace trampas",
    spoiling: "Estropea la partida",
    mistaken: "Tiene un error",
    other: "Otra cosa",
  },
  note: "Algo que añadir",
  send: "Enviar",
  sent: "Gracias. Lo hemos recibido.",
} satisfies typeof english;
