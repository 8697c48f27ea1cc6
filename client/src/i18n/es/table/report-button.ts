import type english from "../../en/table/report-button";

export default {
  player: "Denunciar a esta persona",
  card: "Avisar de esta carta",
} satisfies typeof english;
