import type english from "../../en/table/menu";

export default {
  pause: "Pausar",
  resume: "Reanudar",
  add_time: "Añadir 30 s",
  skip: "No esperar más",
  end: "Terminar ya",
  endWarning: "La partida termina ahora, con los puntos como están.",
  allTables: "Todas las mesas",
  lock: "Cerrar la mesa",
  lockWhy: "Nadie más podrá unirse ni mirar.",
  chat: "Chat y reacciones",
  onlyHost: "Dirigir sin jugar",
  onlyHostWhy: "Para docentes o quien presenta.",
  buzz: "Vibrar en mi turno",
  rules: "Reglas",
  home: "Inicio",
  play: "Sentarse a jugar",
  leave: "Dejar la mesa",
  leaveWarning:
    "La partida sigue sin ti, y sin quien comparta este dispositivo. Si vuelves a unirte, recuperas tus puntos. Para ausentarte un momento, basta con cerrar la página.",
  passWhy: "Para dejar entrar una tele u otro dispositivo, dale este pase:",
} satisfies typeof english;
