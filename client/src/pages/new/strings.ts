import { strings } from "../../i18n/strings";

export const t = strings({
  en: { title: "Set the table", create: "Create the table", linkedDeck: "The linked deck" },
  es: { title: "Prepara la mesa", create: "Crear la mesa", linkedDeck: "El mazo del enlace" },
});
