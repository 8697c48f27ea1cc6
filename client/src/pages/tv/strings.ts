import { strings } from "../../i18n/strings";

export const t = strings({
  en: {
    title: "Big screen",
    heading: "Put the game on this screen",
    why: "Enter the code from the host’s phone. This screen takes no seat, and never shows a secret before its time.",
    noTable: "No code yet?",
    create: "Create a table",
    code: "Table code",
    keys: "Letters and digits",
    erase: "Erase",
  },
  es: {
    title: "Pantalla grande",
    heading: "Pon la partida en esta pantalla",
    why: "Escribe el código que sale en el teléfono del anfitrión. Esta pantalla no ocupa lugar ni muestra secretos antes de tiempo.",
    noTable: "¿Aún no hay código?",
    create: "Crea una mesa",
    code: "Código de la mesa",
    keys: "Letras y cifras",
    erase: "Borrar",
  },
});
