import type english from "../../en/table/seating";

export default {
  seatBot: "Sentar al bot",
  addBot: "Añadir un bot",
  botStrength: "Nivel",
  botsAreFair: "Los bots leen las mismas pistas que tú y nunca ven el secreto.",
  smallerTeam: "Donde falte",
  standIn: (name) => `Sustituir a ${name}`,
  addSeat: "Compartir teléfono",
  theirName: "Su nombre",
  addSeatWhy: "Para quien no tiene teléfono. Cada turno queda tapado mientras se pasa.",
  whosePhone: "¿El teléfono de quién?",
  seatThem: "Añadir jugador",
} satisfies typeof english;
