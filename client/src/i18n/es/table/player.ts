import type english from "../../en/table/player";

export default {
  isBot: "Es un bot. Solo ve lo que vería una persona en su lugar.",
  name: "Nombre",
  rename: "Cambiar el nombre",
  team: "Equipo",
  mute: "Silenciar",
  muteWhy: "Oculta su chat y sus reacciones, solo para ti.",
  handOver: (name) => `${name} dirigirá el grupo y leerá su informe. Solo esa persona podrá devolvértelo.`,
  makeHost: "Hacer anfitrión",
  remove: "Quitar",
  removeMayReturn: "Quitar (podrá volver)",
  ban: "Vetar",
  banWarning: (name) =>
    `${name} sale, y no podrá volver hasta que lo permitas. Quien comparta su teléfono sigue jugando.`,
  voteRemove: "Votar su expulsión",
  removeWarning: (name) => `${name} sale de la partida ahora mismo.`,
  voteWarning: (name) => `Si la mayoría está de acuerdo, ${name} sale y no podrá volver. Solo puedes pedirlo una vez.`,
} satisfies typeof english;
