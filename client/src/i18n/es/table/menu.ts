import type english from "../../en/table/menu";

export default {
  menu: "Menú",
  pause: "Pausar",
  resume: "Reanudar",
  add_time: "Añadir 30 s",
  skip: "No esperar más",
  end: "Terminar ya",
  endWarning: "La partida termina ahora, con los puntos como están.",
  allTables: "Todas las mesas",
  lock: "Cerrar la mesa",
  lockWhy: "Nadie más podrá unirse.",
  chat: "Chat y reacciones",
  onlyHost: "Dirigir sin jugar",
  onlyHostWhy: "Para docentes o quien presenta.",
  buzz: "Vibrar en mi turno",
  rules: "Reglas",
  home: "Inicio",
  play: "Sentarse a jugar",
  leave: "Dejar la mesa",
  leaveWarning:
    "Pierdes tu lugar, y también quien comparta este dispositivo. Para ausentarte sin perderlo, basta con cerrar la página.",
} satisfies typeof english;
