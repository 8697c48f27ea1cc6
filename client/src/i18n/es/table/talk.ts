import type english from "../../en/table/talk";

export default {
  chat: "Chat",
  unread: (n) => `Chat, ${n} sin leer`,
  empty: "Nada todavía. Lo que pueda arruinar una ronda se guarda hasta que termine.",
  held: "se verá al acabar la ronda",
  to: "Enviar a",
  everyone: "Todos",
  myTeam: "Mi equipo",
  message: "Mensaje",
  send: "Enviar",
} satisfies typeof english;
