import type english from "../../en/groups/parts";
import { count } from "../../format";

export default {
  standings: "Clasificación",
  record: (games, wins) => `${count(games, "partida")} · ${count(wins, "victoria")}`,
  finalist: "Finalista",
  noGames: "Aún no ha terminado ninguna partida.",
  howScored: "Cómo se cuentan los puntos",
  fair: "Cada partida da 100 al primer puesto y 10 al último, con el resto a partes iguales. Así la media es 55 en mesas de cualquier tamaño.",
  ties: "Desempatan las victorias, luego la fuerza de los rivales y luego el marcador de las partidas. Si hay final, decide los primeros puestos.",
  manage: "Gestionar",
  name: "Nombre del grupo",
  rounds: "Rondas antes de la final",
  newSeason: "Reiniciar la clasificación",
  newSeasonWarning: "Todo el mundo vuelve a 0 puntos. Las partidas pasadas y el informe se conservan.",
  disband: "Eliminar el grupo",
  disbandWarning:
    "Sus partidas terminan y su código deja de valer. La clasificación y el informe se borran para siempre.",
} satisfies typeof english;
