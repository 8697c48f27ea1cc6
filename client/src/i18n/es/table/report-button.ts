import type english from "../../en/table/report-button";

export default {
  player: "Denunciar a esta persona",
  leaver: (name) => `Denunciar a ${name}, que se fue`,
  card: "Avisar de esta carta",
} satisfies typeof english;
