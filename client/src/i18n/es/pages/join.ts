import type english from "../../en/pages/join";

export default {
  joinHost: (name) => `Únete a la mesa de ${name}`,
  joinTable: (code) => `Únete a la mesa ${code}`,
  join: "Unirse a la mesa",
  seated: (n) => `${n} en la mesa`,
  underWay: "La partida ya ha empezado. Jugarás desde la próxima ronda.",
  watch: "Solo mirar",
  haveSeat: "Ya tengo lugar",
  whichSeat: "¿Cuál es tu lugar?",
  whichSeatWhy: "Si el anfitrión acepta, pasará a este dispositivo con sus puntos.",
  askingHost: "Avisando al anfitrión",
  askingHostWhy: "Cuando acepte, tu lugar pasará aquí entre dos rondas.",
  denied: "El anfitrión no ha cedido ese lugar.",
  seatLost: "Este navegador ya no tiene lugar en esta mesa.",
  noTable: "Aquí no hay mesa",
  gone: {
    left: "Saliste de la mesa",
    removed: "El anfitrión te sacó de la mesa",
    banned: "No puedes volver a esta mesa",
    absent: "Tu lugar quedó libre mientras no estabas",
  },
  goneWhy: "Puedes volver a unirte si queda lugar.",
  bannedWhy: "Puedes crear tu propia mesa o unirte a otra.",
  joinAgain: "Volver a unirse",
} satisfies typeof english;
