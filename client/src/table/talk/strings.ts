import { strings } from "../../i18n/strings";

export const t = strings({
  en: {
    chat: "Chat",
    unread: (n: number) => `Chat, ${n} unread`,
    empty: "Nothing yet. What could spoil a round is held until its reveal.",
    held: "held until the reveal",
    to: "Send to",
    everyone: "Everyone",
    myTeam: "My team",
    message: "Message",
    send: "Send",
  },
  es: {
    chat: "Chat",
    unread: (n) => `Chat, ${n} sin leer`,
    empty: "Nada todavía. Lo que pueda arruinar una ronda se guarda hasta que termine.",
    held: "se verá al acabar la ronda",
    to: "Enviar a",
    everyone: "Todos",
    myTeam: "Mi equipo",
    message: "Mensaje",
    send: "Enviar",
  },
});
